#pragma once

#include <variant>

#include "assets/mods.hpp"
#include "scene/scene.hpp"

// Every edit holds whichever state is not in the scene right now, and `toggle` exchanges the two.
// So do, undo and redo are the same call, and nothing drifts.
namespace hangar {

struct PropertyEdit {
  NodeId node;
  const Property* property;
  Value other;

  void toggle(Scene& scene);
};

/// Adds, removes or moves a node with all below it.
struct PlaceEdit {
  struct Place {
    NodeId parent;
    std::size_t index;
  };

  NodePtr node;
  std::optional<Place> other;  ///< None is outside the scene.

  void toggle(Scene& scene);
};

struct RenderConfigEdit {
  RenderConfig other;

  void toggle(Scene& scene);
};

struct SceneNameEdit {
  std::string other;

  void toggle(Scene& scene);
};

/// It is not the scene's, and outlasts it: only the history is.
struct ModEdit {
  std::string ref;
  std::optional<assets::Mod> other;

  void toggle(Scene& scene);
};

using Edit = std::variant<PropertyEdit, PlaceEdit, RenderConfigEdit, SceneNameEdit, ModEdit>;

}  // namespace hangar
