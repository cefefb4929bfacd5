#include "parkan/logic/script.hpp"
#include "ui/user.hpp"

namespace hangar::ui {
namespace {

struct WithTheGame : User {
  WithTheGame() {
    surface.pixels = {1400, 1400};
    call("app.start", Json::array());
    Json files = Json::array();
    for (const auto& file : host.dropped.folder(corpusPath("calibration/install"))) {
      files.push_back({{"path", file.path}, {"id", file.id}, {"size", file.size}});
    }
    call("files.add", files);
    call("scene.clear");
    settle();
    click("tab/Assets");
    click("assets/raw");
  }

  void preview(const std::string& ref) {
    click("tab/Assets");
    click("assets/search");
    key("A", kControl);
    type(ref);
    settle();
    click("assets/" + ref);
    settle();
    REQUIRE(sees("preview/of/" + ref));
  }
};

TEST_CASE_METHOD(WithTheGame, "Every kind of asset has a preview, which then rests") {
  const auto script = host.dropped.inMemory("MISSIONS/SCRIPTS/idle.scr",
                                            parkan::writeScript({73, {{"Init"}}}).value());
  call("files.add",
       Json::array({{{"path", script.path}, {"id", script.id}, {"size", script.size}}}));
  call("selection.set", Json::array({add("crate")}));
  call("prefab.make");
  settle();
  std::map<std::string, std::string> lastOfKind;
  for (const Json& asset : call("assets.list")) lastOfKind[asset["kind"]] = asset["ref"];
  CHECK(lastOfKind.size() == assets::kKindCount);
  for (const auto& [kind, ref] : lastOfKind) preview(ref);
  preview("MISSIONS/SCRIPTS/idle.scr");
  CHECK(sees("preview/line/handler Init"));
}

TEST_CASE_METHOD(WithTheGame, "Assets opens on what can be placed, which leads to its parts") {
  const std::string hero = "UNITS/UNITS/HERO/hero_t.dat";
  click("assets/raw");
  click("shelves/Buildings");
  settle();
  CHECK_FALSE(sees("assets/" + hero));
  click("shelves/Scenery");
  CHECK(sees("assets/objects.rlb:s_stone_10"));
  click("shelves/Units");
  CHECK_FALSE(sees("assets/demo"));
  click("assets/" + hero);
  click("assets/add");
  settle();

  click("inspector/asset/preview");
  settle();
  CHECK(sees("preview/of/" + hero));
  click("preview/link/bases.rlb:r_h_02.msh");
  settle();
  CHECK(sees("preview/wear"));

  click("assets/search");
  type("R_H_02");
  CHECK_FALSE(sees("assets/bases.rlb:R_H_02.msh"));
  click("button/Search Those");
  CHECK(sees("assets/bases.rlb:R_H_02.msh"));
}

TEST_CASE_METHOD(WithTheGame, "A model's preview has its parts, and leads to its textures") {
  preview("bases.rlb:R_H_02.msh");
  CHECK(sees("preview/point/foot_fl"));
  click("preview/play");
  host.runFrames(app, 5);
  CHECK(host.framePending);
  click("preview/frame");
  settle();

  preview("bases.rlb:format_565.msh");
  call("mods.remove", "Textures.lib:STRIPES565.0");
  settle();
  CHECK(sees("preview/link/Textures.lib:STRIPES565.0/broken"));
  click("preview/link/Material.lib:STRIPES565");
  settle();
  CHECK(sees("preview/of/Material.lib:STRIPES565"));
  click("preview/findUsers");
  settle();
  CHECK(sees("preview/user/bases.rlb:format_565.wea"));
}

TEST_CASE_METHOD(WithTheGame, "One drag in a material's preview is one undo step") {
  const std::string ref = "Material.lib:HALF_OPAQUE";
  const Json before = call("assets.bytes", ref);
  preview(ref);
  drag(placeOf("preview/opacity", {0.9F, 0.5F}), placeOf("preview/opacity", {0.1F, 0.5F}));
  release();
  settle();
  CHECK(call("assets.bytes", ref) != before);
  call("history.undo");
  CHECK(call("assets.bytes", ref) == before);
  CHECK(call("mods.list").empty());

  drag(placeOf("preview/opacity", {0.9F, 0.5F}), placeOf("preview/opacity", {0.1F, 0.5F}));
  CHECK(call("assets.bytes", ref) != before);
  key("Escape");
  release();
  settle();
  CHECK(call("assets.bytes", ref) == before);
}

TEST_CASE_METHOD(WithTheGame, "The browser keeps to the chosen archive and kind") {
  click("tab/Assets");
  click("folders/fortif.rlb:");
  settle();
  CHECK(sees("assets/fortif.rlb:fr_l_bunker.wea"));
  click("assets/kind");
  click("assets/kind/Models");
  settle();
  CHECK(sees("thumbnail/fortif.rlb:fr_l_bunker.msh"));
  CHECK_FALSE(sees("assets/fortif.rlb:fr_l_bunker.wea"));
  CHECK_FALSE(sees("assets/bases.rlb:additive.msh"));
}

TEST_CASE_METHOD(WithTheGame, "The frame debugger names each call's material and state") {
  add("Glow", {{"asset", "bases.rlb:additive.msh"}}, "Model");
  click("tab/Frame");
  settle();
  call("view.look", Json{{"eye", {0, -14, 0}}, {"target", {0, 0, 0}}});  // Only that is redrawn.
  settle();
  const int whole = call("stats")["drawCalls"];
  click("frame/pass/Blended");
  settle();
  CHECK(sees("frame/material/Material.lib:ADDITIVE"));
  CHECK(sees("frame/Blend/Add"));
  click("frame/call/1");
  settle();
  CHECK(call("stats")["drawCalls"] < whole);
  click("tab/Console");
  settle();
  CHECK(call("stats")["drawCalls"] == whole);
}

TEST_CASE_METHOD(WithTheGame, "A check's report goes when the files change") {
  click("menu/File");
  click("command/file.check");
  settle();
  REQUIRE(sees("check/copy"));
  call("mods.remove", "Textures.lib:STRIPES565.0");
  CHECK_FALSE(sees("check/copy"));
}

}  // namespace
}  // namespace hangar::ui
