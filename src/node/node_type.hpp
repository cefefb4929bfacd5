#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "node/declaration.hpp"
#include "node/property.hpp"

namespace hangar {

/// A kind of node and its one property table.
struct NodeType {
  std::string_view name;    ///< As scene files and the page API spell it; never changed.
  std::string_view icon{};  ///< A name from `assets/icons.txt`.
  std::string_view help{};  ///< One sentence for the Add menu.
  const NodeType* base = nullptr;
  std::vector<Property> properties{};  ///< Its own when declared; `of` puts the base's in front.
  NodePtr (*create)() = nullptr;
  /// Brings the nodes below `root` up to date, once they are read from a scene file of an older
  /// `version`.
  void (*upgrade)(Node& root, int version) = nullptr;

  /// Completes the description of `T`. Initial values are read from a new `T`, so that a default
  /// is written once, beside its member.
  template <class T>
  static NodeType of(NodeType type) {
    type.create = [] { return NodePtr(make<T>()); };
    type.complete();
    return type;
  }

  Result<const Property*> property(std::string_view wanted) const;

 private:
  void complete();
};

/// The node types that a scene may hold.
class NodeRegistry {
 public:
  NodeRegistry(std::initializer_list<const NodeType*> types) : types_(types) {}

  std::span<const NodeType* const> types() const { return types_; }
  void add(const NodeType& type) { types_.push_back(&type); }
  Result<const NodeType*> find(std::string_view name) const;

 private:
  std::vector<const NodeType*> types_;
};

}  // namespace hangar
