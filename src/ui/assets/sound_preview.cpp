#include <algorithm>

#include "assets/types/effect.hpp"
#include "ui/assets/preview.hpp"
#include "ui/widgets/asset_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

class SoundPreview : public Preview {
 public:
  SoundPreview(Editor& editor, const assets::Listed& asset)
      : editor_(editor), sound_(editor.engine().library().sound(asset.ref)) {}

  void draw() override {
    drawAssetStatus("preview", *sound_);
    const assets::Sound* sound = assets::valueOf(sound_);
    if (sound == nullptr) return;
    Mixer& mixer = editor_.engine().mixer();
    if (ImGui::InvisibleButton("wave", {-FLT_MIN, px(90)})) {
      if (mixer.auditioning()) {
        mixer.stopAudition();
      } else {
        mixer.audition(*sound);
      }
    }
    mark("preview/wave");
    tooltip(tr("Click to play or stop"));
    drawWave(sound->samples, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    paragraph(tr("{:.2f} s, {} Hz, {}", sound->seconds(), sound->rate,
                 sound->channels == 1 ? tr("mono") : tr("stereo")));
  }

 private:
  static void drawWave(std::span<const std::int16_t> samples, ImVec2 min, ImVec2 max) {
    constexpr std::size_t kMostSamplesPerBar = 256;  // However long the sound is.
    drawPlate(min, max, colour::kField);
    const auto bars = static_cast<std::size_t>((max.x - min.x) / px(3));
    const float middle = (min.y + max.y) / 2;
    for (std::size_t bar = 0; bar < bars; ++bar) {
      const std::size_t first = samples.size() / bars * bar;
      int peak = 0;
      for (const int sample :
           samples.subspan(first, std::min(samples.size() / bars, kMostSamplesPerBar))) {
        peak = std::max(peak, std::abs(sample));
      }
      const float half =
          std::max(static_cast<float>(peak) / 32768 * (middle - min.y - px(4)), 0.5F);
      const float left = min.x + px(3) * static_cast<float>(bar);
      ImGui::GetWindowDrawList()->AddRectFilled({left, middle - half},
                                                {left + px(2), middle + half}, colour::kAccent);
    }
  }

  Editor& editor_;
  assets::Shared<assets::Sound> sound_;
};

}  // namespace

std::unique_ptr<Preview> previewSound(Editor& editor, const assets::Listed& asset) {
  return std::make_unique<SoundPreview>(editor, asset);
}

}  // namespace hangar::ui
