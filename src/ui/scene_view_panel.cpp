#include "ui/scene_view_panel.hpp"

#include <imgui_internal.h>

#include "render/surface.hpp"
#include "ui/scene_view_hud.hpp"
#include "ui/scene_view_toolbar.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {

SceneViewPanel::SceneViewPanel(Editor& editor, Surface& surface)
    : Panel("Scene", icon::kMove3d), editor_(editor), surface_(surface), view_(editor.view()) {}

void SceneViewPanel::draw() {
  drawSceneToolbar(editor_, view_.settings);
  drawViewport();
  drawToolStrip(editor_, toIm(rect_.origin));
}

void SceneViewPanel::drawViewport() {
  window_ = ImGui::GetCurrentWindow();
  rect_ = {toVec(ImGui::GetCursorScreenPos()), toVec(ImGui::GetContentRegionAvail())};
  if (rect_.empty()) return view_.blur();
  const float ratio = surface_.pixelRatio();
  editor_.view().place = {surface_.pagePosition() + Vec2(rect_.origin) / ratio, rect_.size, ratio};

  ImGui::Dummy(toIm(rect_.size));
  mark("scene-view");
  takeAssets();
  view_.update(ImGui::GetIO().DeltaTime);
  drawPicture(view_.picture(), toIm(rect_.origin), toIm(rect_.origin + rect_.size));

  const Feedback feedback = view_.feedback();
  drawSceneHud(rect_, view_.overlay(), feedback, editor_.mac);
  if (!feedback.cursor.empty() && !draggedAsset()) setCursor(feedback.cursor);
  surface_.setPointerLock(feedback.locksPointer);
  if (view_.wantsFrame()) requestFrame();
}

void SceneViewPanel::takeAssets() {
  const Vec2 pointer = toVec(ImGui::GetMousePos());
  const Vec2 pixel = pointer - Vec2(rect_.origin);
  const bool hovering = draggedAsset() && reaches(pointer);
  const std::optional<std::string> dropped = hovering ? acceptAsset() : std::nullopt;
  view_.hoverAsset(hovering && !dropped ? std::optional(pixel) : std::nullopt);
  if (dropped) editor_.report(view_.dropAsset(*dropped, pixel));
}

void SceneViewPanel::observe(Event& event) {
  if (const auto* pointer = event.as<PointerEvent>()) {
    PointerEvent local = *pointer;
    local.position -= Vec2(rect_.origin);
    view_.pointer(local, reaches(pointer->position));
  } else if (const auto* wheel = event.as<WheelEvent>()) {
    WheelEvent local = *wheel;
    local.position -= Vec2(rect_.origin);
    view_.wheel(local, reaches(wheel->position));
  } else if (const auto* key = event.as<KeyEvent>()) {
    view_.key(*key);
  } else if (const auto* focus = event.as<FocusEvent>(); focus != nullptr && !focus->focused) {
    view_.blur();
  }
  surface_.setPointerLock(view_.feedback().locksPointer);
}

bool SceneViewPanel::reaches(Vec2 position) const {
  // Asked afresh, since a press can follow its move with no frame between them.
  if (!rect_.contains(position) || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return false;
  ImGuiWindow* foremost = nullptr;
  ImGui::FindHoveredWindowEx(toIm(position), true, &foremost, nullptr);
  return foremost == window_;
}

}  // namespace hangar::ui
