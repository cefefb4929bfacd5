#include "ui/assets/preview.hpp"

#include <imgui_internal.h>

#include "assets/ref.hpp"
#include "ui/widgets/asset_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

StagePicture::StagePicture(Editor& editor, const assets::Listed& asset)
    : editor_(editor),
      stage_(editor.engine(), asset),
      target_(std::make_shared<RenderTarget>(TargetConfig{.name = "preview"})) {
  target_->counted = false;
  // This runs first in a frame's drawing, before the interface uses the pictures.
  editor.engine().scenes().rendering.connect(receiver_, [this] {
    if (!std::exchange(shown_, false)) return;
    target_->view = stage_.view(target_->view.size);
    editor_.engine().rendering().draw(*target_);
  });
}

bool StagePicture::drawStage(std::string_view name, float height) {
  const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  if (height <= 0) height = std::min(ImGui::GetWindowHeight() * 0.4F, width);
  const ImVec2 size(width, ImFloor(std::max(height, px(100))));
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton("stage", size);
  mark(text("{}/picture", name));
  const ImGuiIO& io = ImGui::GetIO();
  AssetStage::Orbit& orbit = stage_.orbit;
  if (ImGui::IsItemActive()) {
    orbit.angles += Vec2(-io.MouseDelta.x, io.MouseDelta.y) / px(100);
    orbit.angles.y = std::clamp(orbit.angles.y, -1.5F, 1.5F);
  }
  if (ImGui::IsItemHovered()) {
    setCursor("grab");
    ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
    orbit.zoom = std::clamp(orbit.zoom * std::pow(1.15F, io.MouseWheel), 0.1F, 20.0F);
  }
  origin_ = toVec(ImGui::GetItemRectMin());
  target_->view = stage_.view(toVec(size));
  shown_ = true;
  drawPicture(target_, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  drawAssetStatus(name, stage_.status());
  const bool ready = stage_.status().state == assets::State::Ready;
  if (!ready) playing_ = false;  // There would be no button to pause it.
  return ready;
}

std::optional<Vec2> StagePicture::pixelOf(Vec3 point) const {
  const View& view = target_->view;
  const std::optional<Vec2> pixel = Projector(view.viewpoint, view.size).pixelOf(point);
  return pixel ? std::optional(origin_ + *pixel) : std::nullopt;
}

void StagePicture::drawTransport() {
  if (iconButton("preview/play", playing_ ? icon::kPause : icon::kPlay,
                 playing_ ? tr("Pause") : tr("Play"), playing_)) {
    playing_ = !playing_;
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
}

float StagePicture::advance() {
  if (!playing_) return 0;
  requestFrame();
  // The interface is built several times in a frame, and time passes in only one of them.
  const float seconds = ImGui::GetIO().DeltaTime;
  if (seconds < 1e-4F) return 0;
  stage_.scene().setPreviewed(true);
  stage_.scene().editorUpdate(seconds);
  return seconds;
}

void assetLink(AssetFocus& focus, std::string_view name, const char* glyph, const std::string& ref,
               const std::optional<Error>& broken, int depth) {
  const ScopedId id(name);
  Row line = row(broken ? text("{}/broken", name) : std::string(name), false);
  tooltip(ref.empty() ? broken->cause : ref, broken && !ref.empty() ? broken->cause : "");
  if (line.clicked && !ref.empty()) runLater([&focus, ref](Editor&) { focus.show(ref); });
  line.min.x += px(14) * static_cast<float>(depth);
  line.takeIcon(broken ? icon::kUnlink : glyph, broken ? colour::kError : colour::kDim);
  if (!ref.empty()) line.takeLeft(assets::leafOf(ref), broken ? colour::kError : colour::kText);
  line.takeLeft(broken ? std::string_view(broken->cause) : assets::fileOf(ref), colour::kDim);
}

}  // namespace hangar::ui
