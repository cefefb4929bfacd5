#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "editor/history.hpp"

// A journal is the text that takes a scene from a snapshot, which is a scene file, to its present
// state. `docs/storage.md` has the format, which later releases must go on reading.
namespace hangar {

/// Follows one scene and writes a record for each commit, undo and redo, at the cost of the edit.
class Journal {
 public:
  static constexpr std::string_view kHeading = "hangar-journal 1\n";

  /// Starts from `scene` as it is, which must have no transaction open and must outlive this.
  explicit Journal(Scene& scene);
  ~Journal();

  /// Records what has changed outside the history, if anything has: the displays, and what
  /// stands under the scene file's `editor` key. An open transaction is left out.
  void catchUp();

  struct Record {
    std::string line;  ///< To be appended to `kHeading` and the records before it.
    bool edit;         ///< False if the scene was only looked at.
  };
  Signal<const Record&> recorded;

 private:
  struct State;

  void noteSettings(Json& changes);
  void write(const Json& changes, bool edit);

  Scene& scene_;
  std::unique_ptr<State> state_;
  Receiver receiver_;
};

/// What seals a record: the checksum of its text, continued from that of the record before.
std::uint32_t checksumOf(std::string_view record, std::uint32_t previous);

}  // namespace hangar
