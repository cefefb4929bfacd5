#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "scene/lighting.hpp"
#include "scene/live_effect.hpp"
#include "scene/scenery.hpp"
#include "scene/text_run.hpp"

namespace hangar {

/// All that passes read of a scene. Nothing that happens to the scene changes it, so another thread
/// can draw it during the next update. It is taken and destroyed on the scene's own thread.
///
/// It shares its models and effects with the scene, which copies only the blocks that it changes
/// while the frame lives. Lights, texts and terrains are copied.
struct SceneFrame {
  Scenery scenery{};
  SharedArray<LiveEffect> effects{};
  Lighting lighting{};
  std::vector<TextRun> texts{};
  double timeMs = 0;
  /// The ids of the nodes that are to be drawn, sorted; none for all.
  std::optional<std::vector<NodeId>> only{};
  std::shared_ptr<const void> assetsHeldStill{};

  /// Of a scene after its `beforeRender`, with `subtree` to be drawn; null is nothing. With
  /// `timeMs`, that takes the place of its clock, and effects have run so long from their
  /// beginning.
  static SceneFrame of(Scene& scene, const Node* subtree, std::optional<double> timeMs = {});
  /// Of a part of any other tree, after its `syncFrame`. That has only texts.
  static SceneFrame of(const Node* subtree);

  bool includes(NodeId node) const { return !only || std::ranges::binary_search(*only, node); }
};

}  // namespace hangar
