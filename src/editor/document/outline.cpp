#include "editor/document/outline.hpp"

#include <algorithm>
#include <cmath>

#include "assets/ref.hpp"
#include "editor/editor.hpp"
#include "node/node_type.hpp"
#include "scene/asset_refs.hpp"

namespace hangar {

namespace {

bool isFound(const Node& node, std::string_view search) {
  return matchesSearch(node.name(), search) || matchesSearch(node.type().name, search) ||
         std::ranges::any_of(assetRefsOf(node), [&](const UsedAsset& asset) {
           return matchesSearch(assets::leafOf(asset.ref), search);
         });
}

}  // namespace

Outline::Outline(Editor& editor) : editor_(editor) {
  editor.outlineChanged.connect(receiver_, [this] { stale_ = true; });
  editor.attached.connect(receiver_, [this] { stale_ = true; });
}

std::span<const Outline::Row> Outline::rows() {
  if (std::exchange(stale_, false)) {
    rows_.clear();
    addRows(editor_.scene().root(), 0);
  }
  return rows_;
}

void Outline::addRows(const Node& parent, std::uint16_t depth) {
  const bool searching = !search_.empty();
  const auto& expanded = editor_.document().expanded;
  for (const NodePtr& child : parent.children()) {
    const std::size_t index = rows_.size();
    const bool hasChildren = !child->children().empty();
    rows_.push_back(
        {.node = child->id(), .depth = depth, .matches = !searching || isFound(*child, search_)});
    if (hasChildren && (searching || expanded.contains(child->id()))) addRows(*child, depth + 1);

    Row& row = rows_[index];
    row.expanded = rows_.size() > index + 1;
    row.hasChildren = searching ? row.expanded : hasChildren;
    if (!row.matches && !row.expanded) rows_.pop_back();
  }
}

std::optional<std::size_t> Outline::rowOf(NodeId node) {
  const std::span<const Row> all = rows();
  const auto found = std::ranges::find(all, node, &Row::node);
  if (found == all.end()) return std::nullopt;
  return found - all.begin();
}

void Outline::search(std::string words) {
  search_ = std::move(words);
  stale_ = true;
}

void Outline::expand(NodeId node, bool expanded, bool allBelow) {
  const Node* top = editor_.scene().node(node);
  if (top == nullptr) return;
  auto& open = editor_.document().expanded;
  const auto apply = [&](const Node& each) {
    stale_ |= expanded ? open.insert(each.id()).second : open.erase(each.id()) > 0;
  };
  apply(*top);
  if (!allBelow) return;
  top->forEach([&](const Node& each) {
    if (!each.children().empty()) apply(each);
  });
}

void Outline::reveal(NodeId node) {
  const Node* hidden = editor_.scene().node(node);
  if (hidden == nullptr) return;
  for (const Node* above = hidden->parent(); above != nullptr && above->id() != 0;
       above = above->parent()) {
    expand(above->id(), true);
  }
}

void Outline::click(std::size_t row, Modifiers modifiers) {
  Selection& selection = editor_.selection();
  const NodeId node = rows()[row].node;
  if (!selection.contains(anchor_)) anchor_ = selection.primary();
  const std::optional<std::size_t> anchor = modifiers.shift ? rowOf(anchor_) : std::nullopt;
  if (!anchor) {
    anchor_ = node;
    modifiers.control ? selection.toggle(node) : selection.set({node});
    return;
  }

  std::vector<NodeId> range;
  for (std::size_t each = std::min(row, *anchor); each <= std::max(row, *anchor); ++each) {
    if (rows_[each].matches || each == row) range.push_back(rows_[each].node);
  }
  if (row < *anchor) std::ranges::reverse(range);  // The clicked row becomes primary.
  modifiers.control ? selection.add(range) : selection.set(range);
}

void Outline::step(int count, bool extend) {
  if (rows().empty()) return;
  const std::optional<std::size_t> from = rowOf(editor_.selection().primary());
  const int wanted = from ? static_cast<int>(*from) + count : std::max(count - 1, 0);
  click(std::clamp(wanted, 0, static_cast<int>(rows_.size()) - 1), {.shift = extend});
}

void Outline::stepAmongFound(int direction) {
  const auto count = std::ssize(rows());
  const std::optional<std::size_t> from = rowOf(editor_.selection().primary());
  std::ptrdiff_t row = from ? static_cast<std::ptrdiff_t>(*from) : direction > 0 ? -1 : count;
  for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
    row = (row + direction + count) % count;
    if (rows_[row].matches) return click(row, {});
  }
}

void Outline::stepOut() {
  const std::optional<std::size_t> index = rowOf(editor_.selection().primary());
  if (!index) return;
  const Row row = rows_[*index];
  if (row.expanded && search_.empty()) {
    expand(row.node, false);
  } else if (row.depth > 0) {
    editor_.selection().set({editor_.scene().node(row.node)->parent()->id()});
  }
}

void Outline::stepIn() {
  const std::optional<std::size_t> index = rowOf(editor_.selection().primary());
  if (!index || !rows_[*index].hasChildren) return;
  if (rows_[*index].expanded) {
    step(1, false);
  } else {
    expand(rows_[*index].node, true);
  }
}

std::optional<Outline::Drop> Outline::dropAt(float height, int depth) {
  // The fraction of a row, at its top and bottom, where a drop goes between rows.
  constexpr float kEdge = 0.27F;
  const auto count = static_cast<float>(rows().size());
  const float gap = std::clamp(std::round(height), 0.0F, count);
  Drop drop;
  if (height > count + 1) {
    drop = {.gap = rows_.size()};
  } else if (height > 0 && height < count && std::abs(height - gap) > kEdge) {
    drop = {.parent = rows_[static_cast<std::size_t>(height)].node};
  } else {
    drop = dropInGap(static_cast<std::size_t>(gap), depth);
  }
  if (editor_.selection().covers(*editor_.scene().node(drop.parent))) return std::nullopt;
  return drop;
}

Outline::Drop Outline::dropInGap(std::size_t gap, int depth) const {
  // Where branches end, one gap spans several depths, and the pointer's indent picks one.
  const int below = gap < rows_.size() ? rows_[gap].depth : 0;
  const int above = gap > 0 ? rows_[gap - 1].depth : 0;
  depth = std::clamp(depth, below, std::max(above, below));
  if (depth == below) {
    if (gap == rows_.size()) return {.gap = gap};
    const Node& next = *editor_.scene().node(rows_[gap].node);
    return {next.parent()->id(), next.id(), gap, depth};
  }
  const Node* previous = editor_.scene().node(rows_[gap - 1].node);
  for (int level = above; level > depth; --level) previous = previous->parent();
  return {previous->parent()->id(), std::nullopt, gap, depth};
}

}  // namespace hangar
