#include "assets/ref.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace hangar::assets {

std::string keyOf(std::string_view ref) {
  std::string key = asciiLower(ref);
  std::ranges::replace(key, '\\', '/');
  return key;
}

std::string_view mountOf(std::string_view ref) {
  for (const std::string_view mount : {kDemoMount, kProjectMount}) {
    if (keyOf(ref.substr(0, mount.size())) == mount) return mount;
  }
  return {};
}

std::string_view fileOf(std::string_view ref) { return ref.substr(0, ref.find(':')); }

std::string_view leafOf(std::string_view ref) {
  const std::size_t colon = ref.find(':');
  return ref.substr(colon == std::string_view::npos ? folderOf(ref).size() : colon + 1);
}

std::string_view folderOf(std::string_view ref) {
  const std::size_t slash = fileOf(ref).find_last_of("/\\");
  return ref.substr(0, slash == std::string_view::npos ? 0 : slash + 1);
}

std::string_view parentOf(std::string_view folder) {
  return folderOf(folder.substr(0, folder.size() - 1));
}

std::string extensionOf(std::string_view ref) {
  const std::string_view leaf = leafOf(ref);
  return asciiLower(leaf.substr(std::min(leaf.rfind('.'), leaf.size())));
}

std::string_view bareNameOf(std::string_view ref) {
  const std::string_view leaf = leafOf(ref);
  return leaf.substr(0, leaf.size() - extensionOf(ref).size());
}

std::string beside(std::string_view ref, std::string_view leaf) {
  return std::string(ref.substr(0, ref.size() - leafOf(ref).size())).append(leaf);
}

}  // namespace hangar::assets
