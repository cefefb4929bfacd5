#include "node/children.hpp"

#include <algorithm>

#include "node/node.hpp"

namespace hangar {

std::size_t Children::indexOf(const Node& child) const {
  return child.slot_ < gapStart_ ? child.slot_ : child.slot_ - gapSize_;
}

void Children::insert(std::size_t index, NodePtr child) {
  if (gapSize_ == 0) {
    gapStart_ = slots_.size();
    gapSize_ = std::max<std::size_t>(slots_.size(), 1);
    slots_.resize(gapStart_ + gapSize_);
  }
  moveGapTo(index);
  put(gapStart_++, std::move(child));
  --gapSize_;
}

void Children::erase(const Node& child) {
  moveGapTo(indexOf(child));
  slots_[gapStart_ + gapSize_++].reset();
}

void Children::moveGapTo(std::size_t index) const {
  if (gapSize_ == 0) gapStart_ = index;
  for (; gapStart_ < index; ++gapStart_) put(gapStart_, std::move(slots_[gapStart_ + gapSize_]));
  for (; gapStart_ > index; --gapStart_) {
    put(gapStart_ - 1 + gapSize_, std::move(slots_[gapStart_ - 1]));
  }
}

void Children::put(std::size_t slot, NodePtr child) const {
  child->slot_ = slot;
  slots_[slot] = std::move(child);
}

}  // namespace hangar
