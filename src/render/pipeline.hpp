#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "node/tree.hpp"
#include "render/pass.hpp"

namespace hangar {

/// The root of a pipeline. Its children are passes, and it names the subtree that they draw.
class PassSlot : public Node {
 public:
  /// A scene's node by id, where 0 is the whole scene, or any node by name.
  using Subtree = std::variant<NodeId, std::string>;

  explicit PassSlot(Subtree subtree = NodeId{0}) : subtree_(std::move(subtree)) {}

  const Subtree& subtree() const { return subtree_; }
  /// Null if `view` has no such node.
  Node* subtreeIn(const View& view) const;

 private:
  Subtree subtree_;
};

/// A live tree of passes, which can draw any number of pictures in turn.
class Pipeline {
 public:
  /// `slot` declares a `PassSlot`, whose name becomes the pipeline's.
  explicit Pipeline(const Declaration& slot);
  /// With the standard passes, until it follows a scene.
  explicit Pipeline(const PipelineConfig& config);

  PassSlot& slot() const { return static_cast<PassSlot&>(tree_.root()); }
  const std::string& name() const { return slot().name(); }
  /// Rises whenever a pass is added, removed or changed.
  std::uint64_t revision() const { return revision_; }

  /// A pipeline made from a configuration copies the scene's passes, if they have changed.
  void follow(Scene& scene);
  /// Publishes what the passes are to draw of `view`.
  SceneFrame syncFrame(const View& view) const;
  /// Clears the canvas to transparent black and runs the passes. They read the frame, and never the
  /// scene, so this may run on another thread until the next `follow`, if the view has no filter.
  void draw(Renderer& renderer, const SceneFrame& frame, const View& view, Canvas canvas);

  Signal<> rebuilt;  ///< By `follow`.

 private:
  void copyPasses(const Node& passes);

  std::optional<NodeId> followed_;  ///< For `Passes::choose`.
  std::uint64_t sceneRevision_ = 0;
  /// The type and the values of each pass that was copied.
  std::vector<std::pair<const NodeType*, std::vector<Value>>> copied_;
  std::uint64_t revision_ = 0;
  Receiver receiver_;
  Tree tree_;
};

}  // namespace hangar
