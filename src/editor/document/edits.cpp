#include "editor/document/edits.hpp"

#include "assets/library.hpp"
#include "editor/project/open_project.hpp"
#include "node/node_type.hpp"

namespace hangar {

// Errors are ignored in these toggles: the scene has accepted each of these states before.

void PropertyEdit::toggle(Scene& scene) {
  Node* const target = scene.node(node);
  if (target == nullptr) return;  // The running game has removed the node.
  std::ignore = target->set(*property, std::exchange(other, target->get(*property)));
}

void ItemsEdit::toggle(Scene& scene) {
  Node* const target = scene.node(node);
  if (target == nullptr) return;
  Value value = target->get(*property);
  std::vector<Value>& items = std::get<ValueList>(value).items;
  for (auto& [index, item] : other) {
    if (index >= items.size()) items.resize(index + 1, property->item);
    std::swap(items[index], item);
  }
  while (!items.empty() && items.back() == property->item) items.pop_back();
  std::ignore = target->set(*property, value);
}

ItemsEdit::Items ItemsEdit::presentIn(const Node& target) const {
  const ValueList list = std::get<ValueList>(target.get(*property));
  Items present;
  for (const auto& [index, item] : other) {
    present.emplace(index, index < list.items.size() ? list.items[index] : property->item);
  }
  return present;
}

void PlaceEdit::toggle(Scene& scene) {
  if (inScene) {
    if (Node* live = scene.node(node->id())) node = live->shared_from_this();
  }
  std::optional<Place> present;
  if (node->parent() != nullptr) present = Place{node->parent()->id(), node->indexInParent()};
  node->detach();
  const std::optional<Place> next = std::exchange(other, present);
  // The node is detached first, so there can be no cycle: if the running game has moved the new
  // parent below the node, the lookup fails.
  if (Node* parent = next ? scene.node(next->parent) : nullptr) parent->add(node, next->index);
  inScene = next.has_value();
}

void RenderConfigEdit::toggle(Scene& scene) {
  std::ignore = scene.setRenderConfig(std::exchange(other, scene.renderConfig()));
}

void SceneNameEdit::toggle(Scene& scene) { scene.rename(std::exchange(other, scene.name())); }

void ModEdit::toggle(Scene& scene) { other = scene.library().exchangeMod(ref, std::move(other)); }

void FilesEdit::toggle(Scene& scene) { other = scene.library().exchangeFiles(other); }

void SceneEdit::toggle(Scene& /*scene*/) {
  const bool removes = !other;
  shown |= removes && project->project()->open == id;
  other = project->exchangeScene(id, index, std::move(other));
  if (!removes && std::exchange(shown, false)) std::ignore = project->goTo(id);
}

void ProjectNameEdit::toggle(Scene& /*scene*/) { other = project->exchangeName(std::move(other)); }

bool needsItsScene(const Edit& edit) {
  return !changesHoldings(edit) && !std::holds_alternative<SceneEdit>(edit) &&
         !std::holds_alternative<ProjectNameEdit>(edit);
}

bool changesHoldings(const Edit& edit) {
  return std::holds_alternative<ModEdit>(edit) || std::holds_alternative<FilesEdit>(edit);
}

std::size_t memoryOf(const Edit& edit) {
  constexpr std::size_t kPerItem = 500;  // Estimated bytes for a node or a file record.
  std::size_t bytes = sizeof(Edit);
  if (const auto* set = std::get_if<PropertyEdit>(&edit)) bytes += heldBytesOf(set->other);
  if (const auto* items = std::get_if<ItemsEdit>(&edit)) {
    for (const auto& [index, item] : items->other) bytes += 2 * sizeof(Value) + heldBytesOf(item);
  }
  if (const auto* place = std::get_if<PlaceEdit>(&edit); place != nullptr && !place->inScene) {
    place->node->forEach([&](const Node& node) {
      bytes += kPerItem;
      for (const Property& property : node.type().properties) {
        bytes += heldBytesOf(node.get(property));
      }
    });
  }
  if (const auto* mod = std::get_if<ModEdit>(&edit);
      mod != nullptr && mod->other && mod->other->bytes)
    bytes += mod->other->bytes->size();
  if (const auto* files = std::get_if<FilesEdit>(&edit)) {
    for (const auto& [key, file] : files->other)
      bytes += kPerItem + (file && file->content->held ? file->content->size : 0);
  }
  if (const auto* scene = std::get_if<SceneEdit>(&edit); scene != nullptr && scene->other)
    bytes += scene->other->snapshot->size() + scene->other->journal.size();
  return bytes;
}

}  // namespace hangar
