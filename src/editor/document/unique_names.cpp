#include "editor/document/unique_names.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "node/node.hpp"

namespace hangar {

std::string UniqueNames::take(std::string_view wanted) {
  std::string name(wanted);
  const std::size_t space = wanted.find_last_not_of("0123456789");
  const bool numbered = space != std::string_view::npos && wanted[space] == ' ';
  const std::string stem(numbered ? wanted.substr(0, space) : wanted);
  int& number = lastNumber_[stem];
  while (!taken_.insert(name).second) {
    number = std::max(number + 1, 2);
    name = text("{} {}", stem, number);
  }
  return name;
}

UniqueNames namesBelow(const Node& parent) {
  UniqueNames names;
  for (const NodePtr& child : parent.children()) names.reserve(child->name());
  return names;
}

}  // namespace hangar
