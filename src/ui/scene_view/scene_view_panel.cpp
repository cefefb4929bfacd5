#include "ui/scene_view/scene_view_panel.hpp"

#include <algorithm>

#include <imgui_internal.h>

#include "render/surface.hpp"
#include "ui/commands/menus.hpp"
#include "ui/layout/layout.hpp"
#include "ui/scene_view/scene_view_hud.hpp"
#include "ui/scene_view/scene_view_toolbar.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

/// Two views stand side by side, and four in a square.
PixelRect cellOf(PixelRect whole, int index, int count) {
  if (index >= count) return {};
  const Size grid(std::min(count, 2), count > 2 ? 2 : 1);
  const Size cell(index % 2, index / 2);
  const Size gaps = (grid - 1) * static_cast<int>(px(2));
  const Size first = (whole.size - gaps) / grid;
  const Size offset = cell * (first + gaps);
  return {whole.origin + offset, glm::mix(first, whole.size - offset, glm::equal(cell, Size(1)))};
}

}  // namespace

SceneViewPanel::SceneViewPanel(Editor& editor, SceneViews& views, Surface& surface)
    : Panel(kScenePanel, icon::kMove3d, "scene-view"),
      editor_(editor),
      views_(views),
      surface_(surface) {
  for (SceneView& view : views.all())
    view.menuAsked.connect(*this, [this](Vec2 at) { menuAt_ = at; });
}

void SceneViewPanel::drawTools() { drawSceneToolbar(editor_, views_.settings); }

void SceneViewPanel::draw() {
  window_ = ImGui::GetCurrentWindow();
  const ImRect box = window_->Rect();
  const PixelRect whole{toVec(box.Min), toVec(box.GetSize())};
  const auto count = static_cast<int>(views_.count());
  for (int index = 0; PixelRect& rect : rects_) rect = cellOf(whole, index++, count);
  if (count > 1) ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, colour::kBackground);
  // The active one first, since `ui.find` takes the first mark of a name.
  SceneView& active = views_.active();
  drawView(active);
  for (SceneView& view : views_.all()) {
    if (&view != &active) drawView(view);
  }
  followPointerLock();
  drawHints(whole, active.feedback().hints, editor_.mac);
  drawToolStrip(editor_, box.Min, box.GetHeight());
  drawMenu();
}

void SceneViewPanel::drawView(SceneView& view) {
  const PixelRect rect = rectOf(view);
  if (rect.empty()) return view.blur();
  const float ratio = surface_.pixelRatio();
  view.state().place = {surface_.pagePosition() + Vec2(rect.origin) / ratio, rect.size, ratio};

  const ImVec2 min = toIm(rect.origin);
  const ImVec2 max = toIm(rect.origin + rect.size);
  ImGui::SetCursorScreenPos(min);
  ImGui::Dummy(max - min);
  mark("scene-view");
  mark(text("scene-view/{}", view.state().index() + 1));
  takeAssets(view);
  view.update(ImGui::GetIO().DeltaTime);
  drawPicture(view.picture(), min, max);

  const Feedback feedback = view.feedback();
  const bool active = &view == &views_.active();
  drawSceneHud(rect, view.overlay(), feedback);
  if (views_.count() > 1) drawViewName(rect, view.state().camera().viewpoint, active);
  if (!feedback.cursor.empty() && !draggedAsset()) setCursor(feedback.cursor);
  if (view.wantsFrame()) requestFrame();
}

void SceneViewPanel::takeAssets(SceneView& view) {
  const Vec2 pointer = toVec(ImGui::GetMousePos());
  const Vec2 pixel = pointer - Vec2(rectOf(view).origin);
  const bool hovering = draggedAsset() && viewAt(pointer) == &view;
  const std::optional<std::string> dropped = hovering ? acceptAsset() : std::nullopt;
  view.hoverAsset(hovering && !dropped ? std::optional(pixel) : std::nullopt);
  if (dropped) editor_.report(view.dropAsset(*dropped, pixel));
}

void SceneViewPanel::drawMenu() {
  std::optional<Vec2>& spawnPixel = editor_.view().spawnPixel;
  if (menuAt_) {
    spawnPixel = std::exchange(menuAt_, std::nullopt);
    ImGui::OpenPopup("context");
  }
  if (!ImGui::BeginPopup("context")) return spawnPixel.reset();
  if (beginSubmenu("scene-view/add", icon::kPlus, tr("Add Here"))) {
    drawMenuItems(editor_, "Add");
    ImGui::EndPopup();
  }
  for (const char* id :
       {"view.frame", "tool.drop", "tool.cameraToView", "game.walk", "game.drive", "prefab.make",
        "prefab.edit", "game.destroy", "game.capture", "shot.fromView"}) {
    const Command& command = *editor_.commands().find(id);
    if (command.isEnabled()) commandItem(editor_, command);
  }
  if (editor_.selection().ids().size() > 1 &&
      beginSubmenu("scene-view/arrange", "", tr("Arrange"))) {
    drawMenuItems(editor_, "Tools", {"align", "distribute"});
    ImGui::EndPopup();
  }
  menuSeparator();
  if (editor_.selection().empty()) {
    commandItem(editor_, *editor_.commands().find("edit.paste"));
  } else {
    drawMenuItems(editor_, "Edit", {"clipboard", "nodes"});
  }
  ImGui::EndPopup();
}

void SceneViewPanel::observe(Event& event) {
  const auto* pointer = event.as<PointerEvent>();
  const auto* wheel = event.as<WheelEvent>();
  const auto* key = event.as<KeyEvent>();
  const auto* focus = event.as<FocusEvent>();
  if (pointer != nullptr)
    pointer_ = pointer->action == PointerEvent::Action::Leave ? Vec2(-1) : pointer->position;
  if (wheel != nullptr) pointer_ = wheel->position;

  // A press, the wheel or a key makes the view under the pointer the one that commands act on.
  const bool busy = inGesture();
  SceneView* const under = viewAt(pointer_);
  const bool acts = wheel != nullptr ||
                    (key != nullptr && key->down && !ImGui::GetIO().WantTextInput) ||
                    (pointer != nullptr && pointer->action == PointerEvent::Action::Press);
  if (acts && !busy && under != nullptr) editor_.activate(under->state());

  for (SceneView& view : views_.all()) {
    const bool reachable = &view == under && (!busy || view.inGesture());
    const auto localised = [&](auto local) {
      local.position -= Vec2(rectOf(view).origin);
      return local;
    };
    if (pointer != nullptr) view.pointer(localised(*pointer), reachable);
    if (wheel != nullptr) view.wheel(localised(*wheel), reachable);
    if (key != nullptr) view.key(*key);
    if (focus != nullptr && !focus->focused) view.blur();
  }
  followPointerLock();
}

void SceneViewPanel::followPointerLock() {
  surface_.setPointerLock(views_.active().feedback().locksPointer);
}

SceneView* SceneViewPanel::viewAt(Vec2 position) const {
  // Not cached, since a press can follow its move with no frame between them.
  const auto index =
      std::ranges::find_if(rects_, [&](PixelRect rect) { return rect.contains(position); }) -
      rects_.begin();
  if (index == std::ssize(rects_) || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    return nullptr;
  ImGuiWindow* foremost = nullptr;
  ImGui::FindHoveredWindowEx(toIm(position), true, &foremost, nullptr);
  return foremost == window_ ? &views_.all()[index] : nullptr;
}

}  // namespace hangar::ui
