#pragma once

#include <optional>
#include <string_view>

#include "editor/editor.hpp"
#include "editor/journal.hpp"

namespace hangar {

/// Hands the edited scene to the page for storing: a snapshot when it opens (topic `snapshot`), and
/// then each record of its journal as it happens (topic `journal`). So the page has every finished
/// edit, whatever becomes of the engine. The copy that plays is never looked at.
class Autosave {
 public:
  explicit Autosave(Editor& editor) : editor_(editor) {}

  /// Nothing is handed over before this.
  void start();
  /// Hands over what changes without a step of the history, such as the camera.
  void catchUp();
  /// Hands over a snapshot that replaces the journal so far. False, and nothing happens, in the
  /// middle of a gesture.
  bool compact();

  /// Ends Play and opens a stored scene, with a warning if its last changes were damaged.
  Result<> open(std::string_view snapshot, std::string_view journal);

 private:
  void snapshot(bool opened);

  Editor& editor_;
  Scene* scene_ = nullptr;
  std::optional<Journal> journal_;
  Receiver receiver_;
};

}  // namespace hangar
