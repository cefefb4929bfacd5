#include "render/drafting.hpp"

#include <algorithm>

namespace hangar {
namespace {

constexpr float kSlowMs = 45;
/// Each level takes about twice as long as the next coarser one, so below this time a finer level
/// would still not be slow.
constexpr float kQuickMs = 20;
/// A single slow frame may just be a model upload or a shader link, so wait for a second.
constexpr int kSlowFramesToCoarsen = 2;
constexpr int kQuickFramesToRefine = 30;

}  // namespace

void Drafting::note(int drawnLevel, float milliseconds) {
  slowFrames_ = milliseconds > kSlowMs ? slowFrames_ + 1 : 0;
  quickFrames_ = milliseconds < kQuickMs ? quickFrames_ + 1 : 0;
  if (slowFrames_ >= kSlowFramesToCoarsen) {
    const int steps = milliseconds > 4 * kSlowMs ? 2 : 1;
    level_ = std::clamp(drawnLevel + steps, level_, static_cast<int>(kLevels.size()) - 1);
  } else if (slowFrames_ == 0 && drawnLevel < level_) {
    level_ = drawnLevel;
  } else if (quickFrames_ >= kQuickFramesToRefine && level_ > 0) {
    --level_;
    quickFrames_ = 0;
  }
}

}  // namespace hangar
