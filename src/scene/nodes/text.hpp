#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "scene/nodes/font.hpp"
#include "scene/nodes/spatial.hpp"

namespace hangar {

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
};

/// Below a `WindowCoordinates` it is part of the screen; anywhere else it labels a point of the
/// world.
class Text : public Spatial {
 public:
  Text() {
    askFor(Duty::Listed);
    askFor(Duty::Frame);
  }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// As of the last `syncFrame`. It has no typeface before the first.
  const TextRun& published() const { return published_; }

 protected:
  void syncFrame() override;
  void leave() override;

 private:
  TextRun run_;
  std::string font_;
  TextRun published_;
};

}  // namespace hangar
