#include "mission/demo_world.hpp"

#include "editor/adding/adding.hpp"
#include "editor/adding/bundled_script.hpp"
#include "editor/adding/display_layout.hpp"
#include "editor/document/unique_names.hpp"
#include "mission/editing/opening.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/nodes/trigger.hpp"
#include "scene/nodes/spatial.hpp"

namespace hangar {
namespace {

using namespace std::string_literals;

constexpr int kScreenLayer = 1;

void addScript(Node& parent, std::string name, std::string_view file) {
  placeNew(parent, "Script", std::move(name), {{"source", bundledScript(file)}});
}

/// Adds a pyramid of crates that faces the origin of `range`.
void stackCrates(Node& range, Vec2 place, int width) {
  constexpr float kSide = 1.1F;
  constexpr float kPitch = 1.25F;
  const Quat rotation = facing({place, 0});
  for (int row = 0; row < width; ++row) {
    for (int column = 0; column < width - row; ++column) {
      const Vec3 inStack(kPitch * (column + (row - width + 1) / 2.0F), 0, kSide * (row + 0.5F));
      const Vec3 position = glm::round((Vec3(place, 0) + rotation * inStack) * 100.0F) / 100.0F;
      Node& crate = placeNew(range, "Model", text("Crate {}", range.children().size()),
                             {{"asset", "@demo/static.rlb:crate.msh"s},
                              {"position", position},
                              {"rotation", rotation}});
      placeNew(crate, "Body", "Body", {{"mass", 15.0F}});
    }
  }
}

void addRange(Node& root, const Spatial& hero) {
  constexpr float kYardHeight = 4;
  Node& range = placeNew(
      root, "Group", "Range",
      {{"position", Vec3(Vec2(hero.world()[3]), kYardHeight)}, {"rotation", hero.worldRotation()}});
  addScript(range, "Rules", "range.lua");
  stackCrates(range, {0, 14}, 4);
  stackCrates(range, {-7, 17}, 3);
  stackCrates(range, {4.5F, -9}, 2);
}

void addScreen(Node& root) {
  Node& screen = placeNew(root, "Group", "Screen", {{"visible", false}});
  placeNew(screen, "Font", "Large", {{"size", 20.0F}, {"weight", "bold"s}});
  placeNew(screen, "Font", "Small", {{"size", 12.0F}, {"weight", "bold"s}});
  placeNew(
      placeNew(screen, "WindowCoordinates", "Top", {}), "Text", "Score",
      {{"text", ""s}, {"font", "Large"s}, {"position", Vec3(12, 8, 0)}, {"layer", kScreenLayer}});
  placeNew(placeNew(screen, "WindowCoordinates", "Bottom", {{"anchor", Vec2(0, 1)}}), "Text",
           "Keys",
           {{"text", std::string(tr("WASD to drive, mouse to aim, click to fire"))},
            {"font", "Small"s},
            {"position", Vec3(12, -24, 0)},
            {"layer", kScreenLayer}});
}

template <class T>
Result<> addClause(Node& trigger, const PropertyValues& values) {
  const NodePtr clause = make<T>(namesBelow(trigger).take(T::nodeType().name));
  for (const auto& [name, value] : values) HANGAR_TRY(clause->set(name, value));
  trigger.add(clause);
  return {};
}

/// Adds the demo's triggers: when the hero reaches the hillside, the raider is ordered there.
Result<> addTriggers(Scene& scene) {
  Node& root = scene.root();
  const std::vector<Objective*> objectives = Objective::allIn(scene);
  Node* const hillside = root.find("Region 0");
  const Node* const raider = root.find("Ash raider");
  if (objectives.size() < 2 || hillside == nullptr || raider == nullptr)
    return fail(Fault::Damaged, "the demo's mission lacks a part");
  HANGAR_TRY(hillside->set("name", "Hillside"s));
  // The player reads these, so they follow the language.
  HANGAR_TRY(objectives[0]->set("name", std::string(tr("1. Drive past the red tree"))));
  HANGAR_TRY(objectives[1]->set("name", std::string(tr("2. Shoot the raider that comes"))));
  const auto only = [](const Node& node) { return ValueList{{NodeRef{node.id()}}}; };
  Node& group = placeNew(root, "Group", "Triggers", {});
  const auto add = [&](std::string name) -> Node& {
    group.add(make<Trigger>(std::move(name)));
    return *group.children().back();
  };
  Node& arrival = add("Arrival");
  HANGAR_TRY(addClause<Condition>(arrival, {{"kind", "inRegion"s},
                                            {"objects", only(*root.find("Hero"))},
                                            {"region", NodeRef{hillside->id()}}}));
  HANGAR_TRY(addClause<Action>(arrival, {{"objective", NodeRef{objectives[0]->id()}}}));
  HANGAR_TRY(addClause<Action>(arrival, {{"kind", "order"s},
                                         {"objects", only(*raider)},
                                         {"command", "patrol"s},
                                         {"region", NodeRef{hillside->id()}}}));
  Node& victory = add("Raider down");
  HANGAR_TRY(addClause<Condition>(victory, {{"objects", only(*raider)}}));
  return addClause<Action>(victory, {{"objective", NodeRef{objectives[1]->id()}}});
}

Result<NodeId> addCamera(Spatial& hero, std::string name, Vec3 eye, Quat rotation,
                         PropertyValues values) {
  values.insert(values.end(), {{"nearClip", 0.5F}, {"farClip", 6000.0F}});
  Node& camera = placeNew(hero, "FollowCamera", std::move(name), values);
  HANGAR_TRY(camera.as<Spatial>()->moveTo(eye, rotation));
  return camera.id();
}

Result<> stage(Scene& scene) {
  Node& root = scene.root();
  auto* const hero = root.find<Spatial>("Hero");
  if (hero == nullptr) return fail(Fault::Damaged, "the demo's mission has no hero");
  root.find("Camera")->detach();
  HANGAR_TRY(root.find("Sky")->set("shadows", true));

  placeNew(*hero, "Driver", "Driver", {{"speed", 5.0F}, {"leans", false}});
  addScript(*hero, "Gun", "gun.lua");
  addRange(root, *hero);
  addScreen(root);

  constexpr Vec3 kEye{257.1F, 142.7F, 8.3F};
  constexpr float kAbove = 48;
  const Vec3 ahead = hero->worldRotation() * kForward;
  RenderConfig config = scene.renderConfig();
  cameraOf(config, config.viewports.front()) =
      HANGAR_TRY(addCamera(*hero, "Camera", kEye, facing(Vec3(241.5F, 167.9F, 6) - kEye),
                           {{"distance", 9.0F}, {"height", 2.0F}, {"focusHeight", 3.8F}}));
  ViewportConfig& above = addViewport(config, "From above");
  above.layers = ~(LayerMask{1} << kScreenLayer);
  above.camera = HANGAR_TRY(
      addCamera(*hero, "Drone", Vec3(hero->world()[3]) + kUp * kAbove, facing(-kUp, ahead),
                {{"distance", 0.0F}, {"height", kAbove}, {"lag", 0.6F}, {"avoidWalls", false}}));

  HANGAR_TRY(addTriggers(scene));

  // The hero is selected, so that there is something to grab.
  Document& workspace = Document::of(scene);
  workspace.camera = EditorCamera::looking(kEye, {239.8F, 167.4F, 6.6F});
  workspace.selection.set({hero->id()});
  return scene.setRenderConfig(std::move(config));
}

}  // namespace

void loadDemoWorld(assets::Library& library, const SceneCallback& done) {
  loadMissionScene(library, "@demo/MISSIONS/Demo.01/data.tma",
                   [done](Result<std::unique_ptr<Scene>> scene) {
                     const Result<> staged = scene ? stage(**scene) : Result<>();
                     done(staged ? std::move(scene) : std::unexpected(staged.error()));
                   });
}

}  // namespace hangar
