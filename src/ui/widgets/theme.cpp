#include "ui/widgets/theme.hpp"

#include <cmath>
#include <utility>

#include "core/embedded.hpp"
#include "ui/gui/system_font.hpp"

namespace hangar::ui {
namespace {

constexpr float kIconSize = 14;
constexpr float kFieldHeight = 24;

void addFont(std::string_view name, float size, ImFontConfig config) {
  const std::string_view file = embeddedFile(name);
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                             static_cast<int>(file.size()), size, &config);
}

void setColours(ImGuiStyle& style, bool playing) {
  using namespace colour;
  const auto set = [&](ImU32 value, std::initializer_list<ImGuiCol> places) {
    for (const ImGuiCol place : places) style.Colors[place] = ImColor(value);
  };
  set(kText, {ImGuiCol_Text});
  set(kDim, {ImGuiCol_TextDisabled});
  set(playing ? rgb(0x11201B) : kBackground, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  set(playing ? rgb(0x1A2826) : kPanel, {ImGuiCol_TabSelected});
  set(kRaised, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  set(kNone, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_NavCursor});
  set(kBorder, {ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  set(kField, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  set(kHover, {ImGuiCol_Button, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_Header});
  set(rgb(0x3B414C),
      {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Separator, ImGuiCol_Border});
  set(rgb(0x4A515E),
      {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                ImGuiCol_InputTextCursor, ImGuiCol_DragDropTarget, ImGuiCol_TextLink});
  set(kSelection, {ImGuiCol_TextSelectedBg});
}

}  // namespace

void loadFonts(Host& host) {
  ImFontConfig letters;
  letters.RasterizerMultiply = 1.15F;  // Light strokes on dark look thinner than they are.
  ImFontConfig icons;
  icons.MergeMode = true;
  icons.PixelSnapH = true;
  icons.GlyphOffset.y = 2;
  for (const std::string_view face : {"fonts/text.ttf", "fonts/bold.ttf", "fonts/code.ttf"}) {
    addFont(face, kTextSize * kLinePerEm, letters);
    addFont("fonts/icons.ttf", kIconSize, icons);
    addSystemFont(host, kTextSize * kLinePerEm);
  }
}

void applyTheme(float pixelRatio, bool playing) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.FontSizeBase = kTextSize * kLinePerEm;
  style.FontScaleDpi = pixelRatio;
  const float line = std::round(style.FontSizeBase * pixelRatio);

  style.WindowPadding = px(6, 6);
  style.WindowMinSize = px(8, 8);
  style.FramePadding = {px(7), std::floor((px(kFieldHeight) - line) / 2)};
  style.ItemSpacing = style.ItemInnerSpacing = px(4, 4);
  style.CellPadding = px(4, 2);
  style.IndentSpacing = px(14);
  style.ScrollbarSize = px(10);
  style.GrabMinSize = px(20);
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = px(4);
  style.PopupRounding = style.WindowRounding = px(6);
  style.PopupBorderSize = px(1);
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.DisabledAlpha = 0.4F;
  setColours(style, playing);

  ImGui::GetIO().MouseDragThreshold = px(4);
  ImGui::GetIO().MouseDoubleClickMaxDist = px(5);
}

float px(float css) { return std::round(css * ImGui::GetStyle().FontScaleDpi); }
ImVec2 px(float cssX, float cssY) { return {px(cssX), px(cssY)}; }

ScopedFont::ScopedFont(Weight weight, float size) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[static_cast<int>(weight)], size * kLinePerEm);
}

ScopedStyle::ScopedStyle(ScopedStyle&& other) noexcept
    : colours_(std::exchange(other.colours_, 0)), variables_(std::exchange(other.variables_, 0)) {}

ScopedStyle::~ScopedStyle() {
  ImGui::PopStyleColor(colours_);
  ImGui::PopStyleVar(variables_);
}

ScopedStyle ScopedStyle::colour(ImGuiCol which, ImU32 value) && {
  ImGui::PushStyleColor(which, value);
  ++colours_;
  return std::move(*this);
}

ScopedStyle ScopedStyle::set(ImGuiStyleVar which, float value) && {
  ImGui::PushStyleVar(which, value);
  ++variables_;
  return std::move(*this);
}

ScopedStyle ScopedStyle::set(ImGuiStyleVar which, ImVec2 value) && {
  ImGui::PushStyleVar(which, value);
  ++variables_;
  return std::move(*this);
}

}  // namespace hangar::ui
