#pragma once

#include <cstdint>
#include <memory>

#include "scene/nodes/scene_node.hpp"
#include "scene/text_run.hpp"

namespace hangar {

/// A resource node: it holds its typeface exactly while it is in a live tree.
class Font : public SceneNode {
 public:
  enum class Weight : std::uint8_t { Regular, Bold };

  explicit Font(float size = 24) : size_(size) { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::shared_ptr<const Typeface>& typeface() const { return typeface_; }

 protected:
  void pulse() override;
  void leave() override { typeface_.reset(); }
  void changed(const Property& property) override;

 private:
  float size_;
  Weight weight_ = Weight::Regular;
  std::shared_ptr<const Typeface> typeface_;
};

}  // namespace hangar
