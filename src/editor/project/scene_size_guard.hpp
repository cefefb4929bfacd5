#pragma once

#include <cstddef>

#include "editor/editor.hpp"

namespace hangar {

class Journal;

/// Takes back an edit after which the scene's file could not be read again. It adds up what the
/// journal writes, and measures the scene only when that sum comes near a limit.
class SceneSizeGuard {
 public:
  /// For the edited scene, whose file has `size` bytes just now. `journal` must outlive it.
  SceneSizeGuard(Editor& editor, const Journal& journal, std::size_t size);
  SceneSizeGuard(const SceneSizeGuard&) = delete;
  SceneSizeGuard& operator=(const SceneSizeGuard&) = delete;
  ~SceneSizeGuard() { history_.admit = nullptr; }

 private:
  Result<> admit(std::size_t growth);

  Scene& scene_;
  History& history_;
  std::ptrdiff_t room_;  ///< In bytes of journal.
};

}  // namespace hangar
