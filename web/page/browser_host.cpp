#include "web/page/browser_host.hpp"

#include "render/surface.hpp"
#include "web/page/decoded_value.hpp"
#include "web/page/js_value.hpp"

namespace hangar::web {

using emscripten::val;

namespace {

/// A `Uint8Array` over the same memory.
val viewOf(Bytes bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first));
}

}  // namespace

/// Wraps the `Surface` of `shell/surface.js`.
class BrowserHost::CanvasSurface final : public Surface {
 public:
  CanvasSurface(BrowserHost& host, val canvas)
      : host_(host), canvas_(std::move(canvas)), id_(canvas_["id"].as<int>()) {
    host_.surfaces_[id_] = this;
  }
  CanvasSurface(const CanvasSurface&) = delete;
  CanvasSurface& operator=(const CanvasSurface&) = delete;
  ~CanvasSurface() override {
    host_.surfaces_.erase(id_);
    host_.shell_.call<void>("closeSurface", canvas_);
  }

  Size size() const override { return {canvas_["width"].as<int>(), canvas_["height"].as<int>()}; }
  float pixelRatio() const override { return canvas_["pixelRatio"].as<float>(); }
  Vec2 pagePosition() const override {
    const val box = canvas_.call<val>("box");
    return {box["left"].as<float>(), box["top"].as<float>()};
  }
  void swap() override {
    host_.device_.flush();
    host_.drawing_.call<void>("present", canvas_);
  }

  void setCursor(std::string_view cursor) override {
    canvas_.call<void>("setCursor", std::string(cursor));
  }
  void setPointerLock(bool locked) override { canvas_.call<void>("setPointerLock", locked); }
  void setTextCaret(std::optional<PixelRect> caret) override {
    if (caret) {
      canvas_.call<void>("showCaret", caret->origin.x, caret->origin.y, caret->size.y);
    } else {
      canvas_.call<void>("hideCaret");
    }
  }
  void focus() override { canvas_.call<void>("focus"); }

  bool poppedOut() const override { return canvas_["poppedOut"].isTrue(); }
  void setPoppedOut(bool poppedOut) override {
    host_.shell_.call<void>("setPoppedOut", canvas_, poppedOut);
  }
  bool hidden() const override { return canvas_["hidden"].isTrue(); }
  void setHidden(bool hidden) override { host_.shell_.call<void>("setHidden", canvas_, hidden); }

 private:
  BrowserHost& host_;
  val canvas_;
  int id_;
};

BrowserHost::BrowserHost(const val& shell)
    : shell_(shell),
      drawing_(shell["drawing"]),
      device_({drawing_["maxTextureSide"].as<int>(), drawing_["readsExactly"].isTrue()},
              [this](Bytes commands) { drawing_.call<void>("send", viewOf(commands)); }),
      audio_(shell["speakers"]) {}

Later<DrawingTime> BrowserHost::publishFrame() {
  device_.flush();
  drawing_.call<void>("endFrame");
  return Later<DrawingTime>::from([this](auto done) { frameShown_ = std::move(done); });
}

void BrowserHost::finishFrame(DrawingTime time) { std::exchange(frameShown_, nullptr)(time); }

void BrowserHost::finishPixels(int request, const val& outcome) {
  if (outcome.isString()) {
    device_.answer(request,
                   textOf(outcome) == "full" ? gpu::noRoomForTarget() : gpu::contextIsLost());
    return;
  }
  device_.answer(request, Image{{outcome["width"].as<int>(), outcome["height"].as<int>()},
                                copyOfBytes<std::vector<std::uint8_t>>(outcome["data"])});
}

std::unique_ptr<Surface> BrowserHost::openEditorSurface() {
  return std::make_unique<CanvasSurface>(*this, shell_["editor"]);
}

std::unique_ptr<Surface> BrowserHost::openSurface(std::string_view name) {
  return std::make_unique<CanvasSurface>(*this, shell_.call<val>("openSurface", std::string(name)));
}

Letter BrowserHost::drawLetter(char32_t letter, float size) {
  const val drawn = shell_.call<val>("drawLetter", static_cast<int>(letter), size);
  return {drawn["advance"].as<float>(), drawn["left"].as<int>(),
          drawn["top"].as<int>(),       drawn["width"].as<int>(),
          drawn["height"].as<int>(),    copyOfBytes<Buffer>(drawn["coverage"])};
}

void BrowserHost::requestFrame() { shell_.call<void>("requestFrame"); }

void BrowserHost::tell(std::string_view topic, const Json& detail) {
  shell_.call<void>("tell", std::string(topic), valueOf(detail));
}

const Surface* BrowserHost::surface(int id) const {
  const auto found = surfaces_.find(id);
  return found != surfaces_.end() ? found->second : nullptr;
}

void BrowserHost::read(assets::FileId file, std::uint64_t offset, std::size_t size,
                       assets::BytesCallback done) {
  reads_[++lastRequest_] = std::move(done);
  shell_.call<void>("read", lastRequest_, file, static_cast<double>(offset),
                    static_cast<double>(size));
}

void BrowserHost::finishRead(int request, const val& outcome) {
  const auto entry = reads_.extract(request);
  if (entry.empty()) return;
  if (outcome.isString()) {
    entry.mapped()(fail(Fault::Unreadable, "{}", textOf(outcome)));
  } else {
    entry.mapped()(copyOfBytes<Buffer>(outcome));
  }
}

void BrowserHost::decode(assets::Codec codec, Bytes bytes, const assets::DecodedCallback& done) {
  decodings_[++lastRequest_] = {codec, done};
  shell_.call<void>("decode", lastRequest_, static_cast<int>(codec), viewOf(bytes));
}

void BrowserHost::finishDecode(int request, const val& outcome) {
  const auto entry = decodings_.extract(request);
  if (entry.empty()) return;
  const auto& [codec, done] = entry.mapped();
  done(decodedOf(codec, outcome));
}

}  // namespace hangar::web
