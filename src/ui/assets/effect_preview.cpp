#include "node/node_type.hpp"
#include "ui/assets/preview.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

class EffectPreview : public StagedPreview {
 public:
  using StagedPreview::StagedPreview;

  void draw() override {
    advance();
    if (!drawStage()) return;
    drawTransport();
    constexpr float kRuns = -1;
    float wanted = playing_ ? kRuns : held_;
    const std::string words =
        held_ == kRuns ? tr("Drag to hold its coefficient") : tr("Coefficient {:.2f}", held_);
    if (const auto t = slider("preview/coefficient", std::max(held_, 0.0F), 1, words)) {
      wanted = *t;
      playing_ = false;
    }
    if (std::exchange(held_, wanted) == wanted) return;
    // Restart the paused effect for each value, so that it has the smoke of that moment.
    stage_.scene().setPreviewed(playing_);
    std::ignore = stage_.subject()->set("t", held_);
  }

 private:
  float held_ = -1;
};

}  // namespace

std::unique_ptr<Preview> previewEffect(Editor& editor, const assets::Listed& asset) {
  return std::make_unique<EffectPreview>(editor, asset);
}

}  // namespace hangar::ui
