#pragma once

#include <string>

#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// The script of the clan above it, as text. It takes the place of the file that the clan names.
class ClanScript : public SceneNode {
 public:
  ClanScript() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::string& source() const { return source_; }

 private:
  std::string source_;
};

}  // namespace hangar
