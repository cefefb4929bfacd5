#pragma once

#include <string>

#include "scene/nodes/spatial.hpp"

namespace hangar {

/// Stands in for a node of a type that this version does not have. It works as a Group, and is
/// saved as what it was. It is in no registry, since only a file can make one.
class Unknown : public Spatial {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// As the file had it.
  std::string typeName() const;
};

}  // namespace hangar
