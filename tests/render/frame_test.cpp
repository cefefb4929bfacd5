#include "core/limits.hpp"
#include "render/fixture.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

constexpr Vec4 kLeftHalf{0, 0, 0.5F, 1};
constexpr Vec4 kRightHalf{0.5F, 0, 0.5F, 1};

class Shown : public Drawn {
 public:
  explicit Shown(assets::Shared<assets::Model> model) : model_(std::move(model)) {}

 protected:
  void describe(DrawItem& item, assets::Library& /*library*/) const override {
    item.asset = model_;
  }

 private:
  assets::Shared<assets::Model> model_;
};

assets::Shared<assets::Model> heapOfBoxes(std::size_t count) {
  const assets::Model& box = *shapeModel(Shape::Box)->value;
  model::Mesh heap = box.data;
  heap.nodes.resize(count, box.data.nodes.front());
  return assets::ready(assets::Model(std::move(heap), {.materials = box.materials}));
}

}  // namespace

TEST_CASE_METHOD(RenderFixture,
                 "A frame draws targets, pipelines and other viewports, then presents") {
  // Everything is listed against the order in which it must be drawn.
  addDisplay("Editor", DisplayList::Editor).add(make<Viewport>("ui", ViewportConfig{"ui"}));
  show({.targets = {{.name = "piped"}, {.name = "managed", .size = {64, 32}}},
        .viewports = {{.name = "loose", .display = "One", .rect = kLeftHalf, .depth = 1},
                      {.name = "piped", .display = "One", .target = "piped"},
                      {.name = "second", .display = "Two", .target = "managed"}},
        .pipelines = {{.name = "Main", .viewports = {"piped"}}}});
  surfaces.find("One")->pixels = {200, 100};
  for (const char* name : {"One", "Two", "Editor"}) {
    surfaces.find(name)->onSwap = [this, name] { device.log.push_back(text("swap {}", name)); };
  }
  rendering.drawingEditor.connect(receiver, [&] { device.log.emplace_back("editor's own"); });

  CHECK(frame() == Log{"pass managed 64x32", "pass piped 200x100", "pass loose 100x100",
                       "editor's own", "pass ui 640x480", "compose 200x100: piped, loose",
                       "swap One", "compose 640x480: managed", "swap Two", "compose 640x480: ui",
                       "swap Editor"});
  CHECK(viewport("loose").target() == nullptr);
  CHECK(device.composes[0].pictures[1].rect == PixelRect{{0, 0}, {100, 100}});
}

TEST_CASE_METHOD(RenderFixture, "Only what has changed is drawn again") {
  Display& editor = addDisplay("Editor", DisplayList::Editor);
  editor.add(make<Viewport>("ui", ViewportConfig{"ui"}));
  show();
  frame();
  CHECK(frame().empty());

  put<Primitive>(root);
  CHECK(frame() == Log{"pass Game 640x480", "compose 640x480: Game"});
  put<Text>(editor);
  CHECK(frame() == Log{"pass ui 640x480", "compose 640x480: ui"});
  rendering.invalidateDisplays();
  CHECK(frame() == Log{"compose 640x480: Game", "compose 640x480: ui"});
}

TEST_CASE_METHOD(RenderFixture, "A dynamic target follows its viewport, and a fixed one does not") {
  show({.targets = {{.name = "dynamic"}, {.name = "fixed", .size = {32, 32}}},
        .viewports = {{.name = "a", .display = "D", .rect = kLeftHalf, .target = "dynamic"},
                      {.name = "b", .display = "D", .rect = kRightHalf, .target = "fixed"}}});
  frame();
  surfaces.find("D")->pixels = {301, 100};
  CHECK(frame() == Log{"pass dynamic 151x100", "compose 301x100: dynamic, fixed"});
  CHECK(viewport("b").pixelRect() == PixelRect{{151, 0}, {150, 100}});

  surfaces.find("D")->pixels = {0, 0};
  CHECK(frame().empty());
  CHECK(device.count(Kind::Target) == 1);
  surfaces.find("D")->pixels = {301, 100};
  CHECK(frame() == Log{"pass dynamic 151x100", "compose 301x100: dynamic, fixed"});
}

TEST_CASE_METHOD(RenderFixture, "A shared target is drawn once, at the largest size it is shown") {
  RenderConfig config{.viewports = {{.name = "a", .display = "A", .rect = kLeftHalf, .target = "T"},
                                    {.name = "b", .display = "B", .target = "T"}}};
  SECTION("when it was made for a viewport") {}
  SECTION("when it is managed") { config.targets = {{.name = "T"}}; }
  SECTION("when a pipeline draws it") {
    config.pipelines = {{.name = "P", .viewports = {"a", "b"}}};
  }
  show(config);
  CHECK(frame() == Log{"pass T 640x480", "compose 640x480: T", "compose 640x480: T"});
}

TEST_CASE_METHOD(RenderFixture,
                 "A target that no viewport shows is drawn, through its own camera") {
  put<Primitive>(root, "near");
  put<Primitive>(root, "far", {{"position", Vec3(100, 0, 0)}});
  const Node& other = put<Camera>(root, "", {{"position", Vec3(100, -10, 0)}});
  show({.targets = {{.name = "first"}, {.name = "other", .camera = other.id(), .size = {8, 8}}}});
  CHECK(frame() == Log{"pass first 512x512", "pass other 8x8"});
  CHECK(drawn("Opaque", "first") == Log{"near"});
  CHECK(drawn("Opaque", "other") == Log{"far"});
  CHECK(TargetConfig{}.antialiased);
}

TEST_CASE_METHOD(RenderFixture, "A picture with no camera says so, until there is one") {
  put<Primitive>(root, "box");
  show();
  const NodePtr removed = camera.detach();
  frame();
  CHECK(drawn().empty());
  CHECK(draws("text").size() == 1);
  root.add(removed);
  frame();
  CHECK(drawn() == Log{"box"});
  CHECK(draws("text").empty());
}

TEST_CASE_METHOD(RenderFixture, "A pipeline") {
  put<Primitive>(root, "outside");
  auto& group = put<Spatial>(root);
  put<Primitive>(group, "inside", {{"layer", 1}});
  put<Text>(root);
  RenderConfig config{.viewports = {{.name = "a", .display = "A"},
                                    {.name = "b", .display = "B"},
                                    {.name = "standard", .display = "B"}},
                      .pipelines = {{.name = "P", .viewports = {"a", "b"}}}};

  SECTION("serves viewports on several displays, with the passes that are on") {
    config.pipelines[0].passes = passesWithout({"Sky", "Text"});
    show(config);
    frame();
    CHECK(drawn("Opaque", "a") == Log{"outside", "inside"});
    CHECK(drawn("Opaque", "b") == Log{"outside", "inside"});
    CHECK(draws("sky").size() == 1);
    CHECK(draws("sky", "standard").size() == 1);
    CHECK(draws("text").size() == 1);
  }
  SECTION("draws again when a pass is switched") {
    show(config);
    frame();
    change(*viewport("a").managedBy->slot().children()[1], {{"enabled", false}});
    frame();
    CHECK(device.passes.size() == 2);
    CHECK(drawn().empty());
  }
  SECTION("draws only the subtree that its slot names") {
    config.pipelines[0].subtree = group.id();
    show(config);
    frame();
    CHECK(drawn("Opaque", "a") == Log{"inside"});
    CHECK(draws("text", "a").empty());
    group.detach();
    frame();
    CHECK(drawn("Opaque", "a").empty());
  }
  SECTION("draws only the layers of each viewport") {
    config.viewports[0].layers = 0b01;
    config.viewports[1].layers = 0b10;
    show(config);
    frame();
    CHECK(drawn("Opaque", "a") == Log{"outside"});
    CHECK(drawn("Opaque", "b") == Log{"inside"});
    CHECK(draws("text", "b").empty());
  }
  SECTION("can belong to a target") {
    show({.targets = {{.name = "T", .pipeline = "P"}},
          .pipelines = {{.name = "P", .subtree = group.id()}}});
    frame();
    CHECK(drawn() == Log{"inside"});
  }
}

TEST_CASE_METHOD(RenderFixture, "A monitor") {
  // Rooms are far apart. Each has a camera for the target of its name, which looks at a screen.
  RenderConfig config;
  const auto room = [&](const std::string& name, const std::string& shows) {
    auto& place = put<Spatial>(
        root, "", {{"position", Vec3(100 * static_cast<float>(config.targets.size()), 0, 0)}});
    put<Primitive>(place, "", {{"monitor", shows}});
    const NodeId eye = put<Camera>(place, "", {{"position", Vec3(0, -10, 0)}}).id();
    config.targets.push_back({.name = name, .camera = eye, .size = {8, 8}});
  };
  // "A<B" is a picture of A in which the screen showed B.
  const auto drawUntilRest = [&] {
    show(config);
    Log pictures;
    for (int frames = 0; frameNeeded; ++frames) {
      REQUIRE(frames < 10);
      frame();
      for (const gpu::RecordedPass& pass : device.passes) {
        pictures.push_back(pass.target + "<" + draws("Opaque", pass.target).at(0).textures[0]);
      }
    }
    return pictures;
  };

  SECTION("shows a target drawn earlier in the same frame") {
    room("A", "");
    room("B", "A");
    CHECK(drawUntilRest() == Log{"A<", "B<A"});
  }
  SECTION("catches up with a target drawn later, and so does a picture of it") {
    room("A", "B");
    room("B", "");
    room("C", "A");
    CHECK(drawUntilRest() == Log{"A<", "B<", "C<A", "A<B", "C<A"});
  }
  SECTION("shows its own camera the previous frame") {
    room("A", "A");
    CHECK(drawUntilRest() == Log{"A<A"});
  }
  SECTION("and another that see each other come to rest") {
    room("A", "B");
    room("B", "A");
    CHECK(drawUntilRest() == Log{"A<", "B<A", "A<B", "B<A"});
  }
  SECTION("of a target that does not exist is blank") {
    room("A", "nothing");
    CHECK(drawUntilRest() == Log{"A<"});
  }
}

TEST_CASE_METHOD(RenderFixture, "Viewports past the limit on pixels stay blank, with one report") {
  surfaces.size = Size(8000);
  show({.viewports = {{"a", "D"}, {"b", "D"}, {"c", "D"}}});
  CHECK(frame() == Log{"pass a 8000x8000", "pass b 8000x8000", "compose 8000x8000: a, b"});
  frame();
  CHECK(problems == Log{"some viewports are left blank: all together may have 128,000,000 pixels"});
  surfaces.find("D")->pixels = Size(10);
  CHECK(frame().back() == "compose 10x10: a, b, c");
}

TEST_CASE_METHOD(RenderFixture, "What is out of sight is culled") {
  put<Primitive>(root, "seen");
  put<Primitive>(root, "at the edge", {{"position", Vec3(6.5F, 0, 0)}});
  put<Primitive>(root, "aside", {{"position", Vec3(20, 0, 0)}});
  put<Primitive>(root, "behind", {{"position", Vec3(0, -20, 0)}});
  put<Primitive>(root, "too far", {{"position", Vec3(0, 3000, 0)}});
  put<Primitive>(root, "hidden", {{"visible", false}});
  show();
  frame();
  CHECK(drawn() == Log{"seen", "at the edge"});
  CHECK(rendering.stats().objectsTested == 5);
  CHECK(rendering.stats().objectsCulled == 3);
}

TEST_CASE_METHOD(RenderFixture, "Copies of a model share one draw and one upload") {
  for (int i = 0; i < 50; ++i)
    put<Primitive>(root, "", {{"colour", Vec3(static_cast<float>(i) / 50)}});
  put<Primitive>(root, "", {{"shape", "cone"}});
  show();
  frame();
  REQUIRE(draws("Opaque").size() == 2);
  CHECK(draws("Opaque")[0].draw.instanceCount == 50);

  change(camera, {{"position", Vec3(0, -11, 0)}});
  frame();
  CHECK(device.uploads == 1);  // The instances.
}

TEST_CASE_METHOD(RenderFixture, "Past the limit on parts models are left out, with one note") {
  constexpr std::size_t kCopies = 1000;
  const auto heap = heapOfBoxes(limits::kParts / kCopies);
  for (std::size_t i = 0; i < kCopies; ++i) root.add(make<Shown>("", heap));
  show({.viewports = {{"a", "D"}},
        .pipelines = {{.name = "P", .viewports = {"a"}, .passes = passesWithout({"Sky"})}}});
  frame();
  CHECK(rendering.stats().triangles == 12 * limits::kParts);
  CHECK(problems.empty());

  root.add(make<Shown>("", heap));
  for (const float distance : {11.0F, 12.0F}) {
    change(camera, {{"position", Vec3(0, -distance, 0)}});
    frame();
  }
  CHECK(rendering.stats().triangles == 12 * limits::kParts);
  CHECK(problems == Log{"some models are left out: a picture may have 1,000,000 parts"});
}

TEST_CASE("The level of detail falls with size, among the levels that a model has") {
  CHECK(chooseLod(70, 0b1111) == 0);
  CHECK(chooseLod(69, 0b1111) == 1);
  CHECK(chooseLod(79, 0b1111, true) == 2);
  CHECK(chooseLod(29, 0b1111) == 2);
  CHECK(chooseLod(1, 0b1111) == 3);
  CHECK(chooseLod(1, 0b0011) == 1);
  CHECK(chooseLod(30, 0b0101) == 0);
  CHECK(chooseLod(500, 0b0110) == 1);
}

TEST_CASE_METHOD(RenderFixture, "A model has the calibration answer's triangles at each distance") {
  files.dropCalibration(library);
  auto& model = put<Model>(root, "", {{"asset", "bases.rlb:R_H_02.msh"}});
  show({.viewports = {{"a", "D"}},
        .pipelines = {
            {.name = "P", .viewports = {"a"}, .passes = passesWithout({"Sky", "Effects"})}}});
  const auto triangles = [&](Settings settings) {
    change(model, settings);
    frame();
    return rendering.stats().triangles;
  };
  CHECK(triangles({{"position", Vec3(0, 5, 0)}}) == 64);
  CHECK(triangles({{"position", Vec3(0, 1500, 0)}}) == 6);
  CHECK(triangles({{"lod", 1}}) == 10);
  CHECK(triangles({{"lod", 0}, {"state", 1}}) == 60);
}

TEST_CASE_METHOD(RenderFixture,
                 "Sky, solid, blended, see-through from far to near, and then text") {
  files.dropCalibration(library);
  put<Text>(root);
  put<Model>(root, "near", {{"asset", "bases.rlb:opacity.msh"}});
  put<Model>(root, "far", {{"asset", "bases.rlb:opacity.msh"}, {"position", Vec3(0, 20, 0)}});
  put<Model>(root, "glass", {{"asset", "bases.rlb:see_through.msh"}});
  show();
  frame();

  Log order;
  for (const gpu::RecordedDraw& draw : device.draws()) {
    const std::string step = draw.label + (draw.draw.state.depthWrite ? " with depth" : "");
    if (order.empty() || order.back() != step) order.push_back(step);
  }
  CHECK(order == Log{"sky", "Opaque with depth", "Blended with depth", "Blended", "text"});
  CHECK(drawn("Blended") == Log{"glass", "far", "near"});
}

TEST_CASE_METHOD(RenderFixture, "A model's GPU objects go with the last node that shows it") {
  files.dropCalibration(library);
  put<Primitive>(root);
  show();
  frame();
  const std::size_t before = device.count(Kind::Buffer) + device.count(Kind::Texture);
  auto& model = put<Model>(root, "", {{"asset", "bases.rlb:format_565.msh"}});
  frame();
  CHECK(device.count(Kind::Buffer) + device.count(Kind::Texture) == before + 3);
  model.detach();
  frame();
  CHECK(device.count(Kind::Buffer) + device.count(Kind::Texture) == before);
}

TEST_CASE_METHOD(RenderFixture, "A Font holds its glyph texture for as long as it is in the tree") {
  auto& font = put<Font>(root, "title");
  auto& label = put<Text>(root, "", {{"font", "title"}});
  show();
  frame();
  CHECK(draws("text").at(0).textures[0] == "glyphs");
  CHECK(device.count(Kind::Texture) == 1);

  // Both are kept, as the undo history keeps them.
  const NodePtr keptLabel = label.detach();
  frame();
  CHECK(device.count(Kind::Texture) == 1);
  const NodePtr keptFont = font.detach();
  frame();
  CHECK(device.count(Kind::Texture) == 0);

  root.add(keptFont);
  root.add(keptLabel);
  frame();
  CHECK(device.count(Kind::Texture) == 1);
}

TEST_CASE_METHOD(RenderFixture, "Text in window coordinates is in CSS pixels from its anchor") {
  auto& window = put<WindowCoordinates>(root);
  auto& label = put<Text>(window, "", {{"text", "I"}});
  surfaces.pixelRatio = 2;
  show();
  const auto corner = [&] {
    frame();
    return draws("text").at(0).instance<Vec2>(0);
  };
  const Vec2 start = corner();
  change(camera, {{"position", Vec3(5)}});
  CHECK(corner() == start);
  change(label, {{"position", Vec3(10, 20, 0)}});
  change(window, {{"anchor", Vec2(0.5F)}});
  CHECK(corner() == start + Vec2(320 + 20, 240 + 40));
}

}  // namespace hangar
