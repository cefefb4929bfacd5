#pragma once

#include <memory>
#include <string_view>

#include "core/bytes.hpp"
#include "core/json.hpp"
#include "core/later.hpp"

namespace hangar {

class Audio;
class Surface;

namespace assets {
class FileReader;
}
namespace gpu {
class Device;
}

/// A letter as the system draws it. Lengths are in pixels.
struct Letter {
  float advance = 0;
  int left = 0;  ///< Of the picture, from the pen on the baseline.
  int top = 0;
  int width = 0;
  int height = 0;
  Buffer coverage{};  ///< A byte for each pixel, top row first.
};

/// What a published frame took, in milliseconds.
struct DrawingTime {
  float worker = 0;  ///< In the calls of the thread that draws.
  float whole = 0;  ///< Until the GPU had finished it too, and its pictures were on their canvases.
};

/// Everything that the engine needs from outside: the browser, or a test.
class Host {
 public:
  virtual ~Host() = default;

  virtual gpu::Device& device() = 0;
  /// Hands over all that the device and the surfaces were told, to be drawn beside the next update.
  /// There is one such frame at a time.
  virtual Later<DrawingTime> publishFrame() = 0;
  virtual Audio& audio() = 0;
  virtual assets::FileReader& files() = 0;
  /// The canvas that holds the editor's own interface.
  virtual std::unique_ptr<Surface> openEditorSurface() = 0;
  /// A new canvas for a scene's display.
  virtual std::unique_ptr<Surface> openSurface(std::string_view name) = 0;

  /// From the system's fonts, for a letter that ours lack. `size` is as in CSS.
  virtual Letter drawLetter(char32_t letter, float size) = 0;

  /// Asks for one call of `frame`, soon.
  virtual void requestFrame() = 0;
  /// News and requests for the page around the canvases; `docs/architecture.md` lists the topics.
  virtual void tell(std::string_view topic, const Json& detail) = 0;
};

}  // namespace hangar
