#include "mission/units/designing.hpp"

#include "editor/project/own_files.hpp"
#include "mission_fixture.hpp"

namespace hangar {
namespace {

struct Designer : MissionFixture {
  Designer() { host.dropped.mountDemo(engine.library()); }

  Buffer bytesAt(const std::string& ref) {
    return host.dropped.bytes(engine.library(), ref).value();
  }

  /// In the first empty place with that label, or else the first with it.
  void fit(const std::string& design, const std::string& label, const Json& part) {
    const Json places = call("units.info", design)["places"];
    std::optional<std::size_t> found;
    for (std::size_t index = places.size(); index-- > 0;) {
      const bool isBetter =
          !found || places[index]["part"].is_null() || !places[*found]["part"].is_null();
      if (places[index]["label"] == label && isBetter) found = index;
    }
    call("units.fit", design, found.value(), part);
  }
};

TEST_CASE_METHOD(Designer, "Every unit opens as a design with the same bytes") {
  const std::vector<assets::Listed> units = engine.library().list(assets::Kind::Unit);
  REQUIRE(units.size() > 10);
  for (const assets::Listed& unit : units) {
    CAPTURE(unit.ref);
    const std::string design = call("units.design", unit.ref);
    CHECK(bytesAt(design) == bytesAt(unit.ref));
    CHECK(call("units.info", design) == call("units.info", unit.ref));
    if (unit.ref.starts_with("@demo/"))
      CHECK(call("units.info", design)["refusals"] == Json::array());
  }
}

TEST_CASE_METHOD(Designer, "A unit is built from a chassis, and what is placed follows") {
  const std::string design = call("units.design", "@demo/objects.rlb:r_l_flyer");
  const auto info = [&] { return call("units.info", design); };
  CHECK(info()["refusals"] == Json{"It has no turret."});
  CHECK(info()["places"][1]["part"] == "i_eng_l_df");
  const NodeId placed = call("scene.add", "Unit", Json{{"asset", design}});
  const auto triangles = [&] { return call("scene.triangles", placed).size(); };
  const std::size_t bare = triangles();

  CHECK_THAT(refusal("units.fit", design, 0, "e_tur_lt_cupola"),
             ContainsSubstring("Cupola (T2) does not fit"));
  CHECK_THAT(refusal("units.fit", design, 99, "e_tur_lb_cupola"),
             ContainsSubstring("has 5 places"));
  fit(design, "e_tur_lb", "e_tur_lb_cupola");
  const Json unarmed = info();
  CHECK(unarmed["refusals"] == Json::array());
  CHECK(triangles() > bare);

  fit(design, "universal_lr", "e_gun_lc_cannon");
  CHECK(info()["offence"].get<float>() == 420.0F * 1000 / 900);
  fit(design, "i_c01_l", "i_c01_l_01");
  CHECK(info()["offence"].get<float>() == 700.0F * 1000 / 1100);
  CHECK(info()["speed"] < unarmed["speed"]);
  CHECK(info()["ore"] > unarmed["ore"]);

  SECTION("until it is too heavy") {
    fit(design, "universal_lr", "e_gun_ll_launcher");
    fit(design, "i_arm_l", "i_arm_l_01");
    fit(design, "i_eng_l", "i_eng_l_01");
    CHECK_THAT(info()["refusals"].dump(), ContainsSubstring("no payload to spare"));
  }
  SECTION("and each change is one undo step") {
    editor.history().undo();
    editor.history().undo();
    CHECK(info() == unarmed);
    fit(design, "e_tur_lb", nullptr);
    CHECK(triangles() == bare);
  }
  SECTION("and another chassis keeps what fits it") {
    fit(design, "i_eng_l", "i_eng_l_01");
    call("units.fit", design, nullptr, "r_l_wheels");
    CHECK(info()["places"][0]["part"].is_null());
    CHECK(info()["places"][1]["part"] == "i_eng_l_01");
  }
}

TEST_CASE_METHOD(Designer, "Another turret keeps the guns that fit it, and decides the role") {
  const std::string design = call("units.design", "@demo/UNITS/UNITS/BATTLE/rover.dat");
  fit(design, "e_tur_lt", "e_tur_lt_workshop");
  const Json places = call("units.info", design)["places"];
  CHECK(places[1]["part"] == "e_gun_lc_cannon");
  CHECK(places[3]["label"] == "universal_ls");
  CHECK(places[3]["part"].is_null());
  CHECK(parkan::roleOf(parkan::readAssembly(bytesAt(design))->typeWord) == "builder");
  CHECK_THAT(refusal("units.fit", "@demo/UNITS/UNITS/BATTLE/rover.dat", 0, nullptr),
             ContainsSubstring("design a copy"));
}

TEST_CASE_METHOD(Designer, "A placed design is exported, under a name that the game can take") {
  const std::string copy = call("units.design", "UNITS/UNITS/BATTLE/Flyer01.dat");
  REQUIRE(addAsset(editor, copy, Vec3(60, 250, 20)));
  host.settle(engine);
  const NodeId placed = selected();
  const std::string design = renameFile(editor, copy, "Стриж ☺").value();
  host.settle(engine);
  CHECK_THAT(problemsOf(placed), !ContainsSubstring("the game does not have"));

  const Members members = zipOf(*this);
  std::string path = parkan::readMission(members.at(kMission))->objects.back().resource;
  std::ranges::replace(path, '\\', '/');
  CHECK(members.at(path) == bytesAt(design));
  CHECK(members.size() == 3);

  REQUIRE(addAsset(editor,
                   call("units.design", "@demo/UNITS/UNITS/BATTLE/rover.dat").get<std::string>(),
                   Vec3(80, 250, 20)));
  host.settle(engine);
  CHECK_THAT(problemsOf(selected()), ContainsSubstring("parts of the demo pack"));
  CHECK(zipOf(*this).empty());  // The mission would name a unit that the zip lacks.
}

}  // namespace
}  // namespace hangar
