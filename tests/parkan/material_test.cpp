#include "parkan/surface/material.hpp"

#include <limits>
#include <set>

#include "fixtures.hpp"
#include "parkan/model/wear.hpp"

namespace hangar::parkan {
namespace {

Result<Wear> wearOf(std::string_view saved) { return readWear(bytesOf(saved)); }

Buffer onePhase() {
  return hex(
      "01 00 01 00 FF FF 00 00 80 3F 00 00 00 00 DC 14 14 64 00 00 00 00 00 00 00 00 00 00 00 00 "
      "00 01 "
      "53 55 4E 34 2E 30 00 00 00 00 00 00 00 00 00 00 08 00 00 00 01 00 00 00 32 00 00 00");
}

/// The numbers of the game's `HLP_RAY_R`.
model::Material ray(TrackMode mode) {
  const auto phase = [](Vec3 ambient, int cell) {
    return model::Phase{.colours = {.ambient = ambient / 255.0F, .diffuse = Vec3(cell)},
                        .cell = cell};
  };
  return {.phases = {phase({220, 20, 20}, 0), phase({240, 0, 25}, 1), phase({255, 185, 125}, 2)},
          .tracks = {{mode, Track::kAmbient, {{0, 50}, {1, 100}, {2, 150}, {1, 200}}}}};
}

bool shows(const model::Look& look, std::size_t phase, Vec3 ambient) {
  return look.phase == phase && near(look.colours.ambient * 255.0F, ambient, 0.01F);
}

TEST_CASE("A wear is written as the game has it") {
  const std::string_view land = "4\r\n0 B_S0\r\n1 L04\r\n2 L02\r\n3 L00\r\n";
  const Wear ground{{"B_S0", "L04", "L02", "L00"}};
  CHECK(must(wearOf(land)) == ground);
  CHECK(must(writeWear(ground)) == bufferOf(land));
  CHECK(must(writeWear({{"B_PG4", "R_NP13"}, {"fr_l_bunker_00.0"}})) ==
        bufferOf("2\r\n0 B_PG4\r\n1 R_NP13\r\n\r\nLIGHTMAPS\r\n1\r\n0 fr_l_bunker_00.0\r\n"));
  CHECK(faultOf(writeWear({})) == Fault::BadRequest);
  CHECK(faultOf(writeWear({{"two words"}})) == Fault::BadRequest);
}

TEST_CASE("A wear reads the same however it was saved") {
  const Wear wear{{"A", "Б"}, {"map.0"}};
  CHECK(must(wearOf("2\n0 A\n1 \xC1\n\nLIGHTMAPS\n1\n0 map.0\n")) == wear);
  CHECK(must(wearOf("\xEF\xBB\xBF 2 \r9\tA  \r7\tБ\rlightmaps\r1\r0 map.0")) == wear);
  CHECK(must(readWear(must(writeWear(wear)) + Buffer(1) + bufferOf("junk"))) == wear);
  const std::u16string_view wide = u"\uFEFF2\r\n0 A\r\n1 Б\r\n\r\nLIGHTMAPS\r\n1\r\n0 map.0";
  CHECK(must(readWear(std::as_bytes(std::span(wide)))) == wear);
}

TEST_CASE("A damaged wear says what is wrong") {
  CHECK(wearOf("2000000000\n0 A\n").error().cause == "it ends after 1 of its 2000000000 materials");
  CHECK(faultOf(wearOf("<html>")) == Fault::Damaged);
  CHECK(faultOf(wearOf("2\nA\nB\n0 C")) == Fault::Damaged);
  CHECK(faultOf(wearOf("1\n0 A\nLIGHTMAPS\n")) == Fault::CutOff);
  // Text has no length field: the two cuts inside the last line end lose nothing.
  CHECK(acceptedCuts(bytesOf("2\r\n0 A\r\n1 B\r\n"),
                     [](Bytes cut) { return readWear(cut).has_value(); }) == 2);
}

TEST_CASE("A material gives its phases and tracks") {
  const Material material = must(readMaterial(onePhase(), {0, 6}));
  REQUIRE(material.phases.size() == 1);
  const Phase& phase = material.phases[0];
  CHECK(near(phase.colours.ambient * 255.0F, {220, 20, 20}));
  CHECK(phase.colours.opacity == 1);
  CHECK(phase.cell == 1);
  CHECK(phase.texture == "SUN4.0");
  CHECK(material.tracks == std::vector<Track>{{TrackMode::Loop, Track::kAmbient, {{0, 50}}}});
  CHECK(must(writeMaterial(material)) == onePhase());
}

TEST_CASE("The blend class is in the entry's first attribute") {
  const auto blend = [](std::uint32_t flags) { return Material{.flags = flags}.blend(); };
  CHECK(blend(2) == Blend::Opaque);
  CHECK(blend(5) == Blend::SeeThrough);
  CHECK(blend(8) == Blend::Additive);
  CHECK(blend(12) == Blend::Multiply);
  CHECK(blend(16) == Blend::DoubleMultiply);
  CHECK(blend(20) == Blend::Opaque);
}

TEST_CASE("A damaged material is refused") {
  for (const char* name : {"VERSION0", "VERSION2", "VERSION3", "TRACK_LOOP", "R_LBL_01"}) {
    const Resource stored = resource(text("Material.lib:{}", name));
    CHECK(acceptedCuts(stored.bytes, [&](Bytes cut) {
            return readMaterial(cut, stored.attributes).has_value();
          }) == 0);
  }
  CHECK(faultOf(readMaterial(patched(onePhase(), 54, hex("01")), {0, 6})) == Fault::Damaged);
  CHECK(faultOf(readMaterial(Buffer(14), {0, 6})) == Fault::Damaged);
}

TEST_CASE("A material that the game cannot load is not written") {
  CHECK(faultOf(writeMaterial({})) == Fault::BadRequest);
  CHECK(faultOf(writeMaterial({.phases = {{.texture = "SEVENTEEN_CHARS.0"}}})) ==
        Fault::BadRequest);
  CHECK(faultOf(writeMaterial({.phases = {{.cell = 128}}})) == Fault::BadRequest);
  CHECK(faultOf(writeMaterial({.phases = {Phase{}}, .tracks = std::vector<Track>(20)})) ==
        Fault::BadRequest);
}

TEST_CASE("A track moves its masked colours towards the next key") {
  const model::Material loop = ray(TrackMode::Loop);
  CHECK(shows(lookAt(loop, 0, 10), 0, {224, 16, 21}));
  CHECK(shows(lookAt(loop, 0, 210), 0, {224, 16, 21}));
  CHECK(shows(lookAt(loop, 0, 120), 2, {249, 111, 85}));
  CHECK(shows(lookAt(loop, 0, 190), 1, {224, 16, 21}));
  CHECK(lookAt(loop, 0, 120).colours.diffuse == Vec3(2));
  CHECK(shows(lookAt(ray(TrackMode::PingPong), 0, 210), 1, {224, 16, 21}));
  CHECK(shows(lookAt(ray(TrackMode::PingPong), 0, 200), 0, {220, 20, 20}));
  CHECK(shows(lookAt(ray(TrackMode::Once), 0, 210), 1, {240, 0, 25}));
}

TEST_CASE("A fraction drives a track, and one outside 0 to 1 counts as half") {
  const model::Material material = ray(TrackMode::Once);
  CHECK(shows(lookAtFraction(material, 0, 0.6F), 2, {249, 111, 85}));
  CHECK(shows(lookAtFraction(material, 0, 1), 0, {220, 20, 20}));
  CHECK(shows(lookAtFraction(material, 0, -0.1F), 2, {255, 185, 125}));
  CHECK(shows(lookAtFraction(material, 0, 7), 2, {255, 185, 125}));
}

TEST_CASE("The random mode is repeatable, and varies with time and seed") {
  const model::Material material = ray(TrackMode::Random);
  std::set<std::size_t> overTime;
  std::set<std::size_t> overSeeds;
  for (std::uint32_t step = 0; step < 40; ++step) {
    CHECK(lookAt(material, 0, step, 7).colours == lookAt(material, 0, step + 0.5, 7).colours);
    overTime.insert(lookAt(material, 0, step).phase);
    overSeeds.insert(lookAt(material, 0, 0, step).phase);
  }
  CHECK(overTime.size() == 3);
  CHECK(overSeeds.size() == 3);
}

TEST_CASE("Any time and any track give a look") {
  model::Material material = ray(TrackMode::Loop);
  CHECK(isAnimated(material));
  CHECK(shows(lookAt(material, 0, -5), 0, {220, 20, 20}));
  CHECK(shows(lookAt(material, 0, std::numeric_limits<double>::quiet_NaN()), 0, {220, 20, 20}));
  CHECK(lookAt(material, 3, 120).phase == 0);

  material.tracks[0].keys = {{2, 0}, {1, 0}};
  CHECK(!isAnimated(material));
  CHECK(lookAt(material, 0, 120).phase == 2);
  material.tracks[0].keys.clear();
  CHECK(lookAt(material, 0, 120).phase == 0);
}

}  // namespace
}  // namespace hangar::parkan
