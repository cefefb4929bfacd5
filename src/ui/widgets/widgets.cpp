// The frame, text, pictures and dragged assets. Buttons and fields have files of their own.

#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include "assets/ref.hpp"
#include "editor/editor.hpp"
#include "ui/gui/frame_state.hpp"

namespace hangar::ui {
namespace {

constexpr float kTooltipDelaySeconds = 0.45F;
constexpr const char* kAssetPayload = "asset";

/// Dear ImGui takes a null end to mean that the text ends in a zero.
std::string_view neverNull(std::string_view words) { return words.empty() ? "" : words; }

const char* endOf(std::string_view words) { return words.data() + words.size(); }

std::string_view refIn(const ImGuiPayload& payload) {
  return {static_cast<const char*>(payload.Data), static_cast<std::size_t>(payload.DataSize)};
}

/// Wraps at spaces, and centres each line in the window.
void centredLines(std::string_view words, float width, ImU32 ink) {
  while (!words.empty()) {
    const char* end = ImGui::GetFont()->CalcWordWrapPosition(ImGui::GetFontSize(), words.data(),
                                                             endOf(words), width);
    const std::string_view line = words.substr(0, std::max<std::size_t>(end - words.data(), 1));
    ImGui::SetCursorPosX(ImFloor((ImGui::GetWindowWidth() - textWidth(line)) / 2));
    label(line, ink);
    words.remove_prefix(line.size());
    if (words.starts_with(' ')) words.remove_prefix(1);
  }
}

}  // namespace

void requestFrame() { FrameState::current().wantsFrame = true; }
void setCursor(std::string_view cursor) { FrameState::current().cursor = cursor; }
void runLater(std::function<void(Editor&)> action) {
  FrameState::current().deferred.push_back(std::move(action));
}

void runLater(std::string_view commandId) {
  runLater([id = std::string(commandId)](Editor& editor) { editor.run(id); });
}

void mark(std::string_view name) { mark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax()); }

void mark(std::string_view name, ImVec2 min, ImVec2 max) {
  ImRect seen(min, max);
  seen.ClipWithFull(ImGui::GetCurrentWindowRead()->ClipRect);
  if (seen.GetArea() <= 0) return;
  FrameState::current().marks.push_back({std::string(name), toVec(seen.Min), toVec(seen.Max)});
}

void label(std::string_view words, ImU32 ink) {
  const auto style = ScopedStyle().colour(ImGuiCol_Text, ink);
  words = neverNull(words);
  ImGui::TextUnformatted(words.data(), endOf(words));
}

void paragraph(std::string_view words, ImU32 ink) {
  ImGui::PushTextWrapPos();
  label(words, ink);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
  const ScopedFont font(Weight::Semibold);
  ImGui::AlignTextToFramePadding();
  label(words);
}

float textWidth(std::string_view words) {
  words = neverNull(words);
  return ImGui::CalcTextSize(words.data(), endOf(words)).x;
}

void drawText(ImVec2 min, ImVec2 max, std::string_view words, ImU32 ink) {
  words = words.substr(0, words.find('\n'));
  if (words.empty() || max.x <= min.x) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImVec2 at = ImFloor({min.x, (min.y + max.y - ImGui::GetFontSize()) / 2});
  const auto fitting = [&](float width) {
    const char* rest = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width, 0, words.data(), endOf(words),
                                    &rest);
    return words.substr(0, rest - words.data());
  };
  ink = ImGui::GetColorU32(ink);
  if (fitting(max.x - min.x + 1).size() < words.size()) {
    constexpr const char* kEllipsis = "…";
    words = fitting(max.x - min.x - textWidth(kEllipsis));
    list.AddText({at.x + textWidth(words), at.y}, ink, kEllipsis);
  }
  list.AddText(at, ink, words.data(), endOf(words));
}

void drawCentred(ImVec2 min, ImVec2 max, std::string_view words, ImU32 ink) {
  const float width = textWidth(words);
  const float left = ImFloor((min.x + max.x - width) / 2);
  drawText({left, min.y}, {left + width, max.y}, words, ink);
}

void drawPlate(ImVec2 min, ImVec2 max, ImU32 fill) {
  ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::GetColorU32(fill),
                                            ImGui::GetStyle().FrameRounding);
}

void tooltip(std::string_view title, std::string_view detail, std::string_view keys) {
  const std::optional<float> rest = FrameState::current().pointerRest;
  if (!rest || title.empty() || ImGui::IsAnyMouseDown() ||
      !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
    return;
  }
  if (*rest < kTooltipDelaySeconds) return requestFrame();

  const auto style =
      ScopedStyle().set(ImGuiStyleVar_WindowPadding, px(9, 7)).set(ImGuiStyleVar_Alpha, 1.0F);
  if (!ImGui::BeginTooltip()) return;
  if (ImGui::IsWindowAppearing()) requestFrame();  // A new window is hidden for one frame.
  ImGui::PushTextWrapPos(px(320));
  label(title);
  if (!keys.empty()) {
    ImGui::SameLine(0, px(12));
    label(keys, colour::kDim);
  }
  if (!detail.empty()) label(detail, colour::kDim);
  ImGui::PopTextWrapPos();
  mark("tooltip");
  ImGui::EndTooltip();
}

bool emptyState(const char* glyph, std::string_view title, std::string_view hint,
                std::string_view action) {
  constexpr float kGlyphSize = 24;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float width = ImClamp(room.x - px(16), px(60), px(380));
  const float lines = 1 + ImCeil(textWidth(tr(hint)) / width);
  const float wordsHeight = lines * ImGui::GetTextLineHeightWithSpacing() +
                            (action.empty() ? 0 : ImGui::GetFrameHeight() + px(8));
  const float glyphHeight = room.y > wordsHeight + px(56) ? px(36) : 0;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() +
                       ImFloor(std::max(room.y - wordsHeight - glyphHeight, 0.0F) * 0.42F));
  if (glyphHeight > 0) {
    const ScopedFont font(Weight::Regular, kGlyphSize);
    centredLines(glyph, width, faded(colour::kDim, 0.6F));
  }
  {
    const ScopedFont font(Weight::Semibold);
    centredLines(tr(title), width, colour::kText);
    mark("hint/" + std::string(title));
  }
  centredLines(tr(hint), width, colour::kDim);
  if (action.empty()) return false;
  ImGui::SetCursorPos({ImFloor((ImGui::GetWindowWidth() - buttonWidth("", tr(action))) / 2),
                       ImGui::GetCursorPosY() + px(4)});
  return button("button/" + std::string(action), "", tr(action));
}

void drawPicture(const RenderTarget& target, ImVec2 min, ImVec2 max) {
  drawPicture({std::shared_ptr<void>(), &target}, min, max);
}

void drawPicture(std::shared_ptr<const RenderTarget> target, ImVec2 min, ImVec2 max) {
  auto& pictures = FrameState::current().pictures;
  ImGui::GetWindowDrawList()->AddImage(FrameState::kFirstPicture + pictures.size(), min, max);
  pictures.push_back(std::move(target));
}

void pane(std::string_view id) {
  const ImRect box = ImGui::GetCurrentWindow()->Rect();
  FrameState::current().panes.push_back({std::string(id), toVec(box.Min), toVec(box.Max)});
}

void coverPanes(ImVec2 min, ImVec2 max) {
  FrameState::current().covers.push_back({"", toVec(min), toVec(max)});
}

void assetDragSource(std::string_view ref) {
  const auto style = ScopedStyle().set(ImGuiStyleVar_WindowPadding, px(9, 5));
  if (!ImGui::BeginDragDropSource()) return;
  ImGui::SetDragDropPayload(kAssetPayload, ref.data(), ref.size());
  label(assets::leafOf(ref));
  setCursor("grabbing");
  ImGui::EndDragDropSource();
}

std::optional<std::string_view> draggedAsset() {
  const ImGuiPayload* payload = ImGui::GetDragDropPayload();
  if (payload == nullptr || !payload->IsDataType(kAssetPayload)) return std::nullopt;
  return refIn(*payload);
}

std::optional<std::string> acceptAsset() {
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  std::optional<std::string> dropped;
  if (const ImGuiPayload* payload =
          ImGui::AcceptDragDropPayload(kAssetPayload, ImGuiDragDropFlags_AcceptPeekOnly)) {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        colour::kAccent, ImGui::GetStyle().FrameRounding, 0, px(1));
    if (payload->IsDelivery()) dropped = refIn(*payload);
  }
  ImGui::EndDragDropTarget();
  return dropped;
}

}  // namespace hangar::ui
