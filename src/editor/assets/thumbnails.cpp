#include "editor/assets/thumbnails.hpp"

#include <algorithm>

namespace hangar {

Thumbnails::Thumbnails(Engine& engine)
    : engine_(engine),
      copier_(std::make_shared<Pipeline>(
          declare<PassSlot>("thumbnail").with({declare<OverlayPass>("copy")}))) {
  copier_->slot().provide<const Overlay>(&copy_);
  engine.rendering().drawingEditor.connect(receiver_, [this] { work(); });
  engine.scenes().rendered.connect(receiver_, [this] {
    if (std::exchange(wantsFrame_, false)) engine_.requestRender();
  });
}

std::shared_ptr<const RenderTarget> Thumbnails::of(const assets::Listed& asset, int side) {
  if (!AssetStage::shows(asset.kind)) return nullptr;
  side_ = side;
  const auto found = made_.find(asset.ref);
  Thumbnail* const made = found != made_.end() ? &found->second : nullptr;
  if (made != nullptr) made->seenAt = frame_;
  const bool lost = made != nullptr && made->picture && !made->picture->picture();
  const bool fresh = made != nullptr && !lost && made->side == side &&
                     made->revision == engine_.library().indexRevision();
  if (!fresh && !std::ranges::contains(wanted_, asset)) {
    wanted_.push_back(asset);
    engine_.requestRender();
  }
  return made != nullptr && !lost ? made->picture : nullptr;
}

void Thumbnails::work() {
  ++frame_;
  std::vector<assets::Listed> wanted = std::exchange(wanted_, {});
  // Each panel has its own render target, so free the target while it is idle.
  if (wanted.empty() && staged_.empty() && renderTarget_.picture())
    renderTarget_ = RenderTarget(renderTarget_.config);
  // No need to ask for a frame: the engine draws one when loading ends.
  if (engine_.library().loading()) return;
  for (const auto& stage : std::exchange(staged_, {})) {
    take(*stage);
    std::erase(wanted, stage->asset());
    wantsFrame_ = true;
  }
  forgetOldest();
  wanted.resize(std::min(wanted.size(), kPerFrame));
  for (assets::Listed& asset : wanted) {
    staged_.push_back(std::make_unique<AssetStage>(engine_, std::move(asset)));
    wantsFrame_ = true;
  }
}

void Thumbnails::take(AssetStage& stage) {
  Thumbnail& made = made_[stage.asset().ref] = {
      .revision = engine_.library().indexRevision(), .side = side_, .seenAt = frame_};
  if (stage.status().state != assets::State::Ready) return;
  renderTarget_.counted = false;
  renderTarget_.view = stage.view(Size(side_));
  engine_.rendering().draw(renderTarget_);
  renderTarget_.view = {};

  copy_.backdrop = renderTarget_.picture();
  made.picture =
      std::make_shared<RenderTarget>(TargetConfig{.name = "thumbnail", .antialiased = false});
  made.picture->hasDepth = made.picture->counted = false;
  made.picture->pipeline = copier_;
  made.picture->view = {.size = Size(side_)};
  engine_.rendering().draw(*made.picture);
}

void Thumbnails::forgetOldest() {
  std::erase_if(made_, [this](const auto& each) {
    const Thumbnail& made = each.second;
    return made.revision != engine_.library().indexRevision() && made.seenAt + 1 < frame_;
  });
  while (made_.size() > kKept) {
    const auto oldest =
        std::ranges::min_element(made_, {}, [](const auto& each) { return each.second.seenAt; });
    // Keep thumbnails that are on screen. A very large window can show more than the cache's limit.
    if (oldest->second.seenAt + 1 >= frame_) return;
    made_.erase(oldest);
  }
}

}  // namespace hangar
