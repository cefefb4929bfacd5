#include "sim/mixer.hpp"

#include <algorithm>
#include <set>

#include "scene/effects.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/scene.hpp"

namespace hangar {

struct Mixer::Cue {
  Key key;
  model::EffectSound state;
  const assets::Asset<assets::Sound>* asset;
  float distance;
  float gain;  ///< 0 if the sound is inaudible.
};

void Mixer::follow(Scene& scene, bool paused) {
  const Effects& effects = scene.effects();
  const bool playing = effects.pace() == Effects::Pace::Play;
  const bool moving = effects.pace() != Effects::Pace::Still || effects.anyRequested();
  const Camera* listener = playing ? Camera::choose(scene, kFirstCamera) : nullptr;

  std::vector<Cue> cues;
  std::set<std::uint64_t> silenced;
  std::vector<model::EffectSound> states;
  for (std::size_t index = 0; moving && index < effects.all().size(); ++index) {
    const LiveEffect& effect = effects.all()[index];
    const parkan::EffectInstance* instance = effect.instance();
    if (instance == nullptr) continue;
    if (!instance->active() && !instance->ended()) silenced.insert(effect.serial());
    const bool audible = !paused && effect.controls.layer != 0 && (playing || effect.requested());
    states.clear();
    instance->sounds(states);
    for (const model::EffectSound& state : states) {
      const auto* asset = effect.asset()->sounds[state.command].get();
      if (asset == nullptr) continue;
      const float distance =
          listener != nullptr ? glm::distance(Vec3(listener->world()[3]), state.position) : 0;
      const float gain = audible ? state.gainAt(distance) : 0;
      cues.push_back({{effect.serial(), state.command}, state, asset, distance, gain});
    }
  }
  std::ranges::stable_sort(cues, std::greater{}, &Cue::gain);

  std::map<Key, Channel> previous = std::exchange(channels_, {});
  std::size_t voices = 0;
  for (const Cue& cue : cues) {
    Channel& channel = channels_[cue.key];
    if (auto known = previous.extract(cue.key)) channel = std::move(known.mapped());
    sound(cue, cue.gain > 0 && voices < kMostVoices, channel);
    if (channel.voice) ++voices;
  }
  for (auto& [key, channel] : previous) {
    if (silenced.contains(key.first)) {
      // Keep the trigger count, or switching the effect on again would repeat its last one-shot.
      channels_[key].triggers = channel.triggers;
    } else if (channel.voice && !channel.loops && finishingVoices_.size() < kMostVoices) {
      finishingVoices_.push_back(std::move(channel.voice));
    }
  }
  std::erase_if(finishingVoices_, [](const auto& voice) { return voice->finished(); });
  if (playing) followSounds(scene, paused);
}

void Mixer::followSounds(Scene& scene, bool paused) {
  const std::vector<ViewportConfig>& viewports = scene.renderConfig().viewports;
  const Camera* listener =
      Camera::choose(scene, viewports.empty() ? kFirstCamera : viewports.front().camera);
  const auto keepUp = [&](Playing& playing, bool loops) {
    const Playback playback = playing.source.playbackFor(listener);
    if (playing.voice) return playing.voice->adjust(playback);
    if (const parkan::Sound* sound = assets::valueOf(playing.source.asset))
      playing.voice = audio_.play(*sound, playback, loops);
  };
  const auto nodeOf = [&](const SoundSource& source) {
    return scene.node(source.node) != nullptr ? scene.node(source.node)->as<Sound>() : nullptr;
  };

  std::map<NodeId, Playing> previous = std::exchange(loops_, {});
  for (const Sound* node : scene.tree().listed<Sound>()) {
    const SoundSource source = node->source();
    const bool audible =
        !paused && node->isLooping() && node->shown() && source.playbackFor(listener).gain > 0;
    if (!audible || loops_.size() == kMostVoices) continue;
    Playing& playing = loops_[node->id()] = {source};
    if (Playing& known = previous[node->id()]; known.source.asset == source.asset)
      playing.voice = std::move(known.voice);
    keepUp(playing, true);
  }

  for (const SoundSource& source : std::exchange(scene.extension<SoundsStarted>().sources, {})) {
    if (!paused && shots_.size() < kMostVoices)
      shots_.push_back({source, nullptr, nodeOf(source) != nullptr ? nodeOf(source)->stops() : 0});
  }
  std::erase_if(shots_, [&](Playing& shot) {
    const Sound* node = nodeOf(shot.source);
    if (node != nullptr && node->stops() != shot.stops) return true;
    if (node != nullptr) shot.source.position = node->world()[3];
    keepUp(shot, false);
    return shot.voice ? shot.voice->finished() : !shot.source.asset->loading;
  });
}

void Mixer::sound(const Cue& cue, bool audible, Channel& channel) {
  // The sound plays late, once it has loaded.
  if (cue.asset->state == assets::State::Pending) return;
  const bool triggered = std::exchange(channel.triggers, cue.state.triggers) != cue.state.triggers;
  channel.loops = cue.state.loops;
  if (!audible || !cue.asset->value) {
    channel.voice.reset();
    return;
  }
  const Playback playback{cue.gain, cue.state.rate};
  const bool begins =
      channel.loops ? !channel.voice : triggered && cue.distance <= cue.state.farDistance;
  if (begins) {
    channel.voice = audio_.play(*cue.asset->value, playback, channel.loops);
  } else if (channel.voice && channel.voice->finished()) {
    channel.voice.reset();
  } else if (channel.voice && channel.playback != playback) {
    channel.voice->adjust(playback);
  }
  channel.playback = playback;
}

void Mixer::stopSounds() {
  for (auto& [key, channel] : channels_) channel.voice.reset();
  finishingVoices_.clear();
  loops_.clear();
  shots_.clear();
}

void Mixer::setMuted(bool muted) {
  if (std::exchange(muted_, muted) == muted) return;
  audio_.setMuted(muted);
  mutedChanged.emit(muted);
}

}  // namespace hangar
