#include "editor/edits.hpp"

#include "assets/library.hpp"

namespace hangar {

// Nothing here can be refused: the scene has held each of these states before.

void PropertyEdit::toggle(Scene& scene) {
  Node* const target = scene.node(node);
  if (target == nullptr) return;  // The running game has removed it.
  std::ignore = target->set(*property, std::exchange(other, target->get(*property)));
}

void PlaceEdit::toggle(Scene& scene) {
  std::optional<Place> present;
  if (node->parent() != nullptr) present = Place{node->parent()->id(), node->indexInParent()};
  node->detach();
  const std::optional<Place> next = std::exchange(other, present);
  // The node has left the scene, so a parent that the running game has put below it is not found.
  if (Node* parent = next ? scene.node(next->parent) : nullptr) parent->add(node, next->index);
}

void RenderConfigEdit::toggle(Scene& scene) {
  std::ignore = scene.setRenderConfig(std::exchange(other, scene.renderConfig()));
}

void SceneNameEdit::toggle(Scene& scene) { scene.rename(std::exchange(other, scene.name())); }

void ModEdit::toggle(Scene& scene) { other = scene.library().exchangeMod(ref, std::move(other)); }

}  // namespace hangar
