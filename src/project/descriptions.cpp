#include "project/descriptions.hpp"

#include <nlohmann/json.hpp>

#include "assets/dropping/paths.hpp"
#include "assets/ref.hpp"
#include "project/fields.hpp"

namespace hangar::project {
namespace {

using assets::kProjectMount;

std::string ownRefOf(std::string_view ref) {
  return text("{}{}", kProjectMount, assets::tidyPath(ref.substr(assets::mountOf(ref).size())));
}

}  // namespace

Json describe(const assets::OwnFile& file) {
  Json description = Json::object();
  description["ref"] = file.ref;
  if (!file.formerRefs.empty()) description["formerly"] = file.formerRefs;
  return description;
}

Json describe(const assets::Mod& mod) {
  Json description = Json::object();
  description["ref"] = mod.ref;
  if (!mod.bytes) description["removed"] = true;
  const auto say = [&](const char* key, std::uint64_t number) {
    if (number != 0) description[key] = number;
  };
  say("type", mod.type);
  say("attr1", mod.attributes.attr1);
  say("attr2", mod.attributes.attr2);
  say("attr3", mod.attributes.attr3);
  say("archiveSize", mod.archiveSize);
  if (!mod.original.empty()) description["original"] = mod.original;
  return description;
}

bool describesMod(const Json& description) {
  return assets::mountOf(textIn(description, "ref")) != kProjectMount;
}

Result<> addDescribed(Holdings& holdings, const Json& description, const SharedContent& content) {
  const std::string ref = textIn(description, "ref");
  if (assets::fileOf(ref).empty()) return fail(Fault::Damaged, "a file or mod has no ref");
  const bool removes = describesMod(description) && flagIn(description, "removed");
  if (!content && !removes)
    return std::unexpected(Error{Fault::Missing, tr("its bytes are gone"), ref});

  if (describesMod(description)) {
    const auto word = [&](const char* key) {
      return static_cast<std::uint32_t>(countIn(description, key));
    };
    holdings.mods[assets::keyOf(ref)] = {ref,
                                         removes ? nullptr : content->held,
                                         word("type"),
                                         {word("attr1"), word("attr2"), word("attr3")},
                                         countIn(description, "archiveSize"),
                                         textIn(description, "original")};
    return {};
  }
  assets::OwnFile file{ownRefOf(ref), content};
  for (const Json& former : listIn(description, "formerly")) {
    if (former.is_string()) file.formerRefs.push_back(ownRefOf(former.get<std::string>()));
  }
  holdings.files.insert_or_assign(assets::keyOf(file.ref), file);
  return {};
}

}  // namespace hangar::project
