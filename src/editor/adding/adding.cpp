#include "editor/adding/adding.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/asset_type.hpp"
#include "assets/ref.hpp"
#include "editor/document/operations.hpp"
#include "editor/document/reparenting.hpp"
#include "editor/document/unique_names.hpp"
#include "engine/registry.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/primitive.hpp"
#include "scene/nodes/text.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

/// The offset that lifts a new node clear of the surface it is placed on.
Vec3 clearanceOf(const Node& node) {
  if (node.as<Light>() != nullptr) return kUp * 2.0F;
  if (node.as<Primitive>() == nullptr) return Vec3(0);
  return kUp * (node.as<Primitive>()->shape() == Shape::Plane ? 0.01F : 0.5F);
}

/// The parent for a new node: the selected group, or the selected node's group, so that nodes added
/// in a row stay together.
const Node& containerFor(Editor& editor, const Node& node) {
  const Node* selected = editor.scene().node(editor.selection().primary());
  if (editor.selection().empty() || node.as<Spatial>() == nullptr) return editor.scene().root();
  for (const Node* each : {selected, static_cast<const Node*>(selected->parent())}) {
    const auto* space = each->as<Spatial>();
    if (space == nullptr || space->locked() || !space->shown()) continue;
    const bool suits = each->context<const WindowCoordinates>() != nullptr
                           ? node.as<Text>() != nullptr && each->as<Text>() == nullptr
                           : isGroup(*each) && std::isnormal(glm::determinant(space->world()));
    if (suits && editor.feature().mayMove(node, *each)) return *each;
  }
  return editor.scene().root();
}

/// The floor point under this pixel of the Scene view, or else a point at the focus distance.
Vec3 floorAt(Editor& editor, Vec2 pixel) {
  const EditorCamera& camera = editor.view().camera();
  const Ray ray = editor.view().projector().rayThrough(pixel);
  constexpr float kFloorSlope = 0.7F;
  const std::optional<Hit> hit = raycast(editor.scene(), ray);
  if (hit && hit->normal.z > kFloorSlope) return hit->point;
  const std::optional<float> ground = ray.hitPlane(Vec3(0), kUp);
  if (!hit && ground && *ground < 4 * camera.focusDistance) return ray.at(*ground);
  if (hit) return hit->point;
  return ray.at(ray.hitPlane(camera.focus(), camera.viewpoint.forward()).value_or(0));
}

/// The XY positions of the nodes in view.
std::vector<Vec2> takenPlaces(Editor& editor) {
  const Projector projector = editor.view().projector();
  std::vector<Vec2> taken;
  editor.scene().root().forEach([&](const Node& node) {
    const auto* spatial = node.as<Spatial>();
    const auto* shape = node.as<Primitive>();
    const bool isFloor = shape != nullptr && shape->shape() == Shape::Plane;
    if (spatial == nullptr || isFloor || isGroup(node) || !spatial->shown()) return;
    const std::optional<Vec2> pixel = projector.pixelOf(spatial->world()[3]);
    if (pixel && PixelRect{.size = projector.size()}.contains(*pixel)) {
      taken.emplace_back(spatial->world()[3]);
    }
  });
  return taken;
}

/// Whether an object of this size at `point` would be unobstructed from the editor camera.
bool isInSight(Editor& editor, Vec3 point, float size) {
  const Projector projector = editor.view().projector();
  const Vec3 right = projector.viewpoint().rotation * kRight;
  return std::ranges::none_of(std::array{-0.5F, 0.0F, 0.5F}, [&](float across) {
    const Vec3 probe = point + size * (across * right + 0.3F * kUp);
    const Ray ray = projector.rayThrough(projector.pixelOf(probe).value_or(Vec2(0)));
    const std::optional<Hit> hit = raycast(editor.scene(), ray);
    return hit && hit->distance < glm::distance(ray.origin, probe) - size / 2;
  });
}

Result<> addAt(Editor& editor, const NodeType& type, std::string_view name,
               const PropertyValues& values, Vec3 ground) {
  const NodePtr node = type.create();
  const Node& parent = containerFor(editor, *node);
  HANGAR_TRY(node->set("name", namesBelow(parent).take(name)));
  for (const auto& [property, value] : values) HANGAR_TRY(node->set(property, value));
  const bool placed = std::ranges::contains(values, "position", &PropertyValues::value_type::first);
  if (auto* camera = node->as<Camera>(); camera != nullptr && !placed) {
    const Viewpoint& view = editor.view().camera().viewpoint;
    HANGAR_TRY(camera->setLocal({view.eye, view.rotation}));
  } else if (node->as<Spatial>() != nullptr && !placed &&
             node->context<const WindowCoordinates>() == nullptr &&
             parent.context<const WindowCoordinates>() == nullptr) {
    HANGAR_TRY(node->set("position", ground + clearanceOf(*node)));
  }
  HANGAR_TRY(refitLoose(*node, nullptr, &parent));

  Transaction edit = editor.history().begin(tr("Add {}", node->name()));
  HANGAR_TRY(edit.place(node, parent.id()));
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
  // Every map's file is called Land, so a map is named after its folder.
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
  const auto tidy = [](Vec3 point) { return glm::round(point * 100.0F) / 100.0F + 0.0F; };
  const ViewState& view = editor.view();
  if (view.spawnPixel) return tidy(floorAt(editor, *view.spawnPixel));

  // Searches a spiral from the view's centre for the first free spot, or else the least crowded.
  constexpr int kSpots = 32;
  constexpr float kGoldenAngle = 2.4F;
  constexpr float kReach = 0.4F;  // The spiral's radius, as a fraction of the view.
  const Projector projector = view.projector();
  const std::vector<Vec2> taken = takenPlaces(editor);
  std::pair freest(-1.0F, Vec3(0));
  for (int spot = 0; spot < kSpots && freest.first < 1; ++spot) {
    const float turn = kGoldenAngle * static_cast<float>(spot);
    const float out = kReach * std::sqrt(static_cast<float>(spot) / kSpots);
    const Vec3 point =
        floorAt(editor, projector.size() * (0.5F + out * Vec2(std::cos(turn), std::sin(turn))));
    const float gap = std::max(1.5F, 0.1F * projector.size().y * projector.pixelWidthAt(point));
    float freedom = 1;
    for (const Vec2 other : taken)
      freedom = std::min(freedom, glm::distance(other, Vec2(point)) / gap);
    if (freedom > freest.first && !isInSight(editor, point, gap)) freedom /= 2;
    if (freedom > freest.first) freest = {freedom, point};
  }
  return tidy(freest.second);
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
