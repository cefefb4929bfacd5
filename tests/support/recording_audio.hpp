#pragma once

#include <algorithm>
#include <deque>
#include <memory>

#include "sim/audio.hpp"

namespace hangar {

/// A sound card that plays nothing and remembers what it was asked.
class RecordingAudio final : public Audio {
 public:
  struct Played {
    std::size_t frames;
    Playback playback;  ///< As last adjusted.
    bool loops;
    bool over = false;  ///< It was stopped, or a test has let it come to its end.
  };

  std::deque<Played> played;
  bool muted = false;

  std::ptrdiff_t sounding() const { return std::ranges::count(played, false, &Played::over); }

  std::unique_ptr<Voice> play(const parkan::Sound& sound, Playback playback, bool loops) override {
    played.push_back({sound.frames(), playback, loops});
    return std::make_unique<RecordedVoice>(played.back());
  }
  void setMuted(bool wanted) override { muted = wanted; }

 private:
  class RecordedVoice final : public Voice {
   public:
    explicit RecordedVoice(Played& record) : record_(record) {}
    ~RecordedVoice() override { record_.over = true; }

    void adjust(Playback playback) override { record_.playback = playback; }
    bool finished() const override { return record_.over; }

   private:
    Played& record_;
  };
};

}  // namespace hangar
