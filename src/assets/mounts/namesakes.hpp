#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/mounts/listed.hpp"

namespace hangar::assets {

/// Finds the file that a model means by a path, which exporters write in many wrong ways: absolute,
/// with backslashes, in another letter case, or for folders that the pack no longer has.
///
/// A file in the very place that the path names is always taken. Otherwise the likeliest of the
/// same name is, but never one from another pack: kits by one maker share names such as
/// `colormap.png`, with other colours. A pack is a top-level folder that holds a model.
class Namesakes {
 public:
  void add(const Listed& file, std::span<const std::string> formerRefs);

  /// Its ref, or the ref that it would have if there is none.
  std::string find(std::string_view namer, std::string_view path) const;

 private:
  struct Name {
    std::string key;  ///< Of its present ref or of a former one.
    std::string ref;
    bool former = false;
  };

  std::map<std::string, std::vector<Name>, std::less<>> byLeaf_;
  std::map<std::string, std::vector<std::string>> formerRefs_;  ///< By key.
  std::set<std::string, std::less<>> packs_;
};

}  // namespace hangar::assets
