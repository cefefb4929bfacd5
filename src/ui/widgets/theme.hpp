#pragma once

#include <cstdint>

#include <imgui.h>

#include "core/math.hpp"

namespace hangar {
class Host;
}

// The look of the interface, shared with `shell/style.css`. Dear ImGui works in device pixels.
namespace hangar::ui {

constexpr ImU32 rgb(std::uint32_t hex) {
  return IM_COL32(hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF, 0xFF);
}
constexpr ImU32 faded(ImU32 opaque, float alpha) {
  return (opaque & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT;
}

namespace colour {

constexpr ImU32 kNone = 0;
constexpr ImU32 kBackground = rgb(0x14161A);
constexpr ImU32 kPanel = rgb(0x1C1F25);
constexpr ImU32 kRaised = rgb(0x252930);
constexpr ImU32 kField = rgb(0x121418);
constexpr ImU32 kHover = rgb(0x30353E);
constexpr ImU32 kBorder = rgb(0x2C3038);
constexpr ImU32 kText = rgb(0xDFE3EA);
constexpr ImU32 kDim = rgb(0x9099A8);
constexpr ImU32 kAccent = rgb(0xF5A524);
constexpr ImU32 kOnAccent = rgb(0x1A1305);
constexpr ImU32 kSelection = rgb(0x2F4A73);
constexpr ImU32 kPlaying = rgb(0x3FB27F);
constexpr ImU32 kError = rgb(0xF2635F);
constexpr ImU32 kWarning = rgb(0xE8B339);
constexpr ImU32 kAxisX = rgb(0xF0645F);
constexpr ImU32 kAxisY = rgb(0x84C954);
constexpr ImU32 kAxisZ = rgb(0x559BF5);

}  // namespace colour

/// Loads the fonts with the icons merged in. Once for each Dear ImGui context.
void loadFonts(Host& host);
/// Sets the whole style. Between frames.
void applyTheme(float pixelRatio, bool playing);

/// CSS pixels as whole device pixels.
float px(float css);
ImVec2 px(float cssX, float cssY);

inline Vec2 toVec(ImVec2 vector) { return {vector.x, vector.y}; }
inline ImVec2 toIm(Vec2 vector) { return {vector.x, vector.y}; }

enum class Weight : std::uint8_t { Regular, Semibold, Code };
/// CSS sizes a font by its em, and Dear ImGui from ascender to descender. This is Inter's ratio.
constexpr float kLinePerEm = 1.21F;
constexpr float kTextSize = 13;
constexpr float kSmallTextSize = 11;

/// The font for as long as it lives. `size` is as in CSS.
class ScopedFont {
 public:
  explicit ScopedFont(Weight weight, float size = kTextSize);
  ScopedFont(const ScopedFont&) = delete;
  ScopedFont& operator=(const ScopedFont&) = delete;
  ~ScopedFont() { ImGui::PopFont(); }
};

/// Changes to the style for as long as it lives: `const auto style = ScopedStyle().set(...)`.
class [[nodiscard]] ScopedStyle {
 public:
  ScopedStyle() = default;
  ScopedStyle(ScopedStyle&& other) noexcept;
  ScopedStyle& operator=(ScopedStyle&&) = delete;
  ~ScopedStyle();

  ScopedStyle colour(ImGuiCol which, ImU32 value) &&;
  ScopedStyle set(ImGuiStyleVar which, float value) &&;
  ScopedStyle set(ImGuiStyleVar which, ImVec2 value) &&;

 private:
  int colours_ = 0;
  int variables_ = 0;
};

}  // namespace hangar::ui
