#pragma once

#include <array>
#include <memory>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "editor/document/history.hpp"
#include "editor/document/selection.hpp"
#include "scene/viewpoint.hpp"

namespace hangar {

class Feature;

constexpr std::size_t kMostViews = 4;

/// What the Scene view looks through.
struct EditorCamera {
  Viewpoint viewpoint{.eye = {7, -9, 5}, .rotation = facing({-7, 9, -4})};
  /// Distance to the point that the camera orbits and zooms towards.
  float focusDistance = 12;

  static EditorCamera looking(Vec3 eye, Vec3 target, Vec3 up = kUp);

  /// Whether all its numbers are finite and in range.
  bool usable() const;
  Vec3 focus() const { return viewpoint.eye + viewpoint.forward() * focusDistance; }
  bool operator==(const EditorCamera&) const = default;
};

/// A scene as it is being edited, with its selection and its history. It lives in that scene. So
/// the copy that Play runs has its own, and Stop finds the original's as it was left.
class Document : public SceneExtension {
 public:
  /// Made on first use.
  static Document& of(Scene& scene);

  /// Copies everything but the history.
  std::unique_ptr<SceneExtension> copy() const override;

  Scene& scene() const { return *scene_; }
  History& history() const { return *history_; }
  void takeHistory(const Document& other);

  Selection selection;
  std::unordered_set<NodeId> expanded;  ///< Rows of the hierarchy.
  EditorCamera camera;                  ///< Of the first Scene view. Only this one is saved.
  /// The cameras of the other Scene views, once they have been shown.
  std::array<std::optional<EditorCamera>, kMostViews - 1> otherCameras;
  /// What Duplicate has made: each copy's original, by the id of the copy.
  std::unordered_map<NodeId, NodeId> originals;
  /// Supplies the rules for edits. Null until an editor attaches to the document.
  const Feature* feature = nullptr;
  /// An operation did something other than exactly what was asked, and says what.
  Signal<const std::string&> noted;

 private:
  Scene* scene_ = nullptr;
  std::shared_ptr<History> history_;
};

}  // namespace hangar
