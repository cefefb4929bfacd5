#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/geometry.hpp"

namespace hangar {

/// Where a display's picture goes and its input comes from: in the browser, one canvas, which
/// leaves the page when its surface is destroyed.
class Surface {
 public:
  virtual ~Surface() = default;

  /// In device pixels. Zero while there is nowhere to show a picture.
  virtual Size size() const = 0;
  /// Device pixels per CSS pixel.
  virtual float pixelRatio() const = 0;
  /// Of the top left corner in its page, in CSS pixels.
  virtual Vec2 pagePosition() const = 0;
  /// Takes what `gpu::Device::compose` has just made.
  virtual void swap() = 0;

  /// `cursor` is a CSS cursor name.
  virtual void setCursor(std::string_view cursor) = 0;
  /// Only a wish: pointer movement is reported whether or not the browser grants it.
  virtual void setPointerLock(bool locked) = 0;
  /// Where the caret of the active text field is, in device pixels; none when no field is active.
  virtual void setTextCaret(std::optional<PixelRect> caret) = 0;
  /// Takes the keyboard.
  virtual void focus() = 0;

  /// Whether it is shown in a window of its own.
  virtual bool poppedOut() const = 0;
  virtual void setPoppedOut(bool poppedOut) = 0;
  /// A hidden surface keeps its place among the displays, and has no size.
  virtual bool hidden() const = 0;
  virtual void setHidden(bool hidden) = 0;
};

}  // namespace hangar
