#include <numbers>

#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "scene/fixture.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

const Quat kQuarterTurn = glm::angleAxis(std::numbers::pi_v<float> / 2, kUp);

Vec3 placeOf(const Spatial& node) { return node.world()[3]; }

}  // namespace

TEST_CASE_METHOD(SceneFixture, "A scene provides itself") {
  const Node& node = put<Spatial>(put<Spatial>(root));
  CHECK(node.context<Scene>() == &scene);
}

TEST_CASE_METHOD(SceneFixture, "A node keeps its id, and no other node gets it") {
  const NodePtr first = put<Spatial>(root).detach();
  Node& second = put<Spatial>(root);
  CHECK(scene.node(1) == nullptr);
  CHECK(second.id() == 2);

  second.add(first);
  CHECK(scene.node(1) == first.get());
  root.add(clone(second));
  CHECK(root.children()[1]->id() == 3);
  CHECK(scene.nodeCount() == 4);
}

TEST_CASE_METHOD(SceneFixture, "A scene says when a node cannot be added") {
  Node& top = put<Spatial>(root);
  Node* bottom = &top;
  while (bottom->depth() < limits::kTreeDepth) bottom = &put<Spatial>(*bottom);
  CHECK(scene.canAdd(*make<Spatial>(), *bottom->parent()));
  CHECK(scene.canAdd(*make<Spatial>(), *bottom).error().fault == Fault::OverLimit);
  CHECK(scene.canAdd(top, *bottom).error().cause == "a node cannot be put inside itself");
}

TEST_CASE_METHOD(SceneFixture, "A node's place in the world") {
  auto& parent = put<Spatial>(
      root, "", {{"position", Vec3(10, 0, 0)}, {"rotation", kQuarterTurn}, {"scale", Vec3(2)}});
  auto& child = put<Primitive>(put<Font>(parent), "", {{"position", Vec3(1, 0, 0)}});

  SECTION("is scaled, turned and moved by the nearest spatial node above") {
    CHECK(near(placeOf(child), {10, 2, 0}));
    CHECK(near(child.worldRotation(), kQuarterTurn));
  }
  SECTION("follows changes to both, and so does what is drawn") {
    change(parent, {{"position", Vec3(0, 0, 5)}});
    change(child, {{"position", Vec3(0, 1, 0)}});
    CHECK(near(placeOf(child), {-2, 0, 5}));
    CHECK(near(scene.drawItems().bounds()[0].centre, {-2, 0, 5}));
  }
  SECTION("follows a move to another parent") {
    root.add(child.shared_from_this());
    CHECK(near(placeOf(child), {1, 0, 0}));
  }
  SECTION("does not depend on the length of a quaternion") {
    change(parent, {{"rotation", kQuarterTurn * 3.0F}});
    CHECK(near(placeOf(child), {10, 2, 0}));
  }
  SECTION("starts afresh below window coordinates") {
    const auto& label =
        put<Text>(put<WindowCoordinates>(parent), "", {{"position", Vec3(3, 4, 0)}});
    CHECK(near(placeOf(label), {3, 4, 0}));
  }
  SECTION("stays when a part of a new transform is refused") {
    CHECK_FALSE(child.setLocal({.position = Vec3(5), .scale = Vec3(1e20F)}));
    CHECK(near(placeOf(child), {10, 2, 0}));
  }
}

TEST_CASE_METHOD(SceneFixture, "Hiding and locking reach everything below") {
  auto& parent = put<Spatial>(root);
  const auto& child = put<Primitive>(parent, "", {{"layer", 2}});
  CHECK(child.item()->layer == 4);
  change(parent, {{"visible", false}, {"locked", true}});
  CHECK(child.item()->layer == 0);
  CHECK(child.locked());
}

TEST_CASE_METHOD(SceneFixture, "A still scene stays at its revision") {
  auto& box = put<Primitive>(root);
  scene.beforeRender();
  const std::uint64_t revision = scene.revision();
  scene.editorUpdate(1);
  scene.beforeRender();
  CHECK(scene.revision() == revision);
  change(box, {{"colour", Vec3(0)}});
  CHECK(scene.revision() > revision);
}

TEST_CASE("A projector converts between the world and pixels") {
  Viewpoint viewpoint{.eye = {0, -10, 0}, .lens = {.fovDegrees = 90}};
  SECTION("in perspective") {}
  SECTION("orthographically") { viewpoint.lens.orthoHeight = 20; }

  // Either way the picture is 20 units high at the origin.
  const Projector projector(viewpoint, {400, 200});
  CHECK(near(projector.pixelOf({0, 0, 0}).value(), {200, 100}));
  CHECK(near(projector.pixelOf({5, 0, 10}).value(), {250, 0}, 0.01F));
  CHECK(near(projector.pixelWidthAt({0, 0, 0}), 0.1));
  CHECK_FALSE(projector.pixelOf({0, -11, 0}));

  const Vec3 point = projector.rayThrough({300, 150}).at(30);
  CHECK(near(projector.pixelOf(point).value(), {300, 150}, 0.01F));
  const Vec4 clip = projector.worldToClip() * Vec4(point, 1);
  CHECK(near(Vec2(clip) / clip.w, {0.5F, -0.5F}));
}

TEST_CASE_METHOD(SceneFixture, "A ray") {
  auto& back = put<Primitive>(root, "", {{"position", Vec3(0, 10, 0)}});
  auto& front = put<Primitive>(root, "", {{"position", Vec3(0, 5, 0)}, {"scale", Vec3(2)}});
  const Ray ray{.origin = {0.1F, 0, 0.2F}};

  SECTION("hits the nearest triangle") {
    const Hit hit = raycast(scene, ray).value();
    CHECK(hit.node == front.id());
    CHECK(near(hit.distance, 4));
    CHECK(near(hit.point, {0.1F, 4, 0.2F}));
    CHECK(near(hit.normal, -kForward));
  }
  SECTION("passes through what is hidden or filtered out") {
    CHECK(raycast(scene, ray, [&](NodeId id) { return id != front.id(); }).value().node ==
          back.id());
    change(front, {{"visible", false}});
    CHECK(raycast(scene, ray).value().node == back.id());
  }
  SECTION("misses the corner of a sphere's box") {
    const Ray corner{.origin = {0.9F, 0, 0.9F}};
    CHECK(raycast(scene, corner));
    change(front, {{"shape", "sphere"}});
    CHECK_FALSE(raycast(scene, corner));
  }
  SECTION("hits a node that is scaled flat") {
    change(front, {{"scale", Vec3(2, 0, 2)}});
    CHECK(near(raycast(scene, ray).value().distance, 5));
  }
}

TEST_CASE_METHOD(SceneFixture, "Bounds go around all that is below a node") {
  auto& group = put<Spatial>(root, "", {{"rotation", kQuarterTurn}});
  CHECK(boundsOf(group).empty());
  put<Primitive>(group, "", {{"scale", Vec3(4, 2, 2)}});
  put<Primitive>(group, "", {{"position", Vec3(10, 0, 0)}});
  CHECK(near(boundsOf(group).min, {-1, -2, -1}));
  CHECK(near(boundsOf(group).max, {1, 10.5F, 1}));
}

TEST_CASE_METHOD(SceneFixture, "A model's bounds are those of the calibration answers") {
  files.dropCalibration(library);
  const Buffer file = readFile(corpusPath("calibration/expected.json"));
  const Json answers = Json::parse(charactersOf(file));
  const Vec3 offset(100, -20, 3);
  const auto corner = [&](const Json& xyz) {
    return offset + Vec3(xyz[0].get<float>(), xyz[1].get<float>(), xyz[2].get<float>());
  };
  int compared = 0;
  for (const Json& answer : answers["models"]) {
    auto& model =
        put<Model>(root, "", {{"asset", answer["model"].get<std::string>()}, {"position", offset}});
    for (const Json& pose : answer["poses"]) {
      if (pose["lod"] == model::kCockpitView || pose["box"].is_null()) continue;
      change(model, {{"frame", pose["frame"].get<float>()},
                     {"state", pose["state"].get<int>()},
                     {"lod", pose["lod"].get<int>()}});
      CAPTURE(model.asset(), pose.dump());
      CHECK(near(boundsOf(model).min, corner(pose["box"]["min"]), 0.005F));
      CHECK(near(boundsOf(model).max, corner(pose["box"]["max"]), 0.005F));
      ++compared;
    }
  }
  CHECK(compared > 50);
}

TEST_CASE_METHOD(SceneFixture, "A missing model is a box until its archive is dropped") {
  const auto& model = put<Model>(root, "", {{"asset", "bases.rlb:format_8888.msh"}});
  const Ray ray{.origin = {3, -20, 2}};
  CHECK(near(boundsOf(model).size(), Vec3(1)));
  CHECK_FALSE(raycast(scene, ray));

  files.dropCalibration(library);
  CHECK(near(boundsOf(model).size(), {8, 0, 8}, 0.005F));
  CHECK(near(raycast(scene, ray).value().point, {3, 0, 2}, 0.005F));
}

TEST_CASE_METHOD(SceneFixture, "A model's frame loops in the full update only") {
  files.dropCalibration(library);
  const auto& model = put<Model>(root, "", {{"asset", "bases.rlb:R_H_02.msh"}});  // Frames 0 to 12.
  scene.editorUpdate(1);
  CHECK(model.frame() == 0);
  scene.update(1);
  CHECK(near(model.frame(), 10));
  scene.update(0.5F);
  CHECK(near(model.frame(), 3));
}

TEST_CASE_METHOD(SceneFixture, "A render configuration that makes no sense changes nothing") {
  RenderConfig config = RenderConfig::standard();
  std::string cause;
  SECTION("a repeated name") {
    config.targets.push_back({.name = "Game"});
    cause = R"(there is already a render target called "Game")";
  }
  SECTION("a viewport with two pipelines") {
    config.pipelines.push_back({.name = "Other", .viewports = {"Game"}});
    cause = R"(viewport "Game" can have only one pipeline)";
  }
  SECTION("a rect outside the display") {
    config.viewports[0].rect.z = 2;
    cause = R"(the rect of viewport "Game" must be four numbers from 0 to 1)";
  }
  SECTION("too many displays") {
    for (int i = 0; i < 32; ++i) config.viewports.push_back({text("{}", i), text("{}", i)});
    cause = "a scene can have at most 32 displays";
  }
  SECTION("too large a target") {
    config.targets[0].size = {8193, 1};
    cause = R"(the sides of render target "Game" must be from 1 to 8,192 pixels)";
  }
  SECTION("too many pixels") {
    config.targets = {{.name = "A", .size = Size(8192)}, {.name = "B", .size = Size(8192)}};
    cause = "a scene's render targets can have at most 128,000,000 pixels in all";
  }
  CHECK(scene.setRenderConfig(config).error().cause == cause);
  CHECK(scene.renderConfig() == RenderConfig::standard());
}

}  // namespace hangar
