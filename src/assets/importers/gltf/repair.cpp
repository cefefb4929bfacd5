#include "assets/importers/gltf/repair.hpp"

#include <set>
#include <span>

#include <nlohmann/json.hpp>

namespace hangar::assets::gltf {
namespace {

/// Null unless `owner` has a list of that name.
Json::array_t* listIn(Json& owner, const char* key) {
  const auto found = owner.find(key);
  return found != owner.end() ? found->get_ptr<Json::array_t*>() : nullptr;
}

std::span<Json> itemsIn(Json& owner, const char* key) {
  Json::array_t* list = listIn(owner, key);
  return list != nullptr ? *list : std::span<Json>();
}

/// Detaches scene roots from their parents: UniGLTF leaves a root under the parent that it had
/// during export.
void detachRoots(Json& document) {
  std::set<std::int64_t> roots;
  for (Json& scene : itemsIn(document, "scenes")) {
    for (const Json& root : itemsIn(scene, "nodes")) {
      if (root.is_number_integer()) roots.insert(root.get<std::int64_t>());
    }
  }
  for (Json& node : itemsIn(document, "nodes")) {
    if (Json::array_t* children = listIn(node, "children")) {
      std::erase_if(*children, [&](const Json& child) {
        return child.is_number_integer() && roots.contains(child.get<std::int64_t>());
      });
    }
  }
}

/// Removes attributes with index -1, which UniGLTF writes for absent ones.
void dropAbsent(Json& attributes) {
  if (!attributes.is_object()) return;
  JsonMembers present;
  for (const auto& [name, index] : attributes.get_ref<const Json::object_t&>()) {
    if (index != -1) present.emplace_back(name, index);
  }
  attributes = objectOf(std::move(present));
}

}  // namespace

void repair(Json& document) {
  detachRoots(document);
  for (Json& mesh : itemsIn(document, "meshes")) {
    for (Json& primitive : itemsIn(mesh, "primitives")) {
      if (primitive.contains("attributes")) dropAbsent(primitive["attributes"]);
      for (Json& target : itemsIn(primitive, "targets")) dropAbsent(target);
    }
  }
}

}  // namespace hangar::assets::gltf
