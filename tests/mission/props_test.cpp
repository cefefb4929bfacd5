#include <catch2/catch_approx.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "assets/ref.hpp"
#include "assets/types/rig.hpp"
#include "editor/assets/modding.hpp"
#include "editor/scenery/conversion.hpp"
#include "mission_fixture.hpp"
#include "model/shape.hpp"
#include "parkan/unit/build.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

struct PropFixture : MissionFixture {
  void put(const std::string& path, Bytes bytes) {
    host.dropped.drop(engine.library(),
                      {host.dropped.inMemory(path, Buffer(bytes.begin(), bytes.end()))});
  }

  /// A sheet of `side` by `side` squares with a ripple, whose picture would repeat from -50 on.
  std::string importSheet(int side) {
    std::string file;
    for (int y = 0; y <= side; ++y) {
      for (int x = 0; x <= side; ++x)
        file += text("v {} {} {}\nvt {} {}\n", x, (x * y) % 3, y, x - 50, y);
    }
    for (int corner = 1; corner <= side * (side + 1); ++corner) {
      if (corner % (side + 1) != 0)
        file += text("f {0}/{0} {1}/{1} {2}/{2} {3}/{3}\n", corner, corner + side + 1,
                     corner + side + 2, corner + 1);
    }
    const Bytes bytes = bytesOf(file);
    const auto content = std::make_shared<const assets::Content>(
        "sheet", bytes.size(), 0, std::make_shared<const Buffer>(bytes.begin(), bytes.end()));
    engine.library().exchangeFiles(
        {{"@project/sheet.obj", assets::OwnFile{"@project/sheet.obj", content}}});
    host.settle(engine);
    return "@project/sheet.obj";
  }

  NodeId place(const std::string& ref, Json props) {
    props["asset"] = ref;
    const NodeId made = call("scene.add", "Model", props);
    host.settle(engine);
    return made;
  }
};

TEST_CASE_METHOD(PropFixture,
                 "An imported model is exported as scenery, and stands where it stood") {
  const std::string ref = importSheet(4);
  const std::vector<NodeId> nodes{
      place(ref,
            {{"position", {50, 60, 12}}, {"scale", {2, 2, 2}}, {"rotation", {0, 0, 0.6, 0.8}}}),
      place(ref, {{"position", {70, 60, 12}}}),
      place(ref, {{"position", {90, 60, 12}}, {"scale", {-1, 3, 1}}})};
  std::vector<Box> boxes;
  boxes.reserve(nodes.size());
  for (const NodeId each : nodes) boxes.push_back(boundsOf(*editor.scene().node(each)));
  CHECK(problemsOf(nodes[0]).empty());

  const Members members = zipOf(*this);
  const auto objects = parkan::readMission(members.at(kMission))->objects;
  REQUIRE(objects.size() == expected.objects.size() + 3);
  const std::span added = std::span(objects).last(3);
  CHECK((added[0].resource == added[1].resource && added[0].resource != added[2].resource));
  CHECK(added[2].scale == Vec3(added[2].scale.x));

  for (const auto& [path, bytes] : members) put(path, bytes);
  call("mission.open", kMission);
  host.settle(engine);
  for (std::size_t index = 0; index < 3; ++index) {
    const NodeId reopened = object(expected.objects.size() + index);
    CHECK(problemsOf(reopened).empty());
    const Box box = boundsOf(*editor.scene().node(reopened));
    CHECK((near(box.min, boxes[index].min, 0.05F) && near(box.max, boxes[index].max, 0.05F)));
    CHECK(node(reopened).item()->model->materials.at(0)->value->textures.at(0)->state ==
          assets::State::Ready);
  }
}

TEST_CASE_METHOD(PropFixture, "One of the game's own models is exported by its prototype") {
  host.settle(engine);
  const MissionObject& rock = node(object(first(ObjectKind::Rock)));
  place(rock.design()->parts.at(0)->mesh, {{"position", {50, 60, 12}}});
  const Members members = zipOf(*this);
  CHECK(members.size() == 2);
  CHECK(equalIgnoringCase(parkan::readMission(members.at(kMission))->objects.back().resource,
                          rock.record().get().resource));
}

TEST_CASE_METHOD(PropFixture, "A model that the format cannot hold is simplified, and says so") {
  const auto model = engine.library().model(importSheet(184));
  host.settle(engine);
  REQUIRE(model->value->data.triangleCount() > 65'535);
  GameFiles game;
  const Conversion made = convertToScenery(*model->value, "sheet", Mat3(1), game).value();
  const model::Mesh& mesh = made.result->value->data;
  CHECK((mesh.triangleCount() <= 65'535 && mesh.triangleCount() > 30'000));
  CHECK(
      near(model::restingBoxOf(mesh).size(), model::restingBoxOf(model->value->data).size(), 0.5F));
  CHECK(std::ranges::any_of(made.losses,
                            [](const std::string& loss) { return loss.contains("simplified"); }));
}

TEST_CASE_METHOD(PropFixture,
                 "A gun takes the shape of a model, and keeps its mass and its place") {
  host.dropped.mountDemo(engine.library());
  const std::string part =
      GENERATE("@demo/objects.rlb:e_gun_lc_gatling", "@demo/objects.rlb:e_tur_lt_cupola");
  const auto rover = engine.library().unit("@demo/UNITS/UNITS/BATTLE/rover.dat");
  const auto alone = engine.library().unit(part);
  const auto mass = [&] {
    const auto read = engine.library().part(part);
    host.settle(engine);
    float sum = 0;
    for (const parkan::Part::Node& node : read->value->nodes)
      sum += node.density * node.bulk.volume;
    return sum;
  };
  const float before = mass();
  const auto old = rover->value;
  const Box room = model::restingBoxOf(alone->value->data);

  call("units.reshape", part, importSheet(4));
  CHECK(mass() == Catch::Approx(before).epsilon(1e-4));
  CHECK(alone->value->data.triangleCount() == 32);
  CHECK(alone->value->data.triangleCount(0, 3) == 32);
  const Box box = model::restingBoxOf(alone->value->data);
  CHECK(glm::distance(Vec2(box.centre()), Vec2(room.centre())) < 0.05F);
  CHECK(glm::length(box.size()) < 2 * glm::length(room.size()));
  CHECK(rover->value->data.triangleCount() < old->data.triangleCount());
  CHECK(rover->value->data.nodes.size() == old->data.nodes.size());
  CHECK(rover->value->rig->value->swivels.size() == 3);

  editor.history().undo();
  host.settle(engine);
  CHECK(engine.library().mods().empty());
  CHECK_THAT(refusal("units.reshape", "@demo/objects.rlb:r_l_legs", "@project/sheet.obj"),
             ContainsSubstring("only a gun or a turret"));
}

TEST_CASE_METHOD(MissionFixture, "A mission's zip has the archives that the user has changed") {
  const std::string ref = engine.library().list(assets::Kind::Wear).back().ref;
  REQUIRE(assets::fileOf(ref) != ref);
  REQUIRE(removeEntry(editor, ref));
  const Members members = zipOf(*this);
  CHECK(members.size() == 3);
  CHECK(parkan::readNres(members.at(std::string(assets::fileOf(ref))))->find(assets::leafOf(ref)) ==
        nullptr);
  CHECK_THAT(lastNotice(), Catch::Matchers::Matches(".*It replaces .*, " +
                                                    std::string(assets::fileOf(ref)) + "\\..*"));
}

TEST_CASE_METHOD(
    MissionFixture,
    "The units of a prefab's instances are exported, each with an owner and an id of its own") {
  editor.selection().set({object(hero())});
  const Json prefab = call("prefab.make");
  call("scene.add", "Prefab", Json{{"asset", prefab}});
  const parkan::Mission written = parkan::readMission(exported()).value();
  REQUIRE(written.objects.size() == expected.objects.size() + 1);
  CHECK(written.objects.back().owner == 0);
  CHECK(written.objects.back().id == nextNumber());
}

}  // namespace
}  // namespace hangar
