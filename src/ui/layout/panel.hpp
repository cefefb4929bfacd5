#pragma once

#include <cstddef>
#include <string_view>

#include "node/event.hpp"
#include "node/signal.hpp"

namespace hangar::ui {

/// One part of the editor's interface. The layout gives it a Dear ImGui window to fill.
class Panel : public Receiver {
 public:
  /// All must be literals. `icon` is one of `ui/icons.hpp`, and `page` is for `openManual`.
  Panel(std::string_view title, const char* icon, std::string_view page)
      : title_(title), icon_(icon), page_(page) {}
  virtual ~Panel() = default;

  std::string_view title() const { return title_; }
  const char* icon() const { return icon_; }
  std::string_view page() const { return page_; }

  /// Once in each frame of the interface while the panel is showing.
  virtual void draw() = 0;
  /// Whether it wants no background, padding or scrolling.
  virtual bool fillsItself() const { return false; }
  /// The room that `drawTools` needs beside the tabs, in CSS pixels.
  virtual float toolsWidth() const { return 0; }
  virtual void drawTools() {}

  /// Hears every input event of the editor's canvas as it comes, before Dear ImGui does and
  /// between frames. Positions are in Dear ImGui's screen coordinates. A frame always follows.
  virtual void observe(Event& /*event*/) {}
  /// While true, before or after `observe`, a key is the panel's alone and fires no shortcut.
  virtual bool inGesture() const { return false; }
  /// A number to show on its tab, such as that of unseen problems.
  virtual std::size_t badge() const { return 0; }

  /// It asks to come to the front.
  Signal<> wanted;

 private:
  std::string_view title_;
  const char* icon_;
  std::string_view page_;
};

}  // namespace hangar::ui
