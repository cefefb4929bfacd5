#include "sim/mixer.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "support/dropped_files.hpp"
#include "support/made_effects.hpp"
#include "support/recording_audio.hpp"

namespace hangar {
namespace {

/// Heard in full from 3 units, and no fainter beyond 40.
Layer noise(bool loops) {
  return {.command = {.layer = parkan::SoundLayer{.mode = loops ? parkan::SoundLayer::kLoop : 0},
                      .window = {loops ? 0 : 0.25F, 1}},
          .sound = assets::ready(parkan::Sound{.samples = {1, 2, 3}})};
}

struct Hall {
  DroppedFiles files;
  assets::Library library{files};
  Scene scene{"Hall", library};
  Camera& camera = put<Camera>(scene.root());
  RecordingAudio audio;
  Mixer mixer{audio};

  void play(int tenths, bool paused = false) {
    while (tenths-- > 0) {
      scene.update(0.1F);
      mixer.follow(scene, paused);
    }
  }
};

TEST_CASE_METHOD(Hall, "A loop is one voice, as loud as its distance from the camera allows") {
  const auto index = putEffect(scene, {0, 12, 0}, {noise(true)});
  play(25);
  REQUIRE(audio.played.size() == 1);
  CHECK(audio.played[0].loops);
  CHECK(near(audio.played[0].playback.gain, 0.25));

  change(camera, {{"position", Vec3(0, 6, 0)}});
  play(1);
  CHECK(near(audio.played[0].playback.gain, 0.5));

  SECTION("until it is switched off") { scene.effects().control(index, {.layer = 1, .on = false}); }
  SECTION("until it is hidden") { scene.effects().control(index, {.layer = 0}); }
  SECTION("until it is removed") { scene.effects().erase(index); }
  play(1);
  CHECK(audio.sounding() == 0);
}

TEST_CASE_METHOD(Hall, "A one-shot plays each time that its window opens") {
  const auto index = putEffect(scene, {0, 5, 0}, {noise(false)});
  play(2);
  CHECK(audio.played.empty());
  play(12);
  CHECK(audio.played.size() == 2);

  SECTION("and rings on after its effect has gone") {
    scene.effects().erase(index);
    play(1);
    CHECK(audio.sounding() == 1);
    mixer.stopSounds();
    CHECK(audio.sounding() == 0);
  }
  SECTION("but not again on being switched back on") {
    scene.effects().control(index, {.layer = 1, .on = false});
    play(2);
    CHECK(audio.sounding() == 0);
    scene.effects().control(index, {.layer = 1});
    play(1);
    CHECK(audio.played.size() == 2);
  }
  SECTION("but not for steps taken while paused") {
    play(10, true);
    play(1);
    CHECK(audio.played.size() == 2);
  }
  SECTION("but not from beyond its far distance") {
    change(camera, {{"position", Vec3(0, -50, 0)}});
    play(10);
    CHECK(audio.played.size() == 2);
  }
}

TEST_CASE_METHOD(Hall, "Of too many loops the quietest are left out") {
  for (int y = 39; y > 3; --y) putEffect(scene, {0, y, 0}, {noise(true)});
  play(2);
  REQUIRE(audio.played.size() == Mixer::kMostVoices);
  CHECK(near(audio.played.back().playback.gain, 3.0 / 35));
}

TEST_CASE_METHOD(Hall, "A stopped scene is silent, except for an effect that is started") {
  const auto index = putEffect(scene, {0, 30, 0}, {noise(true), noise(false)});
  scene.setPreviewed(GENERATE(false, true));
  const auto edit = [&](int tenths) {
    while (tenths-- > 0) {
      scene.editorUpdate(0.1F);
      mixer.follow(scene, false);
    }
  };
  edit(15);
  CHECK(audio.played.empty());

  scene.effects().start(scene.effects()[index].spec().node);
  edit(5);
  REQUIRE(audio.played.size() == 2);
  CHECK(audio.played[0].playback.gain == 1);
  edit(15);
  CHECK(audio.played[0].over);
}

}  // namespace
}  // namespace hangar
