#include "logic/names.hpp"

#include <algorithm>
#include <charconv>

#include "logic/words.hpp"

namespace hangar::logic {

std::optional<Role> roleCalled(std::string_view word) {
  const auto found = std::ranges::find(kRoleWords, word);
  if (found == kRoleWords.end()) return std::nullopt;
  return static_cast<Role>(found - kRoleWords.begin());
}

void Names::add(Thing thing) {
  byName_.emplace(std::pair(thing.role, thing.name), things_.size());
  byKey_.emplace(std::pair(thing.role, thing.key), things_.size());
  if (thing.number) byNumber_.emplace(std::pair(thing.role, *thing.number), things_.size());
  if (thing.former) byFormer_.emplace(std::pair(thing.role, *thing.former), things_.size());
  things_.push_back(std::move(thing));
}

Result<const Names::Thing*> Names::find(Role role, std::string_view name) const {
  const std::string_view word = kRoleWords[std::to_underlying(role)];
  const auto [from, to] = byName_.equal_range({role, std::string(name)});
  if (from != to) {
    if (std::next(from) == to) return &things_[from->second];
    return fail(Fault::BadRequest, "more than one {} is called {}: write {} or {}", word,
                inQuotes(name), spell(things_[from->second]),
                spell(things_[std::next(from)->second]));
  }
  if (const std::size_t mark = name.rfind(" #"); mark != std::string_view::npos) {
    std::uint32_t key = 0;
    std::from_chars(name.data() + mark + 2, name.data() + name.size(), key);
    if (const Thing* thing = keyed(role, key)) return thing;
  }
  return fail(Fault::Missing, "the mission has no {} {}", word, inQuotes(name));
}

const Names::Thing* Names::first(const Index<std::uint32_t>& index, Role role,
                                 std::uint32_t wanted) const {
  const auto [from, to] = index.equal_range({role, wanted});
  return from != to ? &things_[from->second] : nullptr;
}

const Names::Thing* Names::numbered(Role role, std::uint32_t number, bool formerly) const {
  return first(formerly ? byFormer_ : byNumber_, role, number);
}

const Names::Thing* Names::keyed(Role role, std::uint32_t key) const {
  return first(byKey_, role, key);
}

std::string Names::spell(const Thing& thing) const {
  const auto [from, to] = byName_.equal_range({thing.role, thing.name});
  return text("{} {}", kRoleWords[std::to_underlying(thing.role)],
              inQuotes(std::next(from) == to ? thing.name : text("{} #{}", thing.name, thing.key)));
}

std::string renamedIn(std::string_view source, Role role, std::string_view from,
                      std::string_view to) {
  std::string renamed;
  const char* copied = source.data();
  eachWord(source, [&](Words words) {
    if (roleCalled(words.word()) != role) return;
    const std::string_view quote = words.rest();
    if (words.quoted() != std::string(from)) return;
    renamed.append(copied, quote.data()) += inQuotes(to);
    copied = quote.data() + quote.substr(0, quote.size() - words.rest().size()).rfind('"') + 1;
  });
  return renamed.append(copied, source.data() + source.size());
}

}  // namespace hangar::logic
