#pragma once

#include <vector>

#include "assets/asset.hpp"
#include "parkan/sound/sound.hpp"
#include "scene/nodes/spatial.hpp"
#include "scene/scene.hpp"
#include "sim/audio.hpp"

namespace hangar {

/// A sound as a listener hears it. It outlives its node, so a coin may ring and be removed at once.
struct SoundSource {
  assets::Shared<parkan::Sound> asset{};
  NodeId node = 0;
  Vec3 position{0};
  float volume = 1;
  float pitch = 1;
  float range = 0;  ///< With 0 it is heard everywhere.

  Playback playbackFor(const Spatial* listener) const;
};

/// The sounds that have been set off in a scene, until the `Mixer` takes them.
struct SoundsStarted : SceneExtension {
  std::vector<SoundSource> sources;
};

/// Plays in Play, from its place or everywhere, once or in a loop.
class Sound : public Spatial {
 public:
  Sound();

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  SoundSource source() const;
  bool isLooping() const { return loops_ && playing_; }
  /// Starts a loop, or sounds once more.
  void play();
  void stop();
  /// Rises with each `stop`.
  int stops() const { return stops_; }

 protected:
  void pulse() override;
  void update(float seconds) override;
  void changed(const Property& property) override;

 private:
  void open();

  AssetRef asset_;
  bool playing_ = true;
  bool loops_ = false;
  float volume_ = 1;
  float pitch_ = 1;
  bool everywhere_ = false;
  float range_ = 30;

  assets::Shared<parkan::Sound> sound_;
  int stops_ = 0;
};

}  // namespace hangar
