#pragma once

#include <optional>

#include "editor/editor.hpp"

namespace hangar::ui {

/// Flies the Scene view through the briefing.
class FlightPreview {
 public:
  explicit FlightPreview(Editor& editor);

  /// The play button and the bar, for a scene that has shots.
  void draw();
  /// Gives the Scene view its own camera back.
  void stop();

 private:
  /// Whether the user has moved the camera since the last frame of the flight.
  bool wasMoved() const;

  Editor& editor_;
  std::optional<EditorCamera> before_;  ///< While it plays.
  Viewpoint shown_;
  float seconds_ = 0;
  Receiver receiver_;
};

}  // namespace hangar::ui
