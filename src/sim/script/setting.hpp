#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// Below a Script, the value of the `property(...)` of its own name. It is a node so that undo,
/// copies and prefabs treat the value, and any node or asset that it names, as they do all others.
class Setting : public SceneNode {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// False if it was set while the property had another type.
  bool suits(const Value& like) const;

  /// The row of its table that holds values like this one.
  static const Property& rowFor(const Value& like);
  /// The last of that name below `script`, or null.
  static Setting* of(const Node& script, std::string_view name);

 private:
  float number_ = 0;
  bool flag_ = false;
  std::string text_;
  Vec3 vector_{0};
  NodeRef node_;
  AssetRef asset_;
};

/// A `property("name", default)` in a script's source.
struct Declared {
  std::string name;
  Value usual;  ///< A float, a bool, text, a Vec3, an `AssetRef`, or without a default a `NodeRef`.

  /// The value of the script's `Setting` for this property, or else the default, `usual`.
  Value valueFor(const Node& script) const;
};

constexpr std::size_t kMostDeclared = 64;

/// Found without running the script, so each name and default must be a literal.
std::vector<Declared> declarationsIn(std::string_view source);

}  // namespace hangar
