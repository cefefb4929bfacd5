#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "project/content.hpp"
#include "project/project.hpp"
#include "project/storage/store.hpp"

namespace hangar::project {

/// Works out what the store should hold of one project's own files and mods.
///
/// A record is written only once its bytes are stored, so an interruption leaves the earlier
/// version of a file and never a record that leads nowhere. A pin keeps bytes from being collected,
/// for as long as the project or its undo history has them.
class KeptHoldings {
 public:
  struct Waiting {
    std::string ref;
    SharedContent content;
  };
  struct Plan {
    Store::Texts records{};  ///< With the pins.
    std::vector<Waiting> waiting{};
    std::size_t unstored = 0;  ///< Files still waiting to be stored, or unreadable.
    std::uint64_t size = 0;
  };

  explicit KeptHoldings(std::string id) : id_(std::move(id)) {}

  /// `before` is what the store has.
  Plan plan(const Holdings& holdings, const Store::Texts& before);

  void noteStored(const SharedContent& content) { stored_.insert(content); }
  void noteStored(const Holdings& holdings);
  /// Unreadable content is not tried again.
  void noteUnreadable(const SharedContent& content) { unreadable_.insert(content); }
  /// After the store has lost everything.
  void forgetStored() { stored_.clear(); }

 private:
  using Contents = std::set<std::weak_ptr<const assets::Content>, std::owner_less<>>;

  /// Null for a mod that removes its entry.
  SharedContent contentOf(const std::string& key, const assets::Mod& mod);

  std::string id_;
  Contents stored_;
  Contents unreadable_;
  std::map<std::string, SharedContent> modContents_;  ///< So that each is hashed once.
};

}  // namespace hangar::project
