#pragma once

#include <string>
#include <vector>

#include "model/pose.hpp"

namespace hangar {

/// A place in a clip, and how it moves in Play.
struct ClipHead {
  std::string name{};  ///< A name that the model lacks gives its rest pose.
  float seconds = 0;
  float speed = 1;
  bool loops = true;  ///< Otherwise it stays at its end.
};

/// The clip that a model plays, and those that it is still fading from.
class ClipPlayer {
 public:
  /// Goes on to `next`, which takes the whole pose over within `fadeSeconds`.
  void fadeTo(ClipHead next, float fadeSeconds);
  void advance(float seconds, const model::Mesh& mesh);

  bool atRest() const { return head.name.empty() && earlier_.empty(); }
  /// Empty at rest.
  std::vector<model::ClipLayer> layers(const model::Mesh& mesh) const;

  ClipHead head;

 private:
  struct Fade {
    float share = 1;
    float rate = 0;  ///< Change of the share per second.
  };
  struct Earlier {
    ClipHead head;
    Fade fade;
  };

  Fade fade_;
  std::vector<Earlier> earlier_;  ///< Oldest first.
};

}  // namespace hangar
