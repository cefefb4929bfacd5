#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "editor/editor.hpp"

namespace hangar {

struct GizmoState;

/// In device pixels from the top left of the Scene view's picture.
struct Pointer {
  Vec2 position{0};
  Vec2 movement{0};
  Modifiers modifiers{};
};

/// In English; both parts go through `tr` where they are drawn.
struct Hint {
  std::string_view keys;  ///< "Ctrl" also stands for Cmd.
  std::string_view action;
};

/// Two points of the world.
struct Measure {
  Vec3 from;
  Vec3 to;
};

/// What the interface shows around the picture.
struct Feedback {
  std::string_view cursor{};      ///< As CSS names it; empty for the default.
  std::span<const Hint> hints{};  ///< The most useful first.
  std::string readout{};
  std::optional<PixelRect> box{};
  std::optional<Vec3> vertex{};
  std::optional<Measure> measure{};
  bool locksPointer = false;
};

/// Lives from a press to its release. Destroying one that has not finished takes back its edits.
class Gesture {
 public:
  Gesture() = default;
  Gesture(const Gesture&) = delete;
  Gesture& operator=(const Gesture&) = delete;
  virtual ~Gesture() = default;

  /// Also called when only the modifiers have changed.
  virtual void move(const Pointer& pointer) = 0;
  virtual void finish() {}
  /// False once what it works on has changed under it.
  virtual bool valid() const { return true; }

  virtual void describe(Feedback& feedback) const = 0;
  /// The gizmo as it looks in this gesture, if the gesture is a drag of it.
  virtual const GizmoState* gizmo() const { return nullptr; }
};

}  // namespace hangar
