#include "editor/adding/examples.hpp"

#include <algorithm>
#include <array>

#include "editor/adding/adding.hpp"
#include "editor/adding/display_layout.hpp"
#include "editor/project/scene_files.hpp"
#include "render/passes.hpp"
#include "render/passes/bloom_pass.hpp"

namespace hangar {
namespace {

using namespace std::string_literals;

PropertyValues looking(Vec3 eye, Vec3 target) {
  return {{"position", eye}, {"rotation", facing(target - eye)}};
}

void change(Scene& scene, std::string_view name, const PropertyValues& values) {
  Node* const node = scene.root().find(name);
  for (const auto& [property, value] : values) {
    if (node != nullptr) std::ignore = node->set(property, value);
  }
}

std::unique_ptr<Scene> bayScene(assets::Library& library, std::string name) {
  std::unique_ptr<Scene> scene = newScene(library);
  scene->rename(std::move(name));
  placeNew(scene->root(), "Model", "Pad", {{"asset", "@demo/static.rlb:pad.msh"s}});
  placeNew(scene->root(), "Model", "Walker", {{"asset", "@demo/bases.rlb:walker.msh"s}});
  return scene;
}

void bay(assets::Library& library, const SceneCallback& done) {
  done(bayScene(library, "Hangar bay"));
}

void displays(assets::Library& library, const SceneCallback& done) {
  std::unique_ptr<Scene> scene = bayScene(library, "Displays");
  Node& root = scene->root();
  const NodeId front = root.find("Camera")->id();
  const NodeId side =
      placeNew(root, "Camera", "Side camera", looking({6, 1, 2.4F}, {0, 0, 1.6F})).id();
  Node& above = placeNew(root, "Camera", "Overhead camera", looking({0, -0.01F, 12}, Vec3(0)));
  std::ignore = above.set("orthoHeight", 13.0F);
  placeNew(root, "Primitive", "Monitor frame",
           {{"colour", Vec3(0.08F)},
            {"position", Vec3(0, -4.75F, 3.4F)},
            {"scale", Vec3(6.8F, 0.25F, 4)}});
  placeNew(root, "Primitive", "Monitor",
           {{"shape", "plane"s},
            {"monitor", "Side view"s},
            {"position", Vec3(0, -4.6F, 3.4F)},
            {"rotation", facing(kUp, kForward)},
            {"scale", Vec3(6.4F, 3.6F, 1)}});
  placeNew(placeNew(root, "WindowCoordinates", "Screen", {{"anchor", Vec2(0, 1)}}), "Text",
           "Caption",
           {{"text", std::string(tr("See the Displays tab"))}, {"position", Vec3(12, -30, 0)}});

  RenderConfig config = scene->renderConfig();
  config.targets.push_back({.name = "Side view", .camera = side, .size = {512, 288}});
  layOut(config, "Game", Layout::PictureInPicture, std::array{front, above.id()});
  addViewport(config, "Overhead").camera = above.id();
  // Only the main viewport has the caption.
  const std::shared_ptr<Passes> passes = Passes::standard("No text");
  passes->find("Text")->detach();
  root.add(passes);
  config.pipelines.push_back({.name = "No text", .passes = passes->id()});
  config.targets.back().pipeline = "No text";
  for (const ViewportConfig& viewport : std::span(config.viewports).subspan(1)) {
    setPipeline(config, viewport.name, "No text");
  }
  done(scene->setRenderConfig(config).transform([&] { return std::move(scene); }));
}

void effects(assets::Library& library, const SceneCallback& done) {
  std::unique_ptr<Scene> scene = bayScene(library, "Effects");
  change(*scene, "Environment",
         {{"zenith", Vec3(0.02F, 0.03F, 0.07F)},
          {"horizon", Vec3(0.13F, 0.13F, 0.2F)},
          {"ground", Vec3(0.04F, 0.04F, 0.05F)},
          {"sceneColour", Vec3(0.16F, 0.17F, 0.22F)}});
  change(*scene, "Sun", {{"intensity", 0.45F}, {"colour", Vec3(0.7F, 0.8F, 1)}});
  change(*scene, "Camera", looking({-7, 13, 4.5F}, {0, 0, 2}));
  const auto effect = [&](const char* name, std::string_view entry, Vec3 position) {
    placeNew(scene->root(), "Effect", name,
             {{"asset", text("@demo/effects.rlb:{}", entry)}, {"position", position}});
  };
  effect("Fire", "fire", {4, -2, 0});
  effect("Smoke", "smoke", {-1, -5, 0});
  effect("Shield", "shield", {0, 0, 0});
  effect("Explosion", "explosion.exp", {-5, -1, 1.5F});
  const std::shared_ptr<Passes> passes = Passes::standard();
  passes->add(make<BloomPass>("Bloom"), passes->childCount() - 1);
  scene->root().add(passes);
  Document::of(*scene).camera = EditorCamera::looking({7, 12, 6}, {0, 0, 1.8F});
  done(std::move(scene));
}

constexpr std::array kExamples{
    Example{"bay", translatable("Hangar Bay"), translatable("One animated model."), bay},
    Example{"displays", translatable("Displays"),
            translatable("Two displays, picture in picture and a monitor."), displays},
    Example{"effects", translatable("Effects"),
            translatable("Fire, smoke, a shield and an explosion, with bloom."), effects},
};

std::vector<Example> examplesOf(const Editor& editor) {
  std::vector<Example> all = editor.feature().examples();
  all.insert(all.end(), kExamples.begin(), kExamples.end());
  return all;
}

}  // namespace

void openExample(Editor& editor, std::string_view id, const std::function<void(Result<>)>& done) {
  const std::vector<Example> all = examplesOf(editor);
  const auto example = std::ranges::find(all, id, &Example::id);
  if (example == all.end()) {
    return done(fail(Fault::Missing, "there is no example called \"{}\"", id));
  }
  example->load(editor.engine().library(), [&editor, done](Result<std::unique_ptr<Scene>> scene) {
    done(scene ? openScene(editor, *std::move(scene)) : std::unexpected(scene.error()));
  });
}

void addExampleCommands(Editor& editor) {
  for (const Example& example : examplesOf(editor)) {
    editor.commands().add(
        {.id = text("example.{}", example.id),
         .label = tr("Example: {}", tr(example.title)),
         .menu = "File",
         .section = "examples",
         .help = example.help,
         .run = [&editor, id = example.id] {
           openExample(editor, id, [&editor](const Result<>& opened) { editor.report(opened); });
           return Result<>();
         }});
  }
}

}  // namespace hangar
