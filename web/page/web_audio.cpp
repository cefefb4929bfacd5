#include "web/page/web_audio.hpp"

namespace hangar::web {
namespace {

using emscripten::val;

class WebVoice final : public Voice {
 public:
  explicit WebVoice(val voice) : voice_(std::move(voice)) {}
  WebVoice(const WebVoice&) = delete;
  WebVoice& operator=(const WebVoice&) = delete;
  ~WebVoice() override { voice_.call<void>("stop"); }

  void adjust(Playback playback) override {
    voice_.call<void>("adjust", playback.gain, playback.rate, playback.pan);
  }
  bool finished() const override { return voice_["finished"].isTrue(); }

 private:
  val voice_;
};

}  // namespace

std::unique_ptr<Voice> WebAudio::play(const parkan::Sound& sound, Playback playback, bool loops) {
  const val samples(emscripten::typed_memory_view(sound.samples.size(), sound.samples.data()));
  return std::make_unique<WebVoice>(speakers_.call<val>("play", samples, sound.channels, sound.rate,
                                                        playback.gain, playback.rate, playback.pan,
                                                        loops));
}

}  // namespace hangar::web
