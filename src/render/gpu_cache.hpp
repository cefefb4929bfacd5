#pragma once

#include <memory>
#include <unordered_map>

namespace hangar {

/// What the GPU holds for immutable CPU data, kept for as long as that data lives.
template <class Source, class Record>
class GpuCache {
 public:
  /// Empty the first time. The reference is good until `sweep`.
  Record& of(const std::shared_ptr<const Source>& source) {
    Entry& entry = entries_[source.get()];
    if (entry.source.expired()) entry = {source, Record{}};  // New, or an address used again.
    return entry.record;
  }

  void sweep() {
    std::erase_if(entries_, [](const auto& pair) { return pair.second.source.expired(); });
  }
  void forEach(const auto& visit) const {
    for (const auto& [source, entry] : entries_) visit(entry.record);
  }
  void clear() { entries_.clear(); }

 private:
  struct Entry {
    std::weak_ptr<const Source> source;
    Record record;
  };
  std::unordered_map<const Source*, Entry> entries_;
};

}  // namespace hangar
