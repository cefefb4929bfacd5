#pragma once

#include <emscripten/val.h>

#include "sim/audio.hpp"

namespace hangar::web {

/// Stands for the `Speakers` of `shell/audio.js`.
class WebAudio final : public Audio {
 public:
  explicit WebAudio(emscripten::val speakers) : speakers_(std::move(speakers)) {}

  std::unique_ptr<Voice> play(const parkan::Sound& sound, Playback playback, bool loops) override;
  void setMuted(bool muted) override { speakers_.call<void>("setMuted", muted); }

 private:
  emscripten::val speakers_;
};

}  // namespace hangar::web
