#include "editor/adding/templates.hpp"

#include <algorithm>
#include <array>

#include "editor/adding/adding.hpp"
#include "editor/adding/bundled_script.hpp"
#include "editor/prefabs/prefabs.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/project/scene_list.hpp"
#include "scene/file/prefab_file.hpp"

namespace hangar {
namespace {

using namespace std::string_literals;

constexpr Vec3 kGrass{0.36F, 0.56F, 0.27F};
constexpr Vec3 kStone{0.72F, 0.69F, 0.62F};

/// Adds a box. `top` is the centre of its upper face.
Node& block(Node& parent, std::string name, Vec3 top, Vec3 size, Vec3 colour) {
  return placeNew(parent, "Primitive", std::move(name),
                  {{"position", top - kUp * size.z / 2.0F}, {"scale", size}, {"colour", colour}});
}

Node& prop(Node& parent, std::string name, std::string_view stem, Vec3 position) {
  return placeNew(parent, "Model", std::move(name),
                  {{"asset", text("@demo/static.rlb:{}.msh", stem)}, {"position", position}});
}

Node& caption(Node& root, std::string words) {
  Node& screen = placeNew(root, "WindowCoordinates", "Screen", {});
  placeNew(screen, "Font", "Bold", {{"size", 18.0F}, {"weight", "bold"s}});
  return placeNew(screen, "Text", "Caption",
                  {{"text", std::move(words)}, {"font", "Bold"s}, {"position", Vec3(14, 10, 0)}});
}

/// Gives `player` a Character and a camera. That camera replaces the scene's own, and so becomes
/// the first camera.
void makePlayer(Node& player, const PropertyValues& character, Vec3 eye) {
  player.context<Scene>()->root().find("Camera")->detach();
  placeNew(player, "Character", "Character", character);
  placeNew(player, "Camera", "Eyes",
           {{"position", eye}, {"fovDegrees", 65.0F}, {"nearClip", 0.08F}});
}

/// Sets up bright daylight, with the sun behind a viewer who looks along +Y.
Result<> brighten(Node& root) {
  Node& sky = *root.find("Environment");
  for (const auto& [name, colour] : {std::pair{"sceneColour", Vec3(0.5F)},
                                     {"zenith", {0.22F, 0.45F, 0.85F}},
                                     {"horizon", {0.72F, 0.85F, 0.95F}},
                                     {"ground", {0.3F, 0.55F, 0.75F}}})
    HANGAR_TRY(sky.set(name, colour));
  return root.find("Sun")->set("rotation", facing({-0.35F, 0.5F, -0.8F}));
}

Later<Result<>> empty(Editor& /*editor*/) { co_return {}; }

Later<Result<>> walk(Editor& editor) {
  Node& root = editor.scene().root();
  block(root, "Lawn", Vec3(0), {70, 70, 1}, kGrass);
  Node& terrace = placeNew(root, "Group", "Terrace", {{"position", Vec3(0, 10, 0)}});
  block(terrace, "Floor", {0, 5, 1.2F}, {10, 7, 1.2F}, kStone);
  for (int step = 1; step <= 3; ++step) {
    const float height = 0.3F * static_cast<float>(step);
    block(terrace, text("Step {}", step), {0, 0.5F * static_cast<float>(step) - 0.25F, height},
          {4, 0.5F, height}, kStone);
  }
  placeNew(terrace, "Effect", "Fire",
           {{"asset", "@demo/effects.rlb:fire"s}, {"position", Vec3(0, 6, 1.2F)}});
  for (int count = 0;
       const Vec2 place : {Vec2(-9, 6), {10, 9}, {-12, 19}, {13, 22}, {-4, 26}, {-10, -7}})
    prop(root, text("Tree {}", ++count), place.x < 0 ? "pine" : "maple_gold", {place, 0});
  placeNew(prop(root, "Crate", "crate", {2.5F, 4, 0.55F}), "Body", "Body", {{"mass", 15.0F}});
  makePlayer(placeNew(root, "Group", "Player", {}), {}, kUp * 1.65F);
  editor.document().camera = EditorCamera::looking({14, -12, 10}, {0, 8, 1});
  co_return brighten(root);
}

Result<> addCoins(Editor& editor, std::span<const Vec3> places) {
  Scene& scene = editor.scene();
  Node& coins = placeNew(scene.root(), "Group", "Coins", {});
  Node& coin = placeNew(coins, "Group", "Coin", {{"position", places.front() + kUp * 0.4F}});
  placeNew(coin, "Primitive", "Disc",
           {{"shape", "cylinder"s},
            {"colour", Vec3(1, 0.78F, 0.15F)},
            {"rotation", facing(kUp, kForward)},
            {"scale", Vec3(0.8F, 0.8F, 0.12F)}});
  placeNew(coin, "Spin", "Spin", {});
  placeNew(coin, "Body", "Trigger",
           {{"trigger", true}, {"shape", "sphere"s}, {"fitted", false}, {"size", Vec3(1.2F)}});
  placeNew(coin, "Sound", "Ring", {{"asset", "@demo/sounds.lib:coin.wav"s}, {"playing", false}});
  placeNew(coin, "Script", "Collect", {{"source", bundledScript("coin.lua")}});
  editor.selection().set({coin.id()});
  const std::string ref = HANGAR_TRY(makePrefab(editor));
  for (int count = 1; const Vec3 place : places.subspan(1)) {
    Node& instance =
        placeNew(coins, "Prefab", text("Coin {}", ++count), {{"asset", ref}, {"position", place}});
    HANGAR_TRY(fillInstance(*instance.as<Prefab>(), scene, editor.engine().nodeTypes()));
  }
  return {};
}

Later<Result<>> platformer(Editor& editor) {
  Node& root = editor.scene().root();
  Node& level = placeNew(root, "Group", "Level", {});
  block(level, "Start", {0, 2, 0}, {8, 12, 2}, kGrass);
  block(level, "Ledge", {0, 12, 0.8F}, {4, 5, 2}, kStone);
  block(level, "High ledge", {0, 18.5F, 1.6F}, {4, 5, 2}, kStone);
  block(level, "Finish", {0, 27, 1.6F}, {8, 9, 2}, kGrass);
  Node& lift = block(level, "Lift", {6, 12, 0.8F}, {3, 3, 0.4F}, {0.9F, 0.5F, 0.15F});
  Node& path = placeNew(lift, "Path", "Path", {{"speed", 1.5F}});
  placeNew(path, "Waypoint", "Near", {});
  placeNew(path, "Waypoint", "Far", {{"position", Vec3(0, 2.5F, 0)}});
  prop(level, "Tree", "pine", {-3, 30, 1.6F});

  Node& flag = placeNew(root, "Group", "Flag", {{"position", Vec3(0, 28, 1.6F)}});
  block(flag, "Pole", kUp * 3.0F, {0.1F, 0.1F, 3}, Vec3(0.9F));
  block(flag, "Cloth", {0.6F, 0, 3}, {1.1F, 0.04F, 0.7F}, {0.85F, 0.15F, 0.15F});
  placeNew(flag, "Body", "Trigger",
           {{"trigger", true}, {"shape", "box"s}, {"fitted", false}, {"size", Vec3(3, 2, 6)}});
  Node& goal = placeNew(flag, "Script", "Goal", {{"source", bundledScript("goal.lua")}});
  placeNew(goal, "Setting", "label",
           {{"node", NodeRef{caption(root, tr("Collect the coins, and reach the flag")).id()}}});

  Node& player = placeNew(root, "Model", "Player",
                          {{"asset", "@demo/bases.rlb:walker.msh"s}, {"scale", Vec3(0.5F)}});
  makePlayer(player,
             {{"view", "thirdPerson"s},
              {"height", 1.5F},
              {"radius", 0.4F},
              {"speed", 5.0F},
              {"runSpeed", 5.0F},
              {"jumpHeight", 1.6F},
              {"distance", 6.0F}},
             {0, -11, 6});
  editor.document().camera = EditorCamera::looking({17, -4, 13}, {0, 13, 0});
  if (const Result<> lit = brighten(root); !lit) co_return lit;
  co_return addCoins(editor, std::array{Vec3(0, 4, 0.5F), Vec3(0, 12.5F, 1.3F), Vec3(6, 16, 1.4F),
                                        Vec3(0, 19, 2.1F), Vec3(0, 25.5F, 2.1F)});
}

}  // namespace

std::vector<ProjectTemplate> templatesOf(const Editor& editor) {
  std::vector<ProjectTemplate> all{
      {"empty", translatable("Empty"), "file-plus", translatable("A sky, a sun and a camera."),
       empty},
      {"walk", translatable("First-person walk"), "person-standing",
       translatable("A garden to walk about in, with no code."), walk},
      {"platformer", translatable("Platformer"), "gamepad-2",
       translatable(
           "Jump, collect coins and reach the flag. It has a prefab and two short scripts."),
       platformer}};
  std::ranges::copy(editor.feature().templates(), std::back_inserter(all));
  return all;
}

Later<Result<>> createProjectFrom(Editor& editor, ProjectTemplate chosen) {
  std::unique_ptr<Scene> scene = newScene(editor.engine().library());
  if (chosen.build != empty) scene->rename(std::string(chosen.title));
  createProject(editor, std::move(scene));
  if (chosen.build == empty) co_return {};
  const Result<> built = co_await chosen.build(editor);
  // Building the template must not be undoable.
  editor.selection().set({});
  editor.history().clear();
  editor.project().keepScene();
  editor.project().compact();
  co_return built;
}

}  // namespace hangar
