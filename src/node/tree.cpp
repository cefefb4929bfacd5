#include "node/tree.hpp"

#include <cassert>

namespace hangar {

void Tree::plant(NodePtr root) {
  assert(!root || root->parent() == nullptr);
  if (root_) root_->leaveTree();
  root_ = std::move(root);
  rostersStale_ = true;
  if (root_) root_->enterTree(*this);
}

Tree::Roster Tree::roster(Duty duty) {
  if (rostersStale_) {
    rostersStale_ = false;
    std::array<std::vector<NodePtr>, kDuties> lists;
    if (root_) {
      root_->forEach([&](Node& node) {
        if (node.duties_ == 0 || node.tree_ != this) return;
        for (std::size_t i = 0; i < kDuties; ++i) {
          if (node.has(static_cast<Duty>(i))) lists[i].push_back(node.shared_from_this());
        }
      });
    }
    for (std::size_t i = 0; i < kDuties; ++i) {
      rosters_[i] = std::make_shared<const std::vector<NodePtr>>(std::move(lists[i]));
    }
  }
  return rosters_[static_cast<std::size_t>(duty)];
}

void Tree::run(Duty duty, void (Node::*phase)(float), float seconds) {
  const Roster nodes = roster(duty);
  for (const NodePtr& node : *nodes) {
    if (node->tree_ == this && node->has(duty)) ((*node).*phase)(seconds);
  }
}

void Tree::update(float seconds) { run(Duty::Update, &Node::update, seconds); }

void Tree::editorUpdate(float seconds) { run(Duty::EditorUpdate, &Node::editorUpdate, seconds); }

void Tree::syncFrame() {
  const Roster nodes = roster(Duty::Frame);
  std::vector<Node*> waiting;  // Ancestors whose children are not all done yet.
  const auto syncUntilWithin = [&](const Node* next) {
    while (!waiting.empty() && (next == nullptr || !next->isWithin(*waiting.back()))) {
      if (waiting.back()->tree_ == this) waiting.back()->syncFrame();
      waiting.pop_back();
    }
  };
  for (const NodePtr& node : *nodes) {
    syncUntilWithin(node.get());
    waiting.push_back(node.get());
  }
  syncUntilWithin(nullptr);

  published_ = nodes;
  if (rostersStale_) {  // A hook changed the tree: draw only what was synced and is still here.
    std::vector<NodePtr> remaining = *nodes;
    std::erase_if(remaining, [&](const NodePtr& node) { return node->tree_ != this; });
    published_ = std::make_shared<const std::vector<NodePtr>>(std::move(remaining));
  }
}

void Tree::drawFrame() const {
  if (!published_) return;
  for (const NodePtr& node : *published_) node->drawFrame();
}

}  // namespace hangar
