#include "node/declaration.hpp"

#include <cassert>

namespace hangar {

Declaration::Declaration(NodePtr unbuilt, std::string name) : node_(std::move(unbuilt)) {
  node_->name_ = std::move(name);
}

Declaration Declaration::set(std::string_view property, const Value& value) && {
  [[maybe_unused]] const Result<> accepted = node_->set(property, value);
  assert(accepted);
  return std::move(*this);
}

Declaration Declaration::with(std::vector<Declaration> children) && {
  children_ = std::move(children);
  return std::move(*this);
}

Declaration Declaration::asChildrenTarget() && {
  isTarget_ = true;
  return std::move(*this);
}

NodePtr Declaration::build(Node& composite) const {
  for (const Declaration& own : node_->compose()) node_->adopt(own.build(*node_), Node::kLast);

  // Read the target before the loop, so that a child that declares itself the target does not
  // receive its own siblings.
  const NodePtr target = node_->childrenTarget_.lock();
  for (const Declaration& child : children_) {
    if (target) {
      target->add(child.build(composite));
    } else {
      node_->adopt(child.build(composite), Node::kLast);
    }
  }
  if (isTarget_ && &composite != node_.get()) composite.childrenTarget_ = node_;
  node_->initialize();
  return node_;
}

}  // namespace hangar
