#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "project/storage/store.hpp"
#include "support/dropped_files.hpp"

namespace hangar {

/// What the tabs of one browser profile share.
struct Profile {
  std::map<std::string, std::string> texts;
  std::map<std::string, Buffer> files;
  std::map<std::string, const void*> locks;
  std::uint64_t now = 1'800'000'000'000;
  bool full = false;  ///< Nothing more fits, though erasing still works.
  bool filesFull = false;
  std::size_t bytesWritten = 0;  ///< Of texts.

  // Of the first release: `scenes` and `mods`, and the game's files by path.
  Json oldWork = Json::object();
  std::map<std::string, Buffer> oldFiles;

  std::size_t count(std::string_view prefix) const {
    const auto has = [&](const auto& item) { return item.first.starts_with(prefix); };
    return std::ranges::count_if(texts, has) + std::ranges::count_if(files, has);
  }
};

/// One tab's view of a profile. Nothing happens until it is pumped, so a test can close the tab
/// after any number of requests. As in Safari, a file stops working the moment that it is erased.
class MemoryStore final : public project::Store {
 public:
  MemoryStore(Profile& profile, DroppedFiles& dropped) : profile_(profile), dropped_(dropped) {}
  MemoryStore(const MemoryStore&) = delete;
  MemoryStore& operator=(const MemoryStore&) = delete;
  ~MemoryStore() override {
    std::erase_if(profile_.locks, [this](const auto& lock) { return lock.second == this; });
  }

  /// Answers at most that many requests, and says whether any are left.
  bool pump(std::size_t most = SIZE_MAX) {
    for (; most > 0 && !waiting_.empty(); --most) {
      const std::function<void()> answer = std::move(waiting_.front());
      waiting_.pop_front();
      answer();
    }
    return !waiting_.empty();
  }

  void wait(std::uint64_t milliseconds) {
    const std::uint64_t end = profile_.now + milliseconds;
    for (pump(); !timers_.empty() && timers_.begin()->first <= end; pump()) {
      const auto timer = timers_.extract(timers_.begin());
      profile_.now = std::max(profile_.now, timer.key());
      timer.mapped()();
    }
    profile_.now = end;
  }

  std::set<assets::FileId> changedOnDisk;

  Later<Result<Texts>> read(Keys keys) override {
    return later<Result<Texts>>([=, this] {
      Texts found = profile_.texts;
      std::erase_if(found, [&](const auto& item) { return !matches(keys, item.first); });
      return found;
    });
  }

  Later<Result<bool>> write(Batch batch) override {
    return later<Result<bool>>([=, this, number = ++writesAsked_]() -> Result<bool> {
      if (profile_.full && !batch.put.empty()) failsUpTo_ = writesAsked_;
      if (number <= failsUpTo_) return fail(Fault::OverLimit, "the quota is exceeded");
      const bool found = batch.expected.empty() || profile_.texts.contains(batch.expected);
      std::erase_if(profile_.texts,
                    [&](const auto& item) { return matches(batch.erase, item.first); });
      for (const auto& [key, words] : batch.put) {
        profile_.texts[key] = words;
        profile_.bytesWritten += words.size();
      }
      return found;
    });
  }

  Later<Result<Files>> openFiles(Keys keys) override {
    return later<Result<Files>>([=, this] {
      Files found;
      for (const auto& [key, bytes] : profile_.files) {
        if (!matches(keys, key)) continue;
        found.push_back(dropped_.inMemory(key, bytes));
        keys_[found.back().id] = key;
      }
      return found;
    });
  }

  Later<Result<Keys>> listFiles(std::string prefix) override {
    return later<Result<Keys>>([=, this] {
      Keys found;
      for (const auto& [key, bytes] : profile_.files) {
        if (key.starts_with(prefix)) found.push_back(key);
      }
      return found;
    });
  }

  Later<Result<Unreadable>> addFiles(std::vector<NewFile> files) override {
    return later<Result<Unreadable>>([=, this]() -> Result<Unreadable> {
      if (profile_.full || profile_.filesFull)
        return fail(Fault::OverLimit, "the quota is exceeded");
      Unreadable unreadable;
      for (const auto& [key, content] : files) {
        if (!content.held && changedOnDisk.contains(content.file)) {
          unreadable[key] = "it has changed";
          continue;
        }
        profile_.files.emplace(key, content.held ? *content.held : dropped_.contents(content.file));
        if (!content.held) keys_[content.file] = key;
      }
      return unreadable;
    });
  }

  Later<Result<>> eraseFiles(Keys keys) override {
    return later<Result<>>([=, this] {
      std::erase_if(profile_.files, [&](const auto& item) { return matches(keys, item.first); });
      breakFiles(keys);
      return Result<>();
    });
  }

  Later<bool> hold(std::string name, int /*patienceMs*/) override {
    return later<bool>([=, this] { return profile_.locks.emplace(name, this).second; });
  }
  void release(const std::string& name) override {
    waiting_.emplace_back([=, this] { profile_.locks.erase(name); });
  }
  Later<std::set<std::string>> held(Keys names) override {
    return later<std::set<std::string>>([=, this] {
      std::set<std::string> found(names.begin(), names.end());
      std::erase_if(found, [&](const std::string& name) { return !profile_.locks.contains(name); });
      return found;
    });
  }

  std::uint64_t now() override { return ++profile_.now; }
  void after(int milliseconds, std::function<void()> act) override {
    timers_.emplace(profile_.now + milliseconds, std::move(act));
  }

  Later<Result<Json>> readVersion1() override {
    return later<Result<Json>>([this] {
      Json old = profile_.oldWork;
      for (const auto& [path, bytes] : profile_.oldFiles) {
        const assets::DroppedFile file = dropped_.inMemory(path, bytes);
        keys_[file.id] = "old";
        old["files"].push_back({{"path", path}, {"id", file.id}, {"size", file.size}});
      }
      return old;
    });
  }

  Later<Result<>> eraseVersion1(Version1 part) override {
    return later<Result<>>([=, this] {
      if (part == Version1::Work) profile_.oldWork = Json::object();
      if (part == Version1::GameFiles) {
        profile_.oldFiles.clear();
        breakFiles({"old"});
      }
      return Result<>();
    });
  }

 private:
  static bool matches(const Keys& keys, const std::string& key) {
    return std::ranges::any_of(keys, [&](const std::string& each) {
      return each.ends_with('/') ? key.starts_with(each) : key == each;
    });
  }

  void breakFiles(const Keys& keys) {
    for (const auto& [id, key] : keys_) {
      if (matches(keys, key)) dropped_.overwrite(id, {});
    }
  }

  template <class T>
  Later<T> later(std::function<T()> work) {
    return Later<T>::from([&](const auto& done) { waiting_.emplace_back([=] { done(work()); }); });
  }

  Profile& profile_;
  DroppedFiles& dropped_;
  std::deque<std::function<void()>> waiting_;
  std::multimap<std::uint64_t, std::function<void()>> timers_;
  std::map<assets::FileId, std::string> keys_;
  std::size_t writesAsked_ = 0;
  std::size_t failsUpTo_ = 0;
};

}  // namespace hangar
