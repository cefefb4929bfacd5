#include "editor/ground/stamps.hpp"

#include "assets/asset_type.hpp"
#include "editor/adding/adding.hpp"
#include "editor/document/reparenting.hpp"
#include "node/node_type.hpp"
#include "scene/file/prefab_file.hpp"
#include "scene/ids.hpp"
#include "scene/nodes/primitive.hpp"

namespace hangar {

std::vector<std::shared_ptr<const assets::Status>> loadForStamps(
    Editor& editor, std::span<const std::string> refs) {
  auto held = editor.feature().neededForStamps(editor.scene());
  for (const std::string& ref : refs) held.push_back(editor.engine().library().any(ref));
  return held;
}

Result<Stamp> stampOf(Editor& editor, std::string_view ref) {
  const assets::Listed asset = HANGAR_TRY(editor.engine().library().find(ref));
  if (auto own = editor.feature().stampOf(editor, asset)) return *std::move(own);
  const NodeType* type = typeShowing(asset.kind);
  const NodePtr node = type != nullptr ? type->create() : nullptr;
  if (!node || node->as<Spatial>() == nullptr || node->as<Primitive>() != nullptr) {
    return fail(Fault::BadRequest, "{} is not a model, a prefab, a unit, scenery or an effect",
                asset.ref);
  }
  HANGAR_TRY(node->set("name", std::string(nameFor(asset))));
  HANGAR_TRY(node->set(assets::typeOf(asset.kind).property, asset.ref));
  if (auto* instance = node->as<Prefab>())
    HANGAR_TRY(fillInstance(*instance, editor.scene(), editor.engine().nodeTypes()));
  return Stamp{node};
}

Transform stampedAt(const Stamp& stamp, Vec3 ground, float turn, float scale) {
  const Transform& own = stamp.node->as<Spatial>()->local();
  return {ground + own.position, glm::angleAxis(turn, kUp), Vec3(stamp.scales ? scale : 1)};
}

Result<NodePtr> stamped(const Stamp& stamp, const Transform& place, const Node& parent,
                        std::string name) {
  NodePtr node = clone(*stamp.node);
  if (node->childCount() > 0) giveNewIds({&node, 1}, *parent.context<Scene>());
  HANGAR_TRY(node->set("name", std::move(name)));
  HANGAR_TRY(node->as<Spatial>()->setLocal(place));
  HANGAR_TRY(refitLoose(*node, nullptr, &parent));
  return node;
}

}  // namespace hangar
