#pragma once

#include <memory>
#include <unordered_set>

#include "editor/history.hpp"
#include "editor/selection.hpp"
#include "scene/viewpoint.hpp"

namespace hangar {

/// What the Scene view looks through.
struct EditorCamera {
  Viewpoint viewpoint{.eye = {7, -9, 5}, .rotation = facing({-7, 9, -4})};
  /// To the point that it orbits and zooms towards.
  float focusDistance = 12;

  static EditorCamera looking(Vec3 eye, Vec3 target, Vec3 up = kUp);

  /// Whether all its numbers are finite and in range.
  bool usable() const;
  Vec3 focus() const { return viewpoint.eye + viewpoint.forward() * focusDistance; }
  bool operator==(const EditorCamera&) const = default;
};

/// The editor's state for one scene, which lives in that scene. So the copy that Play runs has its
/// own, and Stop finds the original's as it was left.
class Workspace : public SceneExtension {
 public:
  /// Made on first use.
  static Workspace& of(Scene& scene);

  /// All but the history.
  std::unique_ptr<SceneExtension> copy() const override;

  Selection selection;
  std::unordered_set<NodeId> expanded;  ///< Rows of the hierarchy.
  EditorCamera camera;
  History& history() { return *history_; }
  /// `scene` is this workspace's own.
  void takeHistory(Scene& scene, const Workspace& other);

 private:
  std::shared_ptr<History> history_;
};

}  // namespace hangar
