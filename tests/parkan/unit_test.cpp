#include <algorithm>
#include <cmath>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "parkan/archive/nres.hpp"
#include "parkan/model/controller.hpp"
#include "parkan/unit/fitting.hpp"
#include "parkan/unit/gait.hpp"
#include "parkan/unit/rating.hpp"

namespace hangar::parkan {
namespace {

using Catch::Approx;
using Kind = Device::Kind;

Part innerPart(const std::string& name, const Device& device, float damage = 0) {
  return {.name = name, .type = kInnerPartType, .devices = {device}, .damages = {damage}};
}

/// The figures of `R_B_02` that the public projects give, with its default parts.
struct LargeFlyer {
  Build build;

  LargeFlyer() {
    fit({.name = "R_B_02",
         .type = kBodyType,
         .nodes = {{}, {.life = 1500, .density = 100, .bulk = {400, 100}}, {.label = "E_TUR_BB"}},
         .devices = {{Kind::Engine, "i_eng_b"},
                     {Kind::Armour, "i_arm_b"},
                     {Kind::Shield, "i_fsh_b"}},
         .damages = {0, 0, 0},
         .topSpeed = 110 / 3.6F,
         .payload = 55'000},
        std::nullopt, -1);
    fit(innerPart("i_eng_b_df", {.kind = Kind::Engine, .mass = 1600, .values = {0.7F}}), 0, 0);
    fit(innerPart("i_arm_b_df", {.kind = Kind::Armour, .values = {17.5F, 0.5073F}}), 0, 1);
    fit(innerPart("i_fsh_b_df", {.kind = Kind::Shield, .mass = 7350, .values = {3500}}), 0, 2);
  }

  std::size_t fit(const Part& part, std::optional<std::size_t> host, std::int32_t mount) {
    build.assembly.components.push_back({{"objects.rlb", part.name}, host, mount});
    build.parts.emplace_back(part);
    return build.parts.size() - 1;
  }

  std::size_t fitTurret() {
    // Its node 0 is discarded, whatever it weighs.
    return fit({.name = "e_tur_bb_01",
                .type = kOuterPartType,
                .nodes = {{.density = 9e5F, .bulk = {1, 1}},
                          {.density = 50, .bulk = {10, 100}},
                          {.label = "universal_br"}},
                .devices = {{.kind = Kind::Deflector, .values = {0.8F}}},
                .damages = {0}},
               0, 2);
  }
};

TEST_CASE_METHOD(LargeFlyer, "A design has the figures that the game's constructor shows") {
  Rating rating = rate(build);
  CHECK(rating.mass == Approx(25'950));
  CHECK(rating.spare == Approx(39'050));
  CHECK(std::round(rating.speed * 3.6F) == 66);
  CHECK(std::round(100 * rating.defence / Rating::kFullDefence) == 12);
  CHECK(rating.offence == 0);
  CHECK(refusalsOf(build) == std::vector<std::string>{"It has no turret."});

  const std::size_t gun =
      fit({.name = "e_gun_bl_15",
           .type = kOuterPartType,
           .nodes = {{}},
           .devices = {{.kind = Kind::Gun, .label = "i_c15_b", .values = {0, 0, 0, 500}}},
           .damages = {100}},
          fitTurret(), 2);
  rating = rate(build);
  CHECK(rating.mass == Approx(25'950 + 5000 + 175));
  CHECK(rating.defence == Approx(1500 / 0.5073 + 0.8 * 3500));
  CHECK(rating.offence == Approx(200));
  CHECK(refusalsOf(build).empty());

  SECTION("ammunition replaces the figures of its gun") {
    fit(innerPart("i_c15_b_df", {.kind = Kind::Gun, .values = {0, 0, 0, 750}}, 225), gun, 0);
    CHECK(rate(build).offence == Approx(300));
  }
  SECTION("a full load is refused, and halves the speed") {
    fit(innerPart("i_c15_b_01", {.kind = Kind::Gun, .mass = 40'000}), gun, 0);
    CHECK(rate(build).speed * 3.6F == Approx(110 * 0.7 / 2));
    CHECK(refusalsOf(build).at(0) == "It has no payload to spare: take off more than 6125 kg.");
  }
  SECTION("a part in the wrong place is refused") {
    fit(innerPart("i_c06_b_df", {.kind = Kind::Gun}), gun, 0);
    CHECK(refusalsOf(build).at(0) == "i_c06_b_df does not fit where it is.");
  }
}

TEST_CASE("A place takes parts by its label") {
  const Place turret{0, 1, true, "e_tur_bb"};
  CHECK(turret.takes("E_TUR_BB_01"));
  CHECK(!turret.takes("e_tur_bt_01"));
  const Place central{1, 1, true, "central_bc"};
  CHECK(central.takes("e_gun_bc_06"));
  CHECK(!central.takes("e_gun_bl_15"));
  const Place universal{1, 1, true, "universal_br"};
  CHECK(universal.takes("e_gun_bc_06"));
  CHECK(universal.takes("e_gun_bl_15"));
  CHECK(!universal.takes("e_gun_bs_01"));
  CHECK(!universal.takes("e_gun_mc_06"));
  CHECK(Place{1, 0, false, "i_c15_b"}.takes("i_c15_b_df"));
  CHECK(!Place{1, 0, false, ""}.takes("i_c15_b_df"));
}

TEST_CASE_METHOD(LargeFlyer, "A fitted part brings its defaults, in the constructor's order") {
  const Research research{{{"e_tur_bb_02", {"Штаб", "4L2", 1, 2, 5}}}};
  const Stock stock{
      research, [](const std::string& name) { return name == "i_rdr_b_df" ? "I_RDR_B_df" : ""; }};
  const Part turret{
      .name = "e_tur_bb_02",
      .type = kOuterPartType,
      .devices = {{Kind::Turret}, {Kind::Radar, "i_rdr_b"}, {Kind::Deflector, "i_def_b"}}};
  const Assembly made = withPart(build, placesOf(build).front(), turret, stock);
  CHECK(roleOf(made.typeWord) == "mobile HQ");
  REQUIRE(made.components.size() == 6);
  CHECK(made.components[4].title == "Штаб (4L2)");
  CHECK(made.components[4].mount == 2);
  CHECK(made.components[5].prototype.name == "I_RDR_B_df");
  CHECK(made.components[5].parent == 4U);
  CHECK(made.components[5].mount == 1);

  fitTurret();
  build.assembly.components.erase(build.assembly.components.begin() + 2);
  build.parts.erase(build.parts.begin() + 2);
  REQUIRE(placesOf(build).at(3).label == "i_arm_b");
  const Assembly armoured =
      withPart(build, placesOf(build).at(3), innerPart("i_arm_b_01", {}), stock);
  CHECK(armoured.components[2].prototype.name == "i_arm_b_01");
  CHECK(withoutPart(build, placesOf(build).front()).components.size() == 3);
}

TEST_CASE("A gait is the cheapest loop through the anchor that holds the speed") {
  constexpr float kNo = Mechanism::kNoLink;
  const Mechanism walker{.states = {{.anchor = true},
                                    {.anchor = true, .isLimp = true, .speeds = {1, 6}},
                                    {.anchor = true, .speeds = {1, 6}},
                                    {},
                                    {}},
                         // Each row is the state that is entered.
                         .costs = {1,   kNo, 9,   kNo, kNo,  //
                                   kNo, 1,   0,   kNo, kNo,  //
                                   9,   0,   kNo, 5,   1,    //
                                   kNo, kNo, 1,   kNo, kNo,  //
                                   kNo, kNo, kNo, 1,   kNo}};
  CHECK(anchorFor(walker, 0) == 0U);
  CHECK(anchorFor(walker, 5) == 2U);
  CHECK(anchorFor(walker, 50) == 2U);
  CHECK(!anchorFor({}, 0));
  CHECK(gaitThrough(walker, 0) == std::vector<std::size_t>{0});
  CHECK(gaitThrough(walker, 2) == std::vector<std::size_t>{2, 3, 4});
  CHECK(gaitThrough({.states = {{}, {}}, .costs = {kNo, kNo, 1, kNo}}, 0) ==
        std::vector<std::size_t>{0});
}

TEST_CASE(
    "A controller's states, channels and components are where the public projects found them") {
  Buffer file(128 + 156 + 16 + 4 + 36 + 172);
  const auto put = [&](std::size_t offset, auto value) {
    std::ranges::copy(std::as_bytes(std::span(&value, 1)),
                      file.begin() + static_cast<std::ptrdiff_t>(offset));
  };
  for (const std::size_t count : {0, 4, 8, 12}) put(count, 1);
  put(48, 30.5F);
  put(124, 55'000.0F);
  put(128 + 4, 0x10001);
  put(128 + 20, Vec2(5, 7));
  put(128 + 32, 250.0F);
  put(128 + 36, std::array{Vec3(0, 2, 0), Vec3(0, 8, 0)});
  put(128 + 156 + 4, 0x200);
  put(300, 3.0F);
  put(304, 6);
  put(304 + 4, Vec3(1, 5, 0.5F));
  put(304 + 24, Vec2(0.25F, 6.28F));
  put(304 + 32, 3);
  put(340, 5);
  put(340 + 28, 1600.0F);
  put(340 + 44, Vec4(0.7F, 0, 0, 9));
  ByteWriter writer;
  writer.bytes(file);
  for (const int word : {1, 0, 7}) writer.u32(word);
  writer.bytes(bytesOf("i_eng_b"));
  writer.zeros(1 + 4 * Controller::kHooks);

  const Controller controller = readController(writer.finish()).value();
  const Mechanism& read = controller.mechanism;
  CHECK(controller.velocityLimit.y == 30.5F);
  CHECK(read.payload == 55'000);
  const MotionState& state = read.states.at(0);
  CHECK((state.anchor && state.isLimp && state.milliseconds == 250));
  CHECK((state.frames == Vec2(5, 7) && state.speeds == Vec2(2, 8)));
  CHECK(read.costs == std::vector{3.0F});
  const NodeChannel& channel = read.channels.at(0);
  CHECK((channel.node == 6 && channel.initial == 0.5F && channel.rate == 0.25F &&
         channel.span == 6.28F));
  CHECK(channel.frameAt(0.25F) == 4);
  const Device& device = read.devices.at(0);
  CHECK((device.kind == Kind::Engine && device.mass == 1600 && device.label == "i_eng_b"));
  CHECK((device.values[0] == 0.7F && device.values[3] == 9));
}

TEST_CASE("A research tree names and prices the parts") {
  ByteWriter items;
  items.zeros(40);
  for (const float cost : {1.0F, 2.0F, 30.0F, 45.0F}) items.f32(cost);
  items.u32(1);
  items.u32(2);
  items.zeros(10);
  items.u8(4);
  items.zeros(5);
  const Buffer table = items.finish();
  using namespace std::string_view_literals;
  const Buffer file =
      writeNres(std::array{NresItem{tag("TRF0"), "ResTree", {}, table},
                           NresItem{tag("TRF6"), "ResTree", {}, bytesOf("a\0R_B_02\0"sv)},
                           NresItem{tag("TRF7"), "ResTree", {}, bytesOf("\0L-2f\0"sv)},
                           NresItem{tag("TRF8"), "ResTree", {}, bytesOf("x\0\xD8\xE0\xF0\0"sv)},
                           NresItem{tag("TRFB"), "ResTree", {}, bytesOf("\2\0\1\0\0\0\7\0"sv)}})
          .value();
  const Research research = readResearch(file).value();
  CHECK(research.titleOf("r_b_02") == "Шар (L-2f)");
  CHECK(*research.find("R_B_02") == Research::Item{"Шар", "L-2f", 30, 45, 4});
  CHECK(research.titleOf("a") == "a");
  CHECK(readResearch(writeResearch(research).value())->items == research.items);
  CHECK(readResearch(writeNres({}).value()).error().cause == "it has no table of items");
}

}  // namespace
}  // namespace hangar::parkan
