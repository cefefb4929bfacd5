#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "assets/mounts/own_file.hpp"
#include "core/json.hpp"
#include "core/later.hpp"

namespace hangar::project {

/// What the browser lends: two key-value stores, one of texts and one of files, with locks and a
/// clock. A key that ends with a slash stands for all the keys that start with it. A full quota is
/// `Fault::OverLimit`.
class Store {
 public:
  using Keys = std::vector<std::string>;
  using Texts = std::map<std::string, std::string>;

  struct Batch {
    Keys erase{};  ///< Erased before anything is written.
    Texts put{};
    std::string expected{};  ///< A key that should be there already, if any.
  };
  /// A file, with its key for a path.
  using Files = std::vector<assets::DroppedFile>;
  struct NewFile {
    std::string key;
    assets::Content content;
  };
  /// The cause for each key whose file could not be read.
  using Unreadable = std::map<std::string, std::string>;

  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  virtual Later<Result<Texts>> read(Keys keys) = 0;
  /// Writes are atomic and ordered. When a write fails, so do all requested before the failure
  /// is known. Gives false if the expected key was missing.
  virtual Later<Result<bool>> write(Batch batch) = 0;

  /// Gives the files that exist among `keys`.
  virtual Later<Result<Files>> openFiles(Keys keys) = 0;
  virtual Later<Result<Keys>> listFiles(std::string prefix) = 0;
  /// A key that is taken keeps its file. Either way, a `FileId` then reads the stored copy.
  virtual Later<Result<Unreadable>> addFiles(std::vector<NewFile> files) = 0;
  /// The erased files' `FileId`s may stop working at once.
  virtual Later<Result<>> eraseFiles(Keys keys) = 0;

  /// Takes a lock. False if it is still held after `timeoutMs`. Closing the tab releases it.
  virtual Later<bool> hold(std::string name, int timeoutMs) = 0;
  virtual void release(const std::string& name) = 0;
  /// The locks among `names` that any tab holds.
  virtual Later<std::set<std::string>> held(Keys names) = 0;

  /// In milliseconds since 1970.
  virtual std::uint64_t now() = 0;
  virtual void after(int milliseconds, std::function<void()> act) = 0;

  /// What the first release stored, as `migration.hpp` describes it.
  virtual Later<Result<Json>> readVersion1() = 0;
  enum class Version1 : std::uint8_t { Work, GameFiles };
  virtual Later<Result<>> eraseVersion1(Version1 part) = 0;
};

/// Adds files a batch at a time. After each, `goOn` hears how many are left, and may end it.
Later<Result<Store::Unreadable>> addInBatches(Store& store, std::vector<Store::NewFile> files,
                                              std::function<bool(std::size_t)> goOn);

}  // namespace hangar::project
