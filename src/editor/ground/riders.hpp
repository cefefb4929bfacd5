#pragma once

#include <memory>
#include <vector>

#include "editor/document/document.hpp"
#include "editor/scene_view/subject.hpp"
#include "parkan/world/terrain.hpp"

namespace hangar {

/// Carries what stands on the ground up and down with it, during one edit: what the feature says
/// follows the ground, any model that touches the ground, and whatever rests on such nodes.
class Riders {
 public:
  /// Before the ground changes.
  Riders(Document& document, std::shared_ptr<const parkan::Terrain> before);

  /// `reach` bounds all the ground that has changed since construction.
  Result<> follow(Transaction& edit, const parkan::Terrain& now, const Box& reach);

 private:
  struct Rider {
    Subject subject;
    Box box;
    Vec2 foot;  ///< The point of the ground that carries it.
    float ground;
    float risen = 0;
  };

  void gather(const Node& parent);
  void enrol(const Spatial& node, const Box& box);

  Document& document_;
  std::shared_ptr<const parkan::Terrain> before_;
  std::vector<std::pair<NodeId, Vec2>> waiting_;  ///< Not yet reached.
  std::vector<Rider> riders_;
};

}  // namespace hangar
