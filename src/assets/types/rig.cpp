#include "assets/types/rig.hpp"

#include <algorithm>

#include "assets/ref.hpp"

namespace hangar::assets {
namespace {

constexpr char kSeparator = '\0';  // Never occurs in a ref.

}  // namespace

std::string RigRefs::joined() const {
  return points + kSeparator + controller + kSeparator + damage;
}

RigRefs RigRefs::split(std::string_view joined) {
  const auto next = [&joined] {
    const std::string_view ref = joined.substr(0, joined.find(kSeparator));
    joined.remove_prefix(std::min(ref.size() + 1, joined.size()));
    return std::string(ref);
  };
  return {next(), next(), next()};
}

bool RigRefs::take(const std::string& ref) {
  const std::string extension = extensionOf(ref);
  if (extension == ".cpt") {
    points = ref;
  } else if (extension == ".ctl") {
    controller = ref;
  } else if (extension == ".ndp") {
    damage = ref;
  } else {
    return false;
  }
  return true;
}

Shared<Effect> Rig::effectOf(const parkan::Attachment& attachment) const {
  const auto found = effects.find(keyOf(attachment.effect.name));
  return found == effects.end() ? nullptr : found->second;
}

}  // namespace hangar::assets
