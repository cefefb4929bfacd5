#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace hangar {

class Node;

/// Hands out names that are not taken: "Box", then "Box 2", "Box 3".
class UniqueNames {
 public:
  void reserve(std::string name) { taken_.insert(std::move(name)); }
  std::string take(std::string_view wanted);

 private:
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, int> lastNumber_;
};

/// A `UniqueNames` in which the names of `parent`'s children are taken.
UniqueNames namesBelow(const Node& parent);

}  // namespace hangar
