#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "node/node.hpp"

namespace hangar {

/// A tree written as an expression:
///
///     declare<Display>("window").with({
///         declare<Font>("font").set("size", 20.0F),
///         declare<WindowCoordinates>("content").asChildrenTarget(),
///     })
class Declaration {
 public:
  Declaration(NodePtr unbuilt, std::string name);

  /// Gives a property its first value. A refused one is a bug.
  Declaration set(std::string_view property, const Value& value) &&;
  Declaration with(std::vector<Declaration> children) &&;
  /// Children later added to the composite land in this node. The composite is the node whose
  /// `compose` this is part of, or else the top of the declaration.
  Declaration asChildrenTarget() &&;

  /// Builds children before parents, and initializes each. Call it once.
  NodePtr build() const { return build(*node_); }

 private:
  NodePtr build(Node& composite) const;

  NodePtr node_;
  std::vector<Declaration> children_;
  bool isTarget_ = false;
};

template <class T, class... Args>
Declaration declare(std::string name, Args&&... args) {
  return {std::make_shared<T>(std::forward<Args>(args)...), std::move(name)};
}

/// One node, built and initialized.
template <class T, class... Args>
std::shared_ptr<T> make(std::string name = {}, Args&&... args) {
  return std::static_pointer_cast<T>(
      declare<T>(std::move(name), std::forward<Args>(args)...).build());
}

}  // namespace hangar
