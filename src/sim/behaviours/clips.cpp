#include "sim/behaviours/clips.hpp"

#include "node/node_type.hpp"

namespace hangar {

Offer parentsOffer(const Node& node, std::string_view property) {
  const Node* model = node.parent() != nullptr ? node.parent()->as<Model>() : nullptr;
  return model != nullptr ? (*model->type().property(property))->hints.offer(*model) : Offer{};
}

std::string_view guessClip(const model::Mesh& mesh, std::initializer_list<std::string_view> words) {
  std::string_view best;
  for (const std::string_view word : words) {
    for (const model::Clip& clip : mesh.clips) {
      const bool shorter = best.empty() || clip.name.size() < best.size();
      if (shorter && asciiLower(clip.name).contains(word)) best = clip.name;
    }
    if (!best.empty()) break;
  }
  return best;
}

void keepPlaying(Model& model, const ClipHead& clip) {
  constexpr float kFadeSeconds = 0.2F;
  const ClipHead& playing = model.item()->clips.head;
  if (playing.name != clip.name || playing.speed != clip.speed) model.play(clip, kFadeSeconds);
}

void setIfOther(Model& model, std::initializer_list<std::pair<std::string_view, float>> values) {
  for (const auto& [name, value] : values) {
    const Property& property = **model.type().property(name);
    if (model.get(property) != Value(value)) std::ignore = model.set(property, value);
  }
}

}  // namespace hangar
