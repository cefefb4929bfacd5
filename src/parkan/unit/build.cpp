#include "parkan/unit/build.hpp"

#include <algorithm>
#include <utility>

namespace hangar::parkan {
namespace {

/// Whether a component is mounted on the outside. If its part cannot be read, this falls back on
/// the component's category, which is unreliable.
bool isMounted(const Build& build, std::size_t component) {
  const std::uint32_t category = build.assembly.components[component].category;
  const std::optional<Part>& part = build.parts[component];
  return part ? part->type == kOuterPartType : category == 1 || category == 4;
}

void addPlaces(const Build& build, std::size_t host, int depth, std::vector<Place>& all) {
  const std::optional<Part>& part = build.parts[host];
  std::vector<Place> own;
  if (part && (host == 0 || isMounted(build, host))) own = placesIn(*part, host);
  for (std::size_t child = host + 1; child < build.parts.size(); ++child) {
    const Component& component = build.assembly.components[child];
    if (component.parent != host) continue;
    const bool isSocket = isMounted(build, child);
    auto place = std::ranges::find_if(own, [&](const Place& each) {
      return each.isSocket == isSocket && each.mount == component.mount && !each.filled;
    });
    if (place == own.end()) place = own.insert(place, {host, component.mount, isSocket});
    place->filled = child;
  }
  for (Place& place : own) {
    if (place.label.starts_with("i_brn_")) continue;  // The constructor never shows a brain.
    place.depth = depth;
    all.push_back(place);
    if (place.filled) addPlaces(build, *place.filled, depth + 1, all);
  }
}

}  // namespace

bool Place::takes(std::string_view prototype) const {
  const std::string name = asciiLower(prototype);
  if (label.size() < 2) return false;
  if (!isSocket || host == 0) return name.starts_with(label);
  const auto isGun = [&](char kind) {
    return name.starts_with(text("e_gun_{}{}", label[label.size() - 2], kind));
  };
  return label.back() == 'r' ? isGun('c') || isGun('l') : isGun(label.back());
}

std::vector<Place> placesIn(const Part& part, std::size_t host) {
  std::vector<Place> places;
  const auto addLabelled = [&](const auto& things, bool areSockets, std::int32_t first) {
    for (std::int32_t mount = first; std::cmp_less(mount, things.size()); ++mount) {
      if (const std::string& label = things[mount].label; !label.empty())
        places.push_back({host, mount, areSockets, asciiLower(label)});
    }
  };
  addLabelled(part.nodes, true, host == 0 ? 0 : 1);  // A mounted part loses its node 0.
  addLabelled(part.devices, false, 0);
  return places;
}

std::vector<Place> placesOf(const Build& build) {
  std::vector<Place> places;
  addPlaces(build, 0, 0, places);
  return places;
}

bool isChassis(std::string_view prototype) {
  const std::string name = asciiLower(prototype);
  return name.size() > 4 && name.starts_with("r_") && name[3] == '_';
}

bool isFlyersSocket(std::string_view label) {
  const std::string lower = asciiLower(label);
  return lower.starts_with("e_tur_") && lower.size() == 8 && lower.back() == 'b';
}

}  // namespace hangar::parkan
