#include "scene/clip_player.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangar {
namespace {

constexpr std::size_t kMostEarlier = 3;

void move(ClipHead& head, float seconds, const model::Mesh& mesh) {
  const model::Clip* clip = mesh.clipNamed(head.name);
  if (clip == nullptr || head.speed == 0) return;
  const float length = clip->duration;
  float played = head.seconds + head.speed * seconds;
  if (head.loops && length > 0) played -= length * std::floor(played / length);
  head.seconds = std::clamp(played, 0.0F, length);
}

}  // namespace

void ClipPlayer::fadeTo(ClipHead next, float fadeSeconds) {
  constexpr float kShortest = 1e-3F;
  if (earlier_.size() == kMostEarlier) earlier_.erase(earlier_.begin());
  earlier_.push_back({std::exchange(head, std::move(next)), fade_});
  if (fadeSeconds >= kShortest) {
    fade_ = {.share = 0, .rate = 1 / fadeSeconds};
  } else {
    fade_ = {};
    earlier_.clear();
  }
}

void ClipPlayer::advance(float seconds, const model::Mesh& mesh) {
  const auto step = [&](ClipHead& each, Fade& fade) {
    move(each, seconds, mesh);
    fade.share = std::min(fade.share + fade.rate * seconds, 1.0F);
  };
  step(head, fade_);
  if (fade_.share == 1) earlier_.clear();
  for (auto& [each, fade] : earlier_) step(each, fade);
}

std::vector<model::ClipLayer> ClipPlayer::layers(const model::Mesh& mesh) const {
  std::vector<model::ClipLayer> all;
  if (atRest()) return all;
  const auto add = [&](const ClipHead& each, Fade fade) {
    all.push_back({mesh.clipNamed(each.name), each.seconds, all.empty() ? 1 : fade.share});
  };
  for (const auto& [each, fade] : earlier_) add(each, fade);
  add(head, fade_);
  return all;
}

}  // namespace hangar
