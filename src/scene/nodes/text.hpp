#pragma once

#include <string>

#include "scene/nodes/font.hpp"
#include "scene/nodes/spatial.hpp"
#include "scene/text_run.hpp"

namespace hangar {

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
