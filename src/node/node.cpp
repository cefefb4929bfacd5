#include "node/node.hpp"

#include <algorithm>
#include <cassert>

#include "node/declaration.hpp"
#include "node/node_type.hpp"
#include "node/tree.hpp"

namespace hangar {

Node::~Node() {
  for (const NodePtr& child : children()) child->parent_ = nullptr;
}

const NodeType& Node::nodeType() {
  static const NodeType kType =
      NodeType::of<Node>({.name = "Node", .properties = {field<&Node::name_>("name")}});
  return kType;
}

Result<> Node::set(const Property& property, const Value& value) {
  if (const auto* words = std::get_if<std::string>(&value);
      words != nullptr && std::holds_alternative<AssetRef>(property.initial)) {
    return set(property, AssetRef{*words});
  }
  HANGAR_TRY(property.check(value));
  const NodePtr self = weak_from_this().lock();  // A hook may remove this node.
  property.write(*this, property, value);
  changed(property);
  if (tree_ != nullptr) tree_->changed.emit(*this, property);
  return {};
}

Result<> Node::set(std::string_view property, const Value& value) {
  return set(*HANGAR_TRY(type().property(property)), value);
}

std::size_t Node::indexInParent() const {
  assert(parent_ != nullptr);
  return parent_->children_.indexOf(*this);
}

std::size_t Node::depth() const { return parent_ != nullptr ? parent_->depth() + 1 : 0; }

bool Node::isWithin(const Node& ancestor) const {
  return this == &ancestor || (parent_ != nullptr && parent_->isWithin(ancestor));
}

void Node::add(NodePtr child, std::size_t index) {
  const NodePtr target = childrenTarget_.lock();
  if (target && target->isWithin(*this) && !target->isWithin(*child)) {
    target->add(std::move(child), index);
  } else {
    adopt(std::move(child), index);
  }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it owns the child while that has no parent.
void Node::adopt(NodePtr child, std::size_t index) {
  assert(!isWithin(*child));
  const NodePtr self = shared_from_this();
  // Loop, because a leave hook may have given the child another parent.
  while (child->parent_ != nullptr) child->detach();

  children_.insert(std::min(index, childCount()), child);
  if (child->isDeputy()) deputies_.push_back(child);
  child->parent_ = this;
  child->stage();
  if (tree_ != nullptr && !leaving_ && child->parent_ == this) child->enterTree(*tree_);
}

NodePtr Node::detach() {
  NodePtr self = shared_from_this();
  const Node* const before = parent_;
  if (before == nullptr) return self;
  leaveTree();
  if (parent_ == before) {
    parent_->children_.erase(*this);
    if (isDeputy()) std::erase(parent_->deputies_, self);
    parent_ = nullptr;
  }
  return self;
}

void Node::enterTree(Tree& tree) {
  if (tree_ != nullptr) return;
  tree_ = &tree;
  if (duties_ != 0) tree.rostersStale_ = true;
  tree.entered.emit(*this);
  pulse();
  for (const NodePtr& child : std::vector(children().begin(), children().end())) {
    if (tree_ != nullptr && child->parent_ == this) child->enterTree(*tree_);
  }
}

void Node::leaveTree() {
  if (tree_ == nullptr || leaving_) return;
  leaving_ = true;
  const Node* const before = parent_;
  const std::vector below(children().rbegin(), children().rend());
  for (const NodePtr& child : below) {
    if (child->parent_ == this) child->leaveTree();
  }
  leave();
  if (duties_ != 0) tree_->rostersStale_ = true;
  tree_->left.emit(*this);
  tree_ = nullptr;
  leaving_ = false;
  // A hook reparented this node while it was leaving, so it could not enter the new tree until now.
  if (parent_ != before && parent_ != nullptr && parent_->tree_ != nullptr && !parent_->leaving_) {
    enterTree(*parent_->tree_);
  }
}

Node* Node::find(std::string_view name) const {
  for (const NodePtr& child : children()) {
    if (child->name_ == name) return child.get();
    if (Node* found = child->find(name)) return found;
  }
  return nullptr;
}

void Node::provide(const std::type_info& key, void* value) {
  std::erase_if(provisions_, [&](const Provision& old) { return *old.key == key; });
  if (value != nullptr) provisions_.push_back({&key, value});
}

void* Node::context(const std::type_info& key) const {
  for (const Node* node = this; node != nullptr; node = node->parent_) {
    for (const Provision& provision : node->provisions_) {
      if (*provision.key == key) return provision.value;
    }
  }
  return nullptr;
}

Propagation Node::send(Event& event) {
  // The path is fixed at the start, as in the DOM; a node that has left the tree since is skipped.
  std::vector<NodePtr> path;
  for (Node* node = this; node != nullptr; node = node->parent_) {
    path.push_back(node->shared_from_this());
  }
  const Tree* const tree = tree_;
  for (auto node = path.rbegin(); node != path.rend(); ++node) {
    if ((*node)->offer(event, &Node::capture, tree) == Propagation::Stop) return Propagation::Stop;
  }
  for (const NodePtr& node : path) {
    if (node->offer(event, &Node::handle, tree) == Propagation::Stop) return Propagation::Stop;
  }
  return Propagation::Continue;
}

Propagation Node::offer(Event& event, Propagation (Node::*phase)(Event&), const Tree* tree) {
  const auto stops = [&](Node& node) {
    return node.tree_ == tree && (node.*phase)(event) == Propagation::Stop;
  };
  // A deputy on the path gets the event with its parent, so skip it here to deliver only once.
  if (!isDeputy() && stops(*this)) return Propagation::Stop;
  for (const NodePtr& deputy : std::vector(deputies_)) {
    if (deputy->parent_ == this && stops(*deputy)) return Propagation::Stop;
  }
  return Propagation::Continue;
}

void Node::askFor(Duty duty, bool wanted) {
  if (has(duty) == wanted) return;
  duties_ ^= 1U << static_cast<int>(duty);
  if (tree_ != nullptr) tree_->rostersStale_ = true;
}

std::vector<Declaration> Node::compose() { return {}; }

}  // namespace hangar
