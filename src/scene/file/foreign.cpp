#include "scene/file/foreign.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "core/limits.hpp"

namespace hangar {
namespace {

bool nestsWithin(const Json& json, std::size_t levels) {
  if (!json.is_structured()) return true;
  return levels > 0 && std::all_of(json.begin(), json.end(), [&](const Json& inner) {
           return nestsWithin(inner, levels - 1);
         });
}

}  // namespace

Result<std::string> packForeign(JsonMembers members) {
  if (members.empty()) return std::string();
  for (const auto& [key, value] : members) {
    if (!nestsWithin(value, limits::kValueDepth)) {
      return fail(Fault::OverLimit, "{} can be nested at most {} deep", excerptOf(key),
                  counted(limits::kValueDepth, "level"));
    }
  }
  return objectOf(std::move(members)).dump(-1, ' ', false, Json::error_handler_t::replace);
}

void unpackForeign(std::string_view foreign, JsonMembers& members) {
  if (foreign.empty()) return;
  Result<Json> object = parseJson(foreign);
  if (!object || !object->is_object()) return;
  std::set<std::string> taken;
  for (const auto& member : members) taken.insert(member.first);
  for (auto& [key, value] : object->get_ref<Json::object_t&>()) {
    if (!taken.contains(key)) members.emplace_back(key, std::move(value));
  }
}

Result<std::string> withForeign(std::string_view foreign, std::string key, Json value) {
  JsonMembers members;
  members.emplace_back(std::move(key), std::move(value));
  unpackForeign(foreign, members);
  return packForeign(std::move(members));
}

Json takeForeign(std::string& foreign, std::string_view key) {
  JsonMembers members;
  unpackForeign(foreign, members);
  const auto found = std::ranges::find(members, key, &JsonMembers::value_type::first);
  if (found == members.end()) return nullptr;
  Json value = std::move(found->second);
  members.erase(found);
  foreign = packForeign(std::move(members)).value_or(foreign);
  return value;
}

}  // namespace hangar
