#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "node/input.hpp"
#include "ui/gui/frame_state.hpp"

namespace hangar {
class Editor;
class Surface;
}  // namespace hangar

namespace hangar::ui {

/// A Dear ImGui context on a surface: input goes in, and frames, the cursor and the caret come out.
class Gui {
 public:
  Gui(Editor& editor, Surface& surface);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// Dear ImGui has one current context. Call this before anything else that uses it.
  void makeCurrent() const { ImGui::SetCurrentContext(context_); }

  /// Input for the next frame. A key counts as pressed for just that frame, so none can stick and
  /// the browser's own repeat is the only one.
  void feed(Event& event);
  /// Makes the next frame end the edit in the active text field, as Enter would.
  void endTyping() { endingTyping_ = true; }

  /// Builds one frame, `seconds` after the last. The result is good until the next.
  const ImDrawData& frame(float seconds, const std::function<void()>& draw);
  /// Of the last frame.
  FrameState& state() { return state_; }

  bool typing() const;
  bool pointerOverActiveWidget() const;
  /// Whether a text field, a popup or a drag and drop has a use for keys.
  bool wantsKeys() const;

 private:
  void feedPointer(const PointerEvent& pointer);
  void tellSurface();

  Editor& editor_;
  Surface& surface_;
  ImGuiContext* context_;
  FrameState state_;
  std::optional<float> pointerRest_;
  double lastPressSeconds_ = 0;
  ImGuiKey tapped_ = ImGuiKey_None;
  bool endingTyping_ = false;
  std::string cursor_;
  std::optional<PixelRect> caret_;
};

/// Puts text on the system clipboard.
void copyText(Editor& editor, std::string_view words);

}  // namespace hangar::ui
