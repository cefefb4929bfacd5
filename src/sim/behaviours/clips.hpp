#pragma once

#include <initializer_list>
#include <string_view>

#include "scene/nodes/model.hpp"

// What behaviours that animate their parent share.
namespace hangar {

/// What the parent of `node` offers for one of its properties, if that is a model.
Offer parentsOffer(const Node& node, std::string_view property);
inline Offer parentsClips(const Node& node) { return parentsOffer(node, "clip"); }

/// The shortest clip name that contains the earliest matching word, in any letter case; or nothing.
std::string_view guessClip(const model::Mesh& mesh, std::initializer_list<std::string_view> words);

/// Fades to that clip, unless it is playing already.
void keepPlaying(Model& model, const ClipHead& clip);

void setIfOther(Model& model, std::initializer_list<std::pair<std::string_view, float>> values);

}  // namespace hangar
