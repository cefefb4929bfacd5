#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <utility>

#include "scene/stage.hpp"

namespace hangar {

/// How long the main thread spends in each stage of a frame.
class StageTimer {
 public:
  using Milliseconds = std::array<double, kStageCount>;

  /// An empty `stage` only ends the stage under way.
  void begin(std::optional<Stage> stage) {
    const auto now = std::chrono::steady_clock::now();
    if (stage_) {
      running_.at(std::to_underlying(*stage_)) +=
          std::chrono::duration<double, std::milli>(now - since_).count();
    }
    stage_ = stage;
    since_ = now;
  }
  /// Starts the next frame's times from zero.
  void endFrame(bool keep) {
    begin(std::nullopt);
    if (keep) kept_ = running_;
    running_ = {};
  }
  /// Of the last frame that was kept.
  const Milliseconds& times() const { return kept_; }

 private:
  std::optional<Stage> stage_;
  std::chrono::steady_clock::time_point since_;
  Milliseconds running_{};
  Milliseconds kept_{};
};

}  // namespace hangar
