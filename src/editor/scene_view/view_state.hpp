#pragma once

#include <optional>

#include "editor/document/document.hpp"
#include "render/view.hpp"

namespace hangar {

class Editor;

/// Where the interface last put a Scene view.
struct SceneViewPlace {
  Vec2 pageOrigin{0};  ///< In CSS pixels.
  Size size{1};        ///< In device pixels.
  float pixelRatio = 1;
};

/// How one Scene view looks at the editor's scene.
class ViewState {
 public:
  ViewState(Editor& editor, std::size_t index) : editor_(editor), index_(index) {}

  Editor& editor() const { return editor_; }
  std::size_t index() const { return index_; }
  /// Each scene keeps its own. The other views start out looking from the top, front and right.
  EditorCamera& camera() const;
  /// Between the world and the picture, as they are now.
  Projector projector() const { return {camera().viewpoint, place.size}; }

  SceneViewPlace place;
  ViewMode mode = ViewMode::Lit;
  bool showsControlPoints = false;
  bool showsAllColliders = false;
  /// While it is set, new nodes land at this pixel and not in the middle.
  std::optional<Vec2> spawnPixel;
  /// While it is set, the view lists its draw calls here.
  FrameLog* frameLog = nullptr;

 private:
  Editor& editor_;
  std::size_t index_;
};

}  // namespace hangar
