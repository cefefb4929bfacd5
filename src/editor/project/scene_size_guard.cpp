#include "editor/project/scene_size_guard.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "editor/project/journal.hpp"
#include "editor/project/scene_files.hpp"
#include "project/json_packing.hpp"

namespace hangar {
namespace {

/// Room for the editor's own state, which grows without an edit.
constexpr std::ptrdiff_t kMargin = limits::kMebibyte;
constexpr std::ptrdiff_t kMostBytes = limits::kSceneTextBytes - kMargin;
/// The limit on JSON values, in bytes: a value takes at least two, with its comma.
constexpr std::ptrdiff_t kMostValuesAsBytes = 2 * limits::kJsonValues - kMargin;

}  // namespace

SceneSizeGuard::SceneSizeGuard(Editor& editor, const Journal& journal, std::size_t size)
    : scene_(*editor.engine().game().edited()),
      history_(Document::of(scene_).history()),
      room_(std::min(kMostBytes, kMostValuesAsBytes) - static_cast<std::ptrdiff_t>(size)) {
  history_.admit = [this, &editor, &journal](const History::Step& step) {
    return editor.report(admit(journal.growthBy(step)));
  };
}

Result<> SceneSizeGuard::admit(std::size_t growth) {
  room_ -= static_cast<std::ptrdiff_t>(growth);
  // A removal is always allowed, so that a scene that was opened over the limit can be shrunk.
  if (room_ >= 0 || growth == 0) return {};
  const Compacted file = compactJson(saveScene(scene_));
  const std::ptrdiff_t room =
      std::min(kMostBytes - std::ssize(file.text),
               kMostValuesAsBytes - 2 * static_cast<std::ptrdiff_t>(file.values));
  if (room < 0) {
    return fail(Fault::OverLimit,
                "the edit was taken back: a scene can have at most {} MiB of text and {}",
                limits::kSceneTextBytes / limits::kMebibyte, counted(limits::kJsonValues, "value"));
  }
  room_ = room;
  return {};
}

}  // namespace hangar
