#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "scene/render_config.hpp"

namespace hangar {

/// A TrueType file at one size. The renderer keeps its glyphs for as long as it lives.
struct Typeface {
  std::string_view file;
  float size = 16;  ///< In CSS pixels.

  /// For text that names no font.
  static const std::shared_ptr<const Typeface>& standard();
};

/// Flat, upright text, as the 2D pass draws it.
struct TextRun {
  enum class Align : std::uint8_t { Left, Centre, Right };

  std::string content = "Text";
  Vec3 colour{1};
  Align align = Align::Left;
  std::shared_ptr<const Typeface> typeface{};
  /// The top of the first line: in pixels from the anchor if there is one, or else in the world.
  Vec3 position{0};
  std::optional<Vec2> anchor{};
  LayerMask layer = kAllLayers;
  NodeId node = 0;
};

}  // namespace hangar
