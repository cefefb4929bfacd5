#include "editor/adding.hpp"

#include <algorithm>

#include "assets/asset_type.hpp"
#include "assets/ref.hpp"
#include "editor/document/unique_names.hpp"
#include "engine/registry.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/primitive.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

/// Where a new node stands clear of the surface that it is put on.
Vec3 clearanceOf(const Node& node) {
  if (node.as<Light>() != nullptr) return kUp * 2.0F;
  if (node.as<Primitive>() == nullptr) return Vec3(0);
  return kUp * (node.as<Primitive>()->shape() == Shape::Plane ? 0.01F : 0.5F);
}

Result<> addAt(Editor& editor, const NodeType& type, std::string_view name,
               const PropertyValues& values, Vec3 ground) {
  const NodePtr node = type.create();
  HANGAR_TRY(node->set("name", namesBelow(editor.scene().root()).take(name)));
  for (const auto& [property, value] : values) HANGAR_TRY(node->set(property, value));
  const bool placed = std::ranges::contains(values, "position", &PropertyValues::value_type::first);
  if (auto* camera = node->as<Camera>(); camera != nullptr && !placed) {
    const Viewpoint& view = editor.view().camera().viewpoint;
    HANGAR_TRY(camera->setLocal({view.eye, view.rotation}));
  } else if (node->as<Spatial>() != nullptr && !placed &&
             node->context<const WindowCoordinates>() == nullptr) {
    HANGAR_TRY(node->set("position", ground + clearanceOf(*node)));
  }

  Transaction edit = editor.history().begin(text("Add {}", name));
  HANGAR_TRY(edit.place(node, 0));
  editor.selection().set({node->id()});
  edit.commit();
  return {};
}

}  // namespace

const NodeType* typeShowing(assets::Kind kind) {
  return sceneNodeTypes().find(assets::typeOf(kind).node).value_or(nullptr);
}

std::string_view nameFor(const assets::Listed& asset) {
  if (asset.kind == assets::Kind::Sky) return "Sky";
  // Every map's file is called Land.
  std::string_view folder = assets::folderOf(asset.ref);
  if (asset.kind == assets::Kind::Map && !folder.empty()) {
    folder.remove_suffix(1);
    return assets::leafOf(folder);
  }
  const std::string_view leaf = assets::leafOf(asset.ref);
  return leaf.substr(0, leaf.rfind('.'));
}

Node& placeNew(Node& parent, std::string_view type, std::string name,
               const PropertyValues& values) {
  const NodePtr node = sceneNodeTypes().find(type).value()->create();
  node->set("name", std::move(name)).value();
  for (const auto& [property, value] : values) node->set(property, value).value();
  parent.add(node);
  return *node;
}

Vec3 spawnPoint(Editor& editor) {
  const EditorCamera& camera = editor.view().camera();
  const Ray ahead{camera.viewpoint.eye, camera.viewpoint.forward()};
  const auto tidy = [](Vec3 point) { return glm::round(point * 100.0F) / 100.0F + 0.0F; };
  // What is in the middle of the view is usually the last thing added: look past walls for a floor.
  constexpr float kFloorSlope = 0.7F;
  const std::optional<Hit> hit = raycast(editor.scene(), ahead);
  if (hit && hit->normal.z > kFloorSlope) return tidy(hit->point);
  const std::optional<float> ground = ahead.hitPlane(Vec3(0), kUp);
  const bool groundIsNear = ground && *ground < 4 * camera.focusDistance;
  return tidy(groundIsNear ? ahead.at(*ground) : camera.focus());
}

Result<> addNode(Editor& editor, const NodeType& type, std::string_view name,
                 const PropertyValues& values) {
  return addAt(editor, type, name, values, spawnPoint(editor));
}

bool canAddAsset(assets::Kind kind) { return !assets::typeOf(kind).node.empty(); }

Result<> addAsset(Editor& editor, std::string_view ref, std::optional<Vec3> position) {
  const assets::Listed asset = HANGAR_TRY(editor.engine().library().find(ref));
  const NodeType* type = typeShowing(asset.kind);
  if (type == nullptr) {
    return fail(Fault::BadRequest, "{} is not something that a scene can show", asset.ref);
  }
  const Vec3 ground = position ? *position : spawnPoint(editor);
  if (editor.feature().addAsset(editor, asset, ground)) return {};
  return addAt(editor, *type, nameFor(asset), {{assets::typeOf(asset.kind).property, asset.ref}},
               ground);
}

}  // namespace hangar
