#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "project/project.hpp"
#include "project/storage/store.hpp"

// How a project lies in the store. `docs/storage.md` has the layout, which later releases must go
// on reading.
namespace hangar::project {

namespace keys {

constexpr std::string_view kEntries = "project/";
constexpr std::string_view kPictures = "picture/";
constexpr std::string_view kPins = "uses/";
constexpr std::string_view kContents = "content/";  ///< Among the files.

std::string entry(std::string_view id);
std::string picture(std::string_view id);
std::string parts(std::string_view id);
std::string scene(std::string_view id, SceneId scene);
/// Piece 0 is the snapshot, and the rest are the journal.
std::string piece(std::string_view id, SceneId scene, std::size_t number);
/// The folder of the records of own files and mods.
std::string holdings(std::string_view id);
/// The folder of the hashes of what the project or its undo history needs.
std::string pins(std::string_view id);
std::string content(std::string_view hash);
/// All that a project has among the texts.
Store::Keys all(std::string_view id);

}  // namespace keys

/// The lock that is held while unused contents are looked for and erased.
constexpr std::string_view kCollecting = "collecting";

/// What a list needs to know of a stored project.
struct Entry {
  std::string id{};
  std::string name{};
  std::string title{};
  std::vector<SceneRecord> scenes{};  ///< Without their texts.
  SceneId open = 0;
  std::uint64_t created = 0;
  std::uint64_t time = 0;  ///< Of its last edit, or else of its opening.
  std::uint64_t size = 0;
  std::size_t files = 0;
  std::size_t unstored = 0;  ///< Files and mods that were still on their way into the store.
  bool edited = false;       ///< If false, a draft: kept for a reload, and not listed.
  unsigned version = 0;
};

std::string textOf(const Entry& entry);
/// Damaged fields read as empty.
Entry entryFrom(std::string_view id, std::string_view words);

/// A project as it was read, with what a writer needs to go on from there.
struct Stored {
  Entry entry{};
  Project project{};
  Store::Texts records{};  ///< Those under `keys::holdings` and `keys::pins`.
  std::vector<Error> problems{};
};

Later<Result<Stored>> readStored(Store& store, assets::FileReader& reader, std::string id);

}  // namespace hangar::project
