#include "ui/user.hpp"

namespace hangar::ui {
namespace {

struct WithTheDemo : User {
  int walker = 0;

  WithTheDemo() {
    Json files = Json::array();
    for (const assets::DroppedFile& file : host.dropped.folder(demoPath())) {
      files.push_back({{"path", file.path}, {"id", file.id}, {"size", file.size}});
    }
    surface.pixels = {1280, 900};
    call("app.start", files);
    call("app.openExample", "bay");
    walker = call("scene.find", "Walker");
    click("hierarchy/Walker");
  }

  void chooseAsset(const std::string& ref) {
    click("assets/search");
    type(ref);
    settle();
    click("assets/" + ref);
  }
};

TEST_CASE_METHOD(WithTheDemo, "The inspector keeps to what a model has") {
  drag(placeOf("inspector/frame"), placeOf("inspector/frame") + Vec2(600, 0));
  release();
  settle();
  CHECK(get(walker, "frame") == 20);

  click("inspector/lod");
  settle();
  CHECK_FALSE(sees("inspector/lod/Level 2"));
  click("inspector/lod/Level 1");
  settle();
  CHECK(get(walker, "lod") == 1);

  click("hierarchy/Pad");
  CHECK(sees("inspector/lod"));
  CHECK_FALSE(sees("inspector/frame"));
  CHECK_FALSE(sees("button/game.drive"));
}

TEST_CASE_METHOD(WithTheDemo, "The inspector has buttons for what can be done to the selection") {
  click("button/effect.explode");
  host.runFrames(app, 5);
  CHECK_FALSE(host.speakers.played.empty());
  click("hierarchy/Pad");
  host.runFrames(app, 2);
  CHECK_FALSE(sees("button/effect.explode"));
}

TEST_CASE_METHOD(WithTheDemo, "The Assets panel plays a sound") {
  chooseAsset("@demo/sounds.lib:beam.wav");
  settle();
  click("assets/play");
  settle();
  CHECK(host.speakers.sounding() == 1);
  click("preview/wave");
  settle();
  CHECK(host.speakers.sounding() == 0);
}

TEST_CASE_METHOD(WithTheDemo, "An effect is added, scrubbed and given an explosion instead") {
  chooseAsset("@demo/effects.rlb:shield");
  settle();
  click("assets/add");
  settle();
  const int effect = call("scene.find", "shield");
  drag(placeOf("inspector/t"), placeOf("inspector/t") + Vec2(100, 0));
  release();
  settle();
  CHECK(near(get(effect, "t").get<double>(), 0.5, 0.05));

  click("inspector/asset");
  settle();
  type("explosion");
  settle();
  key("Enter");
  settle();
  CHECK(get(effect, "asset") == "@demo/effects.rlb:explosion.exp");
}

TEST_CASE_METHOD(WithTheDemo, "The View menu shows the selected model's control points") {
  CHECK_FALSE(sees("point/Aerial"));
  click("menu/View");
  click("command/view.controlPoints");
  settle();
  CHECK(sees("point/Aerial"));
}

}  // namespace
}  // namespace hangar::ui
