#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "node/node_type.hpp"
#include "node/tree.hpp"
#include "render/shot.hpp"

namespace hangar {

/// One step of a pipeline. For each picture it prepares in `syncFrame`, before the target is
/// bound, and draws in `draw`.
class Pass : public Node {
 public:
  Pass() { askFor(Duty::Frame); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  bool enabled() const { return enabled_; }

 protected:
  Shot& shot() const { return *context<Shot>(); }
  virtual void draw() {}
  void changed(const Property& /*property*/) override { askFor(Duty::Frame, enabled_); }

 private:
  void drawFrame() final;

  bool enabled_ = true;
};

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
  /// One of each of `passes`, in their order.
  Pipeline(const PipelineConfig& config, const NodeRegistry& passes);

  PassSlot& slot() const { return static_cast<PassSlot&>(tree_.root()); }
  const std::string& name() const { return slot().name(); }
  /// Rises whenever a pass is added, removed or changed.
  std::uint64_t revision() const { return revision_; }

  /// Clears `target` to transparent black and runs the passes.
  void draw(Renderer& renderer, const View& view, Handle<gpu::Target> target,
            MonitorSource monitors = {});

 private:
  std::uint64_t revision_ = 0;
  Receiver receiver_;
  Tree tree_;
};

}  // namespace hangar
