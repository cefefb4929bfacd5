#include "ui/layout/tabs.hpp"

#include "core/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kRowHeight = 30;
constexpr float kFurtherRowHeight = 22;
constexpr float kIconWidth = 20;
constexpr float kPadding = 10;
constexpr float kLeastPadding = 5;

std::string badgeOf(const Panel& panel) {
  constexpr std::size_t kMost = 999;
  const std::size_t count = panel.badge();
  if (count == 0) return {};
  return count > kMost ? text("{}+", kMost) : std::to_string(count);
}

float wordsWidth(const Panel& panel) {
  const std::string badge = badgeOf(panel);
  return textWidth(tr(panel.title())) + (badge.empty() ? 0 : textWidth(badge) + px(12));
}

}  // namespace

TabStrip TabStrip::of(std::span<Panel* const> panels, const Panel& front, const ImRect& area) {
  float spare = area.GetWidth();
  for (const Panel* panel : panels) spare -= wordsWidth(*panel);
  spare /= static_cast<float>(panels.size());

  TabStrip strip;
  strip.icons = spare >= px(kIconWidth + 2 * kPadding);
  const bool wraps = spare < px(2 * kLeastPadding);
  const float extra = strip.icons ? px(kIconWidth + 2 * kPadding)
                      : wraps     ? px(2 * kPadding)
                                  : ImFloor(std::min(spare, px(2 * kPadding)));
  const float height = px(wraps ? kFurtherRowHeight : kRowHeight);
  ImVec2 pen = area.Min;
  for (const Panel* panel : panels) {
    const float width = wordsWidth(*panel) + extra;
    if (pen.x > area.Min.x && pen.x + width > area.Max.x) pen = {area.Min.x, pen.y + height};
    strip.tabs.emplace_back(pen, pen + ImVec2(width, height));
    pen.x += width;
  }
  float bottom = pen.y + height;
  if (const float wanted = px(front.toolsWidth()); wanted > 0 && wanted <= area.GetWidth()) {
    if (wraps || pen.x + wanted > area.Max.x) {
      pen = {area.Min.x, bottom};
      bottom += px(kRowHeight);
    }
    strip.tools = {pen, {area.Max.x, bottom}};
  }
  strip.whole = {area.Min, {area.Max.x, std::min(bottom, area.Max.y)}};
  return strip;
}

bool drawTab(const Panel& panel, const ImRect& box, bool inFront, bool withIcon) {
  const ScopedId id(panel.title());
  ImGui::SetCursorScreenPos(box.Min);
  const bool pressed =
      ImGui::InvisibleButton("tab", box.GetSize(), ImGuiButtonFlags_PressedOnClick);
  mark(text("tab/{}", panel.title()));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (inFront) {
    list.AddRectFilled(box.Min, box.Max, ImGui::GetColorU32(ImGuiCol_TabSelected), px(5),
                       ImDrawFlags_RoundCornersTop);
  }
  const ImU32 ink = inFront || ImGui::IsItemHovered() ? colour::kText : colour::kDim;
  const float icon = withIcon ? px(kIconWidth) : 0;
  float x = box.Min.x + ImFloor((box.GetWidth() - icon - wordsWidth(panel)) / 2);
  if (withIcon) drawText({x, box.Min.y}, box.Max, panel.icon(), inFront ? colour::kAccent : ink);
  drawText({x += icon, box.Min.y}, box.Max, tr(panel.title()), ink);
  if (const std::string badge = badgeOf(panel); !badge.empty()) {
    const ImVec2 min(x + textWidth(tr(panel.title())) + px(4), box.GetCenter().y - px(8));
    const ImVec2 max = min + ImVec2(textWidth(badge) + px(8), px(16));
    list.AddRectFilled(min, max, colour::kWarning, px(8));
    const ScopedFont font(Weight::Semibold, kSmallTextSize);
    drawCentred(min, max, badge, colour::kOnAccent);
    mark(text("tab/{}/{}", panel.title(), badge), min, max);
  }
  return pressed;
}

}  // namespace hangar::ui
