#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "editor/document/history.hpp"

// A journal is the text that takes a scene from a snapshot, which is a scene file, to its present
// state. `docs/storage.md` has the format, which later releases must go on reading.
namespace hangar {

/// Follows one scene and writes a record for each commit, undo and redo, at the cost of the edit.
class Journal {
 public:
  static constexpr std::string_view kHeading = "hangar-journal 2\n";

  /// Gets each record, to append to `kHeading` and the records before it.
  using Append = std::function<void(std::string_view)>;

  /// Starts from `scene` as it is, which must have no transaction open and must outlive this.
  Journal(Scene& scene, Append append);
  ~Journal();

  /// After `step` was committed, undone or redone.
  void record(const History::Step& step);
  /// Records what has changed outside the history: the displays, and what stands under the scene
  /// file's `editor` key. An open transaction is left out. Says whether anything had.
  bool catchUp();
  /// The most that the open transaction `step` adds to the scene's text, less its spacing.
  std::size_t growthBy(const History::Step& step) const;

 private:
  struct State;

  void noteSettings(Json& changes);
  void write(const Json& changes);

  Scene& scene_;
  Append append_;
  std::unique_ptr<State> state_;
  Receiver receiver_;
};

/// What seals a record: the checksum of its text, continued from that of the record before.
std::uint32_t checksumOf(std::string_view record, std::uint32_t previous);

}  // namespace hangar
