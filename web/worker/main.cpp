#include <vector>

#include <emscripten/bind.h>

#include "gpu/player.hpp"
#include "web/worker/gl_device.hpp"

namespace hangar::web {
namespace {

using emscripten::val;

template <class Byte>
val viewOf(const std::vector<Byte>& bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first));
}

/// The `Painter` of `shell/drawing/messages.d.ts`: all that the worker's JavaScript can call.
class Painter {
 public:
  Painter(const val& context, const val& answer)
      : device_(context), player_(device_, [answer](int request, const Result<Image>& picture) {
          if (!picture) {
            answer(request,
                   std::string(picture.error().fault == Fault::OverLimit ? "full" : "lost"));
            return;
          }
          val pixels = val::object();
          pixels.set("width", picture->size.x);
          pixels.set("height", picture->size.y);
          pixels.set("data", viewOf(picture->rgba).call<val>("slice"));
          answer(request, pixels);
        }) {}

  void play(const val& commands) {
    commands_.resize(commands["length"].as<std::size_t>());
    viewOf(commands_).call<void>("set", commands);
    player_.play(commands_);
  }

  int maxTextureSide() const { return device_.maxTextureSide(); }
  void contextLost() { device_.contextLost(); }
  void contextRestored() { device_.contextRestored(); }

 private:
  GlDevice device_;
  gpu::Player player_;
  std::vector<std::byte> commands_;
};

EMSCRIPTEN_BINDINGS(painter) {
  emscripten::class_<Painter>("Painter")
      .constructor<const val&, const val&>()
      .function("play", &Painter::play)
      .function("maxTextureSide", &Painter::maxTextureSide)
      .function("contextLost", &Painter::contextLost)
      .function("contextRestored", &Painter::contextRestored);
}

}  // namespace
}  // namespace hangar::web
