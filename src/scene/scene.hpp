#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "node/tree.hpp"
#include "scene/draw_items.hpp"
#include "scene/render_config.hpp"
#include "scene/stage.hpp"

namespace hangar {

namespace assets {
class Library;
}
class Ground;
class Effects;
class Scene;

/// Drives materials and effects. It runs only while its scene plays or is previewed.
struct Clock {
  double timeMs = 0;
};

/// The viewport through which input came.
struct InputPlace {
  PixelRect rect;
  NodeId camera = 0;  ///< 0 if the scene has none.
};

/// State that a higher layer keeps with a scene, for as long as the scene lives.
class SceneExtension {
 public:
  virtual ~SceneExtension() = default;

  /// What a copy of the scene starts with; null for nothing.
  virtual std::unique_ptr<SceneExtension> copy() const { return nullptr; }
  /// These two come before and after the nodes' updates.
  virtual void beginUpdate(Scene& /*scene*/) {}
  virtual void update(Scene& /*scene*/, float /*seconds*/) {}
  virtual void editorUpdate(Scene& /*scene*/, float /*seconds*/) {}
  virtual void beforeRender(Scene& /*scene*/) {}
};

/// A tree of nodes, and the flat data that mirrors it. The root provides the `Scene`.
class Scene {
 public:
  Scene(std::string name, assets::Library& library);
  ~Scene();

  /// The same nodes with the same ids, sharing nothing but assets.
  std::unique_ptr<Scene> copy(std::string name) const;

  const std::string& name() const { return name_; }
  void rename(std::string name);
  assets::Library& library() const { return library_; }
  const Clock& clock() const { return clock_; }

  // Nodes. One that enters keeps its id if that is free, and otherwise gets a new one.

  Tree& tree() { return tree_; }
  Node& root() const { return tree_.root(); }
  /// Null if there is none; 0 is the root.
  Node* node(NodeId id) const;
  /// Without the root.
  std::size_t nodeCount() const { return nodes_.size() - 1; }
  /// Whether `parent.add(child)` would keep the scene a tree and within its limits.
  Result<> canAdd(const Node& child, const Node& parent) const;

  /// The id that the next new node gets. Ids are not reused, so undo never finds one taken.
  NodeId nextId() const { return nextId_; }
  NodeId takeId() { return nextId_++; }
  void reserveIdsBelow(NodeId id) { nextId_ = std::max(nextId_, id); }

  const RenderConfig& renderConfig() const { return renderConfig_; }
  /// A refused configuration changes nothing.
  Result<> setRenderConfig(RenderConfig config);

  /// The extension of this type, made on first use.
  template <class T>
  T& extension() {
    if (T* found = findExtension<T>()) return *found;
    return static_cast<T&>(*extensions_.emplace_back(std::make_unique<T>()));
  }
  template <class T>
  T* findExtension() const {
    for (const auto& extension : extensions_) {
      if (T* typed = dynamic_cast<T*>(extension.get())) return typed;
    }
    return nullptr;
  }
  void extend(std::unique_ptr<SceneExtension> extension);

  // The cycle, which `SceneManager` runs.

  /// One tick of the simulation, then of animation.
  void update(float seconds);
  bool hasPlayed() const { return hasPlayed_; }
  /// Follows the edits since the last update: places what was moved, seats buildings, and makes the
  /// stills of effects.
  void editorUpdate(float seconds);
  /// While on, the editor update runs materials and effects, which changes nothing that is saved.
  void setPreviewed(bool on);
  /// Whether the editor update has anything to move.
  bool movesWhileStopped() const;
  /// Runs `syncFrame` on the nodes. A `SceneFrame` can then be taken.
  void beforeRender();

  // What a frame is made from.

  /// Brings world transforms, bounds and models up to date. Free when nothing has changed.
  void settle();
  /// Calls `settle` first.
  const DrawItems& drawItems();
  /// Calls `settle` first. The terrain, for heights, and the sites of the buildings.
  const Ground& ground();
  /// Calls `settle` first. Follow a change with `touch`.
  Effects& effects();
  /// Rises whenever the scene may look different.
  std::uint64_t revision() const { return revision_; }
  void touch();

  Signal<> touched;  ///< On the first change after an update or `beforeRender`.
  Signal<> renderConfigChanged;
  Signal<> renamed;
  Signal<Stage> stageBegan;
  /// Input from a display that shows it, before the event is sent to the camera.
  Signal<Event&, const InputPlace&> inputReceived;

 private:
  friend class Spatial;
  friend class Terrain;
  friend class Unit;
  friend class Drawn;
  friend class StandIns;
  friend class Effect;

  void enrol(Node& node);

  std::string name_;
  assets::Library& library_;
  Clock clock_;
  RenderConfig renderConfig_ = RenderConfig::standard();
  std::unordered_map<NodeId, Node*> nodes_;
  NodeId nextId_ = 1;
  std::vector<NodeId> moved_;
  DrawItems drawItems_;
  std::unique_ptr<Ground> ground_;
  std::unique_ptr<Effects> effects_;
  std::uint64_t libraryRevision_ = 0;
  std::uint64_t revision_ = 0;
  bool announced_ = false;
  bool hasPlayed_ = false;
  Receiver receiver_;
  std::vector<std::unique_ptr<SceneExtension>> extensions_;
  Tree tree_;
};

/// A loose copy of `node` and all below it, through the property tables. It has the same ids.
NodePtr clone(const Node& node);
/// Like `clone`, but without the children.
NodePtr cloneAlone(const Node& node);

}  // namespace hangar
