#include "sim/sound.hpp"

#include <algorithm>

#include "assets/library.hpp"
#include "node/node_type.hpp"
#include "sim/mixer.hpp"
#include "sim/simulation.hpp"

namespace hangar {

Playback SoundSource::playbackFor(const Spatial* listener) const {
  if (range == 0 || listener == nullptr) return {volume, pitch};
  const Vec3 towards =
      glm::inverse(listener->worldRotation()) * (position - Vec3(listener->world()[3]));
  const float distance = glm::length(towards);
  const float nearness = std::max(1 - distance / range, 0.0F);
  // Centre the pan at close range, or it would flip as the listener passes through the source.
  return {volume * nearness * nearness, pitch, 0.9F * towards.x / std::max(distance, 1.0F)};
}

Sound::Sound() {
  askFor(Duty::Listed);
  askFor(Duty::Update);
}

const NodeType& Sound::nodeType() {
  const auto isPlaced = [](const Node& node, const Property&) {
    return !node.as<Sound>()->everywhere_;
  };
  static const NodeType kType = NodeType::of<Sound>({
      .name = "Sound",
      .icon = "volume-2",
      .help = "Music, or a sound that is heard from where it is.",
      .base = &Spatial::nodeType(),
      .properties =
          {
              field<&Sound::asset_>("asset", {.help = "What it plays.", .refersTo = "sound"}),
              field<&Sound::playing_>(
                  "playing", {.help = "It starts with Play. Otherwise it waits for a script."}),
              field<&Sound::loops_>("loops", {.help = "Otherwise it sounds once."}),
              field<&Sound::volume_>("volume",
                                     {.help = "1 is as it was recorded.", .min = 0, .max = 1}),
              field<&Sound::pitch_>("pitch",
                                    {.help = "2 is an octave higher.", .min = 0.1F, .max = 10}),
              field<&Sound::everywhere_>(
                  "everywhere", {.help = "It has no direction and does not fade, as music."}),
              field<&Sound::range_>("range", {.help = "It fades out towards this distance.",
                                              .min = 0.1F,
                                              .max = 1e5F,
                                              .applies = isPlaced}),
          },
  });
  return kType;
}

SoundSource Sound::source() const {
  return {sound_, id(), world()[3], volume_, pitch_, everywhere_ ? 0 : range_};
}

void Sound::play() {
  playing_ = loops_;
  if (loops_ || !sound_ || scene() == nullptr) return;
  std::vector<SoundSource>& started = scene()->extension<SoundsStarted>().sources;
  if (started.size() < Mixer::kMostVoices) started.push_back(source());
}

void Sound::stop() {
  playing_ = false;
  ++stops_;
  if (scene() != nullptr)
    std::erase_if(scene()->extension<SoundsStarted>().sources,
                  [this](const SoundSource& each) { return each.node == id(); });
}

void Sound::open() {
  sound_ =
      scene() != nullptr && !asset_.ref.empty() ? scene()->library().sound(asset_.ref) : nullptr;
}

void Sound::pulse() {
  Spatial::pulse();
  open();
}

void Sound::update(float /*seconds*/) {
  if (playing_ && !loops_ && Simulation::of(*scene()).ticking()) play();
}

void Sound::changed(const Property& property) {
  if (property.name == "asset") open();
  Spatial::changed(property);
}

}  // namespace hangar
