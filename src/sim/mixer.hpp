#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "node/signal.hpp"
#include "sim/audio.hpp"
#include "sim/sound.hpp"

namespace hangar {

class Scene;

/// Turns what a scene's effects and Sound nodes want heard into voices.
class Mixer {
 public:
  /// Past this many the quietest are left out.
  static constexpr std::size_t kMostVoices = 32;

  /// `audio` must outlive the mixer.
  explicit Mixer(Audio& audio) : audio_(audio) {}

  /// Once in each frame. In Play every effect is heard from the scene's camera; before that only
  /// those that were asked to run, from close by. What happens while `paused` is never heard.
  void follow(Scene& scene, bool paused);
  /// Stops all that the scene is playing.
  void stopSounds();
  /// Plays `sound`, replacing the previous audition.
  void audition(const parkan::Sound& sound) { audition_ = audio_.play(sound, {}, false); }
  bool auditioning() const { return audition_ && !audition_->finished(); }
  void stopAudition() { audition_.reset(); }

  bool muted() const { return muted_; }
  void setMuted(bool muted);

  Signal<bool> mutedChanged;

 private:
  /// An instance's serial, and one of its commands.
  using Key = std::pair<std::uint64_t, std::uint16_t>;
  struct Channel {
    std::unique_ptr<Voice> voice{};
    Playback playback{};
    std::uint32_t triggers = 0;
    bool loops = false;
  };
  struct Cue;

  /// Of a Sound node.
  struct Playing {
    SoundSource source;
    std::unique_ptr<Voice> voice{};
    int stops = 0;  ///< The node's `stops()` when the voice began.
  };

  void followSounds(Scene& scene, bool paused);
  void sound(const Cue& cue, bool audible, Channel& channel);

  Audio& audio_;
  std::map<Key, Channel> channels_;
  /// One-shots that have outlived their effects.
  std::vector<std::unique_ptr<Voice>> finishingVoices_;
  std::map<NodeId, Playing> loops_;
  std::vector<Playing> shots_;
  std::unique_ptr<Voice> audition_;
  bool muted_ = false;
};

}  // namespace hangar
