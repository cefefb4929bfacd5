#include "project/storage/kept_holdings.hpp"

#include <nlohmann/json.hpp>

#include "project/descriptions.hpp"
#include "project/fields.hpp"
#include "project/storage/stored_form.hpp"

namespace hangar::project {

SharedContent KeptHoldings::contentOf(const std::string& key, const assets::Mod& mod) {
  SharedContent& content = modContents_[key];
  if (!content || content->held != mod.bytes)
    content = mod.bytes ? project::contentOf(mod.bytes) : nullptr;
  return content;
}

void KeptHoldings::noteStored(const Holdings& holdings) {
  for (const auto& [key, file] : holdings.files) noteStored(file.content);
  for (const auto& [key, mod] : holdings.mods) noteStored(contentOf(key, mod));
}

KeptHoldings::Plan KeptHoldings::plan(const Holdings& holdings, const Store::Texts& before) {
  Plan plan;
  const auto pin = [&](std::string_view hash) {
    if (!hash.empty()) plan.records.try_emplace(keys::pins(id_).append(hash));
  };
  const auto keep = [&](const std::string& key, Json description, const SharedContent& content) {
    // The final dot keeps the store key from ending in a slash.
    const std::string place = keys::holdings(id_) + key + '.';
    if (content) {
      description["hash"] = content->hash;
      plan.size += content->size;
      pin(content->hash);
    }
    if (!content || stored_.contains(content)) {
      plan.records.emplace(place, lineOf(description));
      return;
    }
    ++plan.unstored;
    if (!unreadable_.contains(content))
      plan.waiting.push_back({textIn(description, "ref"), content});
    if (const auto earlier = before.find(place); earlier != before.end()) {
      plan.records.insert(*earlier);
      pin(textIn(parseJson(earlier->second).value_or(Json()), "hash"));
    }
  };
  for (const auto& [key, file] : holdings.files) keep(key, describe(file), file.content);
  for (const auto& [key, mod] : holdings.mods) keep(key, describe(mod), contentOf(key, mod));

  std::erase_if(modContents_,
                [&](const auto& item) { return !holdings.mods.contains(item.first); });
  std::erase_if(stored_, [](const auto& content) { return content.expired(); });
  for (const auto& content : stored_) pin(content.lock()->hash);
  return plan;
}

}  // namespace hangar::project
