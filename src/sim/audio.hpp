#pragma once

#include <memory>

#include "parkan/sound/sound.hpp"

namespace hangar {

struct Playback {
  float gain = 1;
  float rate = 1;  ///< 2 is twice as fast and an octave higher.
  float pan = 0;   ///< From -1 on the left to 1 on the right.

  bool operator==(const Playback&) const = default;
};

/// One playing of a sound. Destroying the voice stops the sound.
class Voice {
 public:
  virtual ~Voice() = default;

  virtual void adjust(Playback playback) = 0;
  /// A loop never finishes.
  virtual bool finished() const = 0;
};

/// All that the engine asks of a sound card. It must outlive its voices.
class Audio {
 public:
  virtual ~Audio() = default;

  /// Never null. `sound` need not outlive the call.
  virtual std::unique_ptr<Voice> play(const parkan::Sound& sound, Playback playback,
                                      bool loops) = 0;
  /// Voices go on, unheard.
  virtual void setMuted(bool muted) = 0;
};

}  // namespace hangar
