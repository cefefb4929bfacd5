#include "parkan/model/model.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

#include "fixtures.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "parkan/model/control_points.hpp"
#include "parkan/model/model_writer.hpp"

namespace hangar::parkan {
namespace {

using Streams = std::map<std::uint32_t, Buffer>;

Buffer key(Vec3 translation, float frame, glm::ivec4 wxyz) {
  ByteWriter writer;
  writer.vec3(translation);
  writer.f32(frame);
  for (int part = 0; part < 4; ++part) writer.u16(wxyz[part]);
  return writer.finish();
}

Buffer joint(int parent, int firstCell, int lastKey) {
  ByteWriter writer;
  for (const int field : {0, parent, firstCell, lastKey}) writer.u16(field);
  return writer.finish() + Buffer(30, std::byte{0xFF});
}

Buffer restKey() { return key({}, 0, {32767, 0, 0, 0}); }

/// A model of one empty node, with `streams` in place of its own.
Result<Mesh> modelOf(Streams streams, std::uint32_t frames = 1) {
  streams.merge(
      Streams{{1, joint(-1, -1, 0)}, {2, Buffer(140)}, {3, {}}, {6, {}}, {8, restKey()}, {13, {}}});
  std::vector<NresItem> items;
  for (const auto& [type, bytes] : streams) items.push_back({type, "test", {0, frames, 38}, bytes});
  return readModel(must(writeNres(items)));
}

/// Node 1 follows three keys, at frames 0, 2 and 5.
Mesh animated() {
  return must(modelOf({{1, joint(-1, -1, 3) + joint(0, 0, 2)},
                       {8, restKey() + key({4, 0, 0}, 2, {23170, 0, 0, 23170}) +
                               key({4, 6, 0}, 5, {0, 0, 0, 32767}) + restKey()},
                       {19, hex("00 00 00 00 01 00 01 00 01 00 02 00")}},
                      6));
}

std::vector<Mat4> blended(const Mesh& model, model::FrameBlend frames) {
  std::vector<Mat4> matrices(model.nodes.size());
  poseOnTimeline(model, frames, matrices);
  return matrices;
}

std::vector<Vertex> triangleAt(Vec3 at) {
  return {
      {at, kUp, {0, 0}}, {at + kRight, kUp, {1.5F, 0}}, {at + kForward, kUp, {0, 40}, {0.5F, 1}}};
}

/// Uses what the reader promises, so that a broken promise trips an assertion or a sanitizer.
bool drawsFinitely(const Mesh& model) {
  const Box bound = boundOfAllFrames(model);
  const Box drawn = model::boxOf({model, poseAt(model, 1.5F)});
  return drawn.empty() || std::isfinite(glm::length(drawn.size()) + glm::length(bound.size()));
}

TEST_CASE("Vertices have unit normals and unsigned coordinates") {
  const Mesh model = must(modelOf({{3, Buffer(24)},
                                   {4, hex("00 A6 5A 00 00 00 00 00")},
                                   {5, hex("00 06 00 01 00 80 00 00")},
                                   {18, hex("00 02 00 04 00 00 00 00")}}));
  CHECK(near(model.vertices.at(0).normal, {0, -0.7071F, 0.7071F}));
  CHECK(model.vertices.at(0).uv == Vec2(1.5F, 0.25F));
  CHECK(model.vertices.at(0).secondUv == Vec2(0.5F, 1));
  CHECK(model.vertices.at(1).normal == kUp);
  CHECK(model.vertices.at(1).uv == Vec2(32, 0));
}

TEST_CASE("A batch's indices come with its base vertex added") {
  const Mesh model =
      must(modelOf({{3, Buffer(124 * 12UZ)},
                    {6, Buffer(600) + hex("00 00 01 00 02 00 00 00 02 00 03 00")},
                    {13, hex("00 20 00 00 05 00 FF FF 06 00 2C 01 00 00 04 00 78 00 00 00")}}));
  const Batch& batch = model.batches.at(0);
  CHECK(batch.flags == Batch::kLightmapped);
  CHECK(batch.material == 5);
  CHECK(batch.lightmap == std::uint8_t{0});
  CHECK(std::ranges::equal(model.indicesOf(batch), std::array{120U, 121U, 122U, 120U, 122U, 123U}));
}

TEST_CASE("A node draws the slot of its state and view") {
  const Buffer inner = hex("01 00 00 00 FF FF 03 00 07 00 08 00 FF FF FF FF FF FF 09 00") +
                       Buffer(18, std::byte{0xFF});
  const Mesh model = must(modelOf({{1, joint(5, -1, 0) + inner},
                                   {2, Buffer(140 + 10 * 68)},
                                   {8, restKey() + restKey() + restKey() + restKey()},
                                   {9, Buffer(32) + bufferOf("i20_m1o1") + Buffer(24)},
                                   {10, hex("00 00 00 00 07 00 00 00 63 65 6E 74 72 61 6C 00")}}));
  const MeshNode& node = model.nodes.at(1);
  CHECK(!model.nodes[0].parent);
  CHECK(node.parent == std::uint16_t{0});
  CHECK(node.flags == 1);
  CHECK(node.lastKey == 3);
  CHECK(node.name == "i20_m1o1");
  CHECK(node.label == "central");
  CHECK(model.slotOf(node, 0, 0) == &model.slots[7]);
  CHECK(model.slotOf(node, 0, 1) == &model.slots[8]);
  CHECK(model.slotOf(node, 1, 0) == &model.slots[9]);

  SECTION("stays on its last state") { CHECK(model.slotOf(node, 2, 0) == &model.slots[9]); }
  SECTION("and never borrows from another view") {
    CHECK(model.slotOf(node, 1, 1) == nullptr);
    CHECK(model.slotOf(node, 0, 2) == nullptr);
    CHECK(model.slotOf(node, 0, 5) == nullptr);
  }
  SECTION("which tells what the model fills") {
    CHECK((model.fillsView(1) && model.fillsState(1)));
    CHECK(!(model.fillsView(2) || model.fillsState(2) || model.fillsState(3)));
  }
}

TEST_CASE("Stored rotations are conjugated and chained through parents") {
  const Buffer turned =
      hex("00 00 80 3F 00 00 00 40 00 00 40 40 00 00 00 00 82 5A 00 00 00 00 82 5A");
  const Mesh model =
      must(modelOf({{1, joint(-1, -1, 0) + joint(0, -1, 1) + joint(1, -1, 2) + joint(-1, -1, 1)},
                    {8, restKey() + turned + key({2, 0, 0}, 0, {23170, 23170, 0, 0})}}));
  const std::vector<Mat4> matrices = poseAt(model, 0.0F);
  CHECK(near(transformPoint(matrices[1], {1, 0, 0}), {1, 1, 3}));
  CHECK(near(transformPoint(glm::inverse(matrices[1]) * matrices[2], {0, 1, 0}), {2, 0, -1}));
  CHECK(near(transformPoint(matrices[2], {0, 1, 0}), {1, 0, 2}));
  SECTION("and a root turns but does not move") {
    CHECK(near(transformPoint(matrices[3], {1, 0, 0}), {0, -1, 0}));
  }
}

TEST_CASE("Keys that are not unit length become rotations") {
  const Mesh model = must(modelOf({{8, key({}, 0, {0, 0, 0, 0}) + key({}, 0, {0, 0, 71, 0}) +
                                           key({}, 0, {-32767, 0, 0, -32767})}}));
  CHECK(near(model.keys.at(0).pose.rotation, kNoRotation));
  CHECK(near(model.keys.at(1).pose.rotation, kNoRotation));
  CHECK(near(model.keys.at(2).pose.rotation * kRight, {0, -1, 0}));
}

TEST_CASE("A pose is sampled between keys, and off the timeline is the last key") {
  struct Sample {
    float frame;
    Vec3 translation;
    Vec3 right;
  };
  const Mesh model = animated();
  CHECK(model.frameCount == 6);
  for (const Sample& sample : {Sample{0, {0, 0, 0}, {1, 0, 0}},
                               {0.5F, {1, 0, 0}, {0.924F, -0.383F, 0}},
                               {1, {2, 0, 0}, {0.707F, -0.707F, 0}},
                               {3, {4, 2, 0}, {-0.5F, -0.866F, 0}},
                               {4.25F, {4, 4.5F, 0}, {-0.924F, -0.383F, 0}},
                               {7, {4, 6, 0}, {-1, 0, 0}},
                               {-1, {4, 6, 0}, {-1, 0, 0}},
                               {std::numeric_limits<float>::quiet_NaN(), {4, 6, 0}, {-1, 0, 0}}}) {
    CAPTURE(sample.frame);
    const Pose pose = poseOf(model, model.nodes[1], sample.frame);
    CHECK(near(pose.translation, sample.translation));
    CHECK(near(pose.rotation * kRight, sample.right, 0.001F));
  }
}

TEST_CASE("Two frames blend by a weight, unless one does not count") {
  const Mesh model = animated();
  const auto at = [&](model::FrameBlend frames) { return blended(model, frames)[1]; };
  CHECK(near(at({0, 2, 0.25F}), poseAt(model, 0.5F)[1]));
  CHECK(near(Vec3(at({0, 5, 0.5F})[3]), {2, 3, 0}));
  CHECK(near(at({2, 5, 0}), poseAt(model, 2.0F)[1]));
  CHECK(near(at({2, 3, 1}), poseAt(model, 3.0F)[1]));
  CHECK(near(at({-1, 3, 0.5F}), poseAt(model, 3.0F)[1]));
  CHECK(near(at({2, -1, 0.5F}), poseAt(model, 2.0F)[1]));
  CHECK(near(at({-1, 3, 0}), Mat4(1)));
}

TEST_CASE("A swing goes the short way, and the bound of all frames holds its arc") {
  const auto turn = [](float degrees) {
    return Pose{{}, glm::angleAxis(glm::radians(degrees), kUp)};
  };
  const Mesh model = must(
      readModel(must(writeModel("arm", {{.keys = {{0, turn(-80)}, {2, turn(80 - 360)}},
                                         .surfaces = {{.corners = triangleAt({10, 0, 0})}}}}))));
  CHECK(near(model::boxOf({model, poseAt(model, 1.0F)}).max.x, 11, 0.001));
  CHECK(boundOfAllFrames(model).max.x >= 11);
  CHECK(boundOfAllFrames(model).max.x < 11.1F);
  CHECK(boundOfAllFrames(must(modelOf({}))).empty());
}

TEST_CASE("A written model reads back the same") {
  const Pose bent{{1, 2, 3}, glm::angleAxis(1.0F, kRight)};
  const Mesh model = must(readModel(must(writeModel(
      "test", {{.name = "root", .surfaces = {{.state = 1, .view = 2, .corners = triangleAt({})}}},
               {.name = "Рука",
                .label = "central",
                .flags = 0x40,
                .parent = 0,
                .keys = {{0, {}}, {4, bent}},
                .surfaces = {{.material = 3, .lightmap = 1, .corners = triangleAt({5, 0, 0})},
                             {.flags = Batch::kPortal, .corners = triangleAt({9, 0, 0})}}}}))));
  REQUIRE(model.nodes.size() == 2);
  const MeshNode& arm = model.nodes[1];
  CHECK((arm.name == "Рука" && arm.label == "central" && arm.flags == 0x40));
  CHECK(model.frameCount == 5);
  CHECK(near(poseOf(model, arm, 4).rotation, bent.rotation));
  CHECK(near(poseOf(model, arm, 1).translation, bent.translation / 4.0F));
  CHECK(model.slotOf(model.nodes[0], 1, 2) != nullptr);

  const Slot* slot = model.slotOf(arm, 0, 0);
  REQUIRE(slot != nullptr);
  CHECK(slot->box == Box{{5, 0, 0}, {10, 1, 0}});
  const Batch& batch = model.batchesOf(*slot).front();
  CHECK((batch.material == 3 && batch.lightmap == 1 && batch.flags == Batch::kLightmapped));
  const Vertex& vertex = model.vertices[model.indicesOf(batch)[2]];
  CHECK((vertex.position == Vec3(5, 1, 0) && vertex.uv == Vec2(0, 40) &&
         vertex.secondUv == Vec2(0.5F, 1)));
  CHECK(model.triangleCount() == 1);
}

TEST_CASE("A written model has the streams of a retail one") {
  const Vertex a{{0, 0, 0}}, b{{1, 0, 0}}, c{{1, 1, 0}}, d{{0, 1, 0}};
  const Buffer file = must(writeModel("quad", {{.surfaces = {{.corners = {a, b, c, a, c, d}}}}}));
  const NresArchive archive = must(readNres(file));
  CHECK(std::ranges::equal(archive.entries,
                           std::array{1U, 2U, 3U, 4U, 5U, 15U, 13U, 6U, 7U, 8U, 19U, 9U, 10U, 17U},
                           {}, &NresEntry::type));
  CHECK(archive.find(3)->attributes == Attributes{4, 0, 12});
  CHECK(archive.find(8)->attributes == Attributes{1, 0, 4});
  CHECK(archive.find(19)->attributes == Attributes{0, 1, 2});
  CHECK(std::ranges::equal(must(archive.payload(*archive.find(7))),
                           hex("00 00 FF FF FF FF 01 00 00 00 00 00 FF 7F 0F 00 "
                               "00 00 00 00 FF FF FF FF 00 00 00 00 FF 7F 3E 00")));
}

TEST_CASE("A model that the format cannot hold is not written") {
  const auto fault = [](const NodeSource& node) { return faultOf(writeModel("test", {node})); };
  CHECK(fault({.parent = 0}) == Fault::BadRequest);
  CHECK(fault({.keys = {PoseKey{1}}}) == Fault::BadRequest);
  CHECK(fault({.keys = {PoseKey{0}, PoseKey{0.5F}}}) == Fault::BadRequest);
  CHECK(fault({.surfaces = {{.view = 5}}}) == Fault::BadRequest);
  CHECK(fault({.surfaces = {{.corners = std::vector<Vertex>(4)}}}) == Fault::BadRequest);
  CHECK(fault({.surfaces = {{.corners = std::vector(3, Vertex{.uv = {-1, 0}})}}}) ==
        Fault::BadRequest);
  CHECK(fault({.keys = {PoseKey{0}, PoseKey{65'535}}}) == Fault::OverLimit);
}

TEST_CASE("A model that contradicts itself is refused") {
  const Buffer notANumber = hex("00 00 C0 7F") + Buffer(8);
  CHECK(faultOf(modelOf({{3, notANumber}})) == Fault::Damaged);
  CHECK(faultOf(modelOf({{8, notANumber + Buffer(12)}})) == Fault::Damaged);
  CHECK(faultOf(modelOf({{1, {}}})) == Fault::Damaged);
  CHECK(faultOf(modelOf({{1, joint(-1, -1, 1)}})) == Fault::Damaged);
  CHECK(faultOf(modelOf({{1, joint(-1, 0, 0)}, {19, Buffer(4)}}, 0xFFFFFFFF)) == Fault::Damaged);
  CHECK(faultOf(modelOf({{2, Buffer(146) + hex("01") + Buffer(61)}})) == Fault::Damaged);
  const Buffer wrappingBase = hex("00 00 00 00 00 FF FF FF 03 00 00 00 00 00 01 00 FF FF FF FF");
  CHECK(faultOf(modelOf({{3, Buffer(12)}, {6, hex("01 00 01 00 01 00")}, {13, wrappingBase}})) ==
        Fault::Damaged);
}

TEST_CASE("A model cut anywhere is refused, or has lost nothing that it draws") {
  const Buffer file = resource("system.rlb:odd_keys.msh").bytes;
  CHECK(acceptedCuts(file, [](Bytes cut) { return readModel(cut).has_value(); }) == 0);

  const Mesh whole = must(readModel(file));
  const Box box = model::boxOf({whole, poseAt(whole, 1.5F)});
  const std::vector<NresItem> streams = must(must(readNres(file)).items());
  for (std::size_t index = 0; index < streams.size(); ++index) {
    CAPTURE(streams[index].type);
    const int accepted = acceptedCuts(streams[index].payload, [&](Bytes cut) {
      std::vector<NresItem> items = streams;
      items[index].payload = cut;
      const Result<Mesh> model = readModel(must(writeNres(items)));
      // Nothing refers to the last nodes, so nothing can miss them.
      if (model && model->nodes.size() < whole.nodes.size()) return drawsFinitely(*model);
      if (model) CHECK(model::boxOf({*model, poseAt(*model, 1.5F)}) == box);
      return model.has_value();
    });
    if (std::ranges::contains(std::array{2U, 3U, 6U, 8U, 13U, 19U}, streams[index].type))
      CHECK(accepted == 0);
  }
}

TEST_CASE("A model with any one byte ruined is refused or safe to draw") {
  const Buffer file = resource("system.rlb:odd_keys.msh").bytes;
  int refused = 0;
  int unsafe = 0;
  for (std::size_t offset = 0; offset < file.size(); ++offset) {
    const Result<Mesh> model = readModel(patched(file, offset, {~file[offset]}));
    refused += int{!model};
    unsafe += int{model && !drawsFinitely(*model)};
  }
  CHECK(refused > 0);
  CHECK(unsafe == 0);
}

TEST_CASE("A control point keeps the length of its direction") {
  const Buffer stored =
      hex("01 00 00 00 00 00 00 00 02 00 00 00 02 00 00 00 00 00 00 00 00 00 C0 3F "
          "00 00 00 00 00 00 00 00 00 00 80 40 00 00 00 00") +
      bufferOf("Dir_1") + Buffer(27);
  const std::vector<ControlPoint> points = must(readControlPoints(stored));
  REQUIRE(points == std::vector<ControlPoint>{{"Dir_1", 0, 2, 2, {0, 1.5F, 0}, {0, 4, 0}}});
  CHECK(must(writeControlPoints(points)) == stored);
  CHECK(acceptedCuts(stored, [](Bytes cut) { return readControlPoints(cut).has_value(); }) == 0);

  const Mat4 raised = glm::translate(Mat4(1), kUp);
  const Mat4 turned = glm::rotate(raised, glm::radians(90.0F), kUp);
  const Ray placed = placeControlPoint(points[0], std::array{raised, raised, turned});
  CHECK(near(placed.origin, {-1.5F, 0, 1}));
  CHECK(near(placed.direction, {-4, 0, 0}));
  SECTION("and goes on node 0 if its own is not there") {
    CHECK(near(placeControlPoint(points[0], std::array{raised, turned}).origin, {0, 1.5F, 1}));
  }
}

}  // namespace
}  // namespace hangar::parkan
