#include "scene/file/prefab_file.hpp"

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "assets/types/prefab.hpp"
#include "scene/file/scene_file.hpp"
#include "scene/ids.hpp"

namespace hangar {
namespace {

Result<std::string> textOf(assets::Library& library, std::string_view ref) {
  // Prefer the project's own file: right after a write, the prefab asset has not reloaded yet.
  const auto file = library.ownFiles().find(assets::keyOf(ref));
  if (file != library.ownFiles().end() && file->second.content->held)
    return std::string(charactersOf(*file->second.content->held));
  if (const auto listed = library.find(ref); !listed) return std::unexpected(listed.error());
  const assets::Shared<assets::Prefab> asset = library.prefab(ref);
  if (asset->loading) return fail(Fault::BadRequest, "{} is still loading", ref);
  if (!asset->value) return std::unexpected(asset->error);
  return asset->value->text;
}

}  // namespace

Result<std::vector<NodePtr>> readPrefab(assets::Library& library, std::string_view ref,
                                        const NodeRegistry& types) {
  Result<std::vector<NodePtr>> nodes = readNodes(HANGAR_TRY(textOf(library, ref)), types);
  if (!nodes)
    return std::unexpected(Error{nodes.error().fault, nodes.error().message(), std::string(ref)});
  // A hand-written prefab has no keys, so derive them from the node ids.
  for (const NodePtr& top : *nodes) {
    top->forEach([](Node& node) {
      if (node.as<SceneNode>() != nullptr && node.as<SceneNode>()->keys().empty())
        std::ignore = node.set("keys", ValueList{{static_cast<int>(node.id())}});
    });
  }
  return nodes;
}

Result<> fillInstance(Prefab& instance, Scene& scene, const NodeRegistry& types) {
  const std::vector<NodePtr> nodes =
      HANGAR_TRY(readPrefab(scene.library(), instance.asset(), types));
  giveNewIds(nodes, scene);
  for (const NodePtr& node : nodes) instance.add(node);
  return {};
}

}  // namespace hangar
