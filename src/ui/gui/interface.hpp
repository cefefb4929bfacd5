#pragma once

#include <deque>
#include <memory>
#include <string_view>
#include <variant>

#include "core/json.hpp"
#include "node/input.hpp"
#include "ui/gui/gui.hpp"
#include "ui/gui/interface_pass.hpp"
#include "ui/workbench.hpp"

namespace hangar {
class Display;
class Viewport;
}  // namespace hangar

namespace hangar::ui {

/// The editor's interface, as one more display of the engine.
///
/// Building a Dear ImGui frame is cheap and drawing one is not. So each press and key is answered
/// at once with as many frames as it takes to settle, and only the outcome is drawn, if it looks
/// different. No input can overtake the click or shortcut before it.
class Interface {
 public:
  Interface(Editor& editor, PageApi& api, std::unique_ptr<Surface> surface);
  ~Interface();

 private:
  class Window;
  using Input =
      std::variant<PointerEvent, WheelEvent, KeyEvent, TextEvent, ClipboardEvent, FocusEvent>;

  /// `{x, y, width, height}` of a marked widget in the page's CSS pixels; null if it is not in
  /// sight.
  Json find(std::string_view name);
  void placePanes();
  void update(float seconds);
  /// Handles the event now, or queues it until the preceding click knows what it hit.
  void receive(Event& event);
  void answer(Event& event);
  void finishTyping();
  /// Builds at least `frames` frames, and a few more while they keep changing.
  void settle(int frames, float seconds = 0);
  /// Says whether the frame differs from the last.
  bool buildFrame(float seconds);

  Editor& editor_;
  std::shared_ptr<Display> display_;
  std::shared_ptr<Viewport> window_;
  std::shared_ptr<InterfacePass> pass_;
  Gui gui_;
  Workbench workbench_;
  std::string panes_;  ///< The panes as last sent to the page.
  std::deque<Input> held_;
  float unspentSeconds_ = 0;
  bool pointerMoved_ = false;
  Receiver receiver_;
};

}  // namespace hangar::ui
