#pragma once

#include <map>
#include <variant>

#include "project/project.hpp"
#include "scene/scene.hpp"

// Every edit holds whichever state is not in the scene right now, and `toggle` exchanges the two.
// So do, undo and redo are the same call, and nothing drifts.
namespace hangar {

class OpenProject;

struct PropertyEdit {
  NodeId node;
  const Property* property;
  Value other;

  void toggle(Scene& scene);
};

/// Changes some items of a long list, at the cost of those items alone. The list counts as padded
/// with blank items without end; trailing blanks are not stored.
struct ItemsEdit {
  using Items = std::map<std::size_t, Value>;

  NodeId node;
  const Property* property;
  Items other;

  void toggle(Scene& scene);
  /// What the node has now in the same places.
  Items presentIn(const Node& target) const;
};

/// Adds, removes or moves a node with all below it.
struct PlaceEdit {
  struct Place {
    NodeId parent;
    std::size_t index;
  };

  /// While it is in the scene it is found by its id, since the scene may be read anew from its
  /// text.
  NodePtr node;
  std::optional<Place> other;  ///< None is outside the scene.
  bool inScene = false;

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

// The rest change the project, whichever scene is open.

struct ModEdit {
  std::string ref;
  std::optional<assets::Mod> other;

  void toggle(Scene& scene);
};

struct FilesEdit {
  assets::FileChanges other;

  void toggle(Scene& scene);
};

/// Adds, removes or rewrites one of the project's scenes.
struct SceneEdit {
  OpenProject* project;
  project::SceneId id;
  std::optional<project::SceneRecord> other{};  ///< None is outside the project.
  std::size_t index = SIZE_MAX;
  bool shown = false;  ///< It was open when it was removed, and opens when it comes back.

  void toggle(Scene& scene);
};

struct ProjectNameEdit {
  OpenProject* project;
  std::string other;

  void toggle(Scene& scene);
};

using Edit = std::variant<PropertyEdit, ItemsEdit, PlaceEdit, RenderConfigEdit, SceneNameEdit,
                          ModEdit, FilesEdit, SceneEdit, ProjectNameEdit>;

/// Whether it can be toggled only while the scene that it was made in is open.
bool needsItsScene(const Edit& edit);
/// Whether it changes the project's own files or its mods.
bool changesHoldings(const Edit& edit);
/// About how much memory only the edit keeps in use.
std::size_t memoryOf(const Edit& edit);

}  // namespace hangar
