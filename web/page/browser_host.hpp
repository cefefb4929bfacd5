#pragma once

#include <unordered_map>

#include <emscripten/val.h>

#include "assets/mounts/file_reader.hpp"
#include "engine/host.hpp"
#include "gpu/encoder.hpp"
#include "web/page/web_audio.hpp"

namespace hangar::web {

/// The engine's host, on top of the `Shell` of `shell/engine.d.ts`.
class BrowserHost final : public Host, private assets::FileReader {
 public:
  explicit BrowserHost(const emscripten::val& shell);

  gpu::Encoder& device() override { return device_; }
  Later<DrawingTime> publishFrame() override;
  Audio& audio() override { return audio_; }
  assets::FileReader& files() override { return *this; }
  std::unique_ptr<Surface> openEditorSurface() override;
  std::unique_ptr<Surface> openSurface(std::string_view name) override;
  Letter drawLetter(char32_t letter, float size) override;
  void requestFrame() override;
  void tell(std::string_view topic, const Json& detail) override;

  /// Null once it has been destroyed.
  const Surface* surface(int id) const;
  /// `outcome` is a `Uint8Array`, or the cause of a failure.
  void finishRead(int request, const emscripten::val& outcome);
  void finishDecode(int request, const emscripten::val& outcome);
  /// `outcome` is the `Pixels` of `shell/drawing/messages.d.ts`.
  void finishPixels(int request, const emscripten::val& outcome);
  void finishFrame(DrawingTime time);

 private:
  class CanvasSurface;

  void read(assets::FileId file, std::uint64_t offset, std::size_t size,
            assets::BytesCallback done) override;
  void decode(assets::Codec codec, Bytes bytes, const assets::DecodedCallback& done) override;

  emscripten::val shell_;
  emscripten::val drawing_;
  gpu::Encoder device_;
  Later<DrawingTime>::Callback frameShown_;
  WebAudio audio_;
  std::unordered_map<int, const Surface*> surfaces_;
  std::unordered_map<int, assets::BytesCallback> reads_;
  std::unordered_map<int, std::pair<assets::Codec, assets::DecodedCallback>> decodings_;
  int lastRequest_ = 0;
};

}  // namespace hangar::web
