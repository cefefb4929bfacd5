#include "parkan/unit/rating.hpp"

#include <algorithm>
#include <map>

namespace hangar::parkan {
namespace {

using Kind = Device::Kind;

struct ActiveDevice {
  const Device* device;
  float damage;
};

bool isShown(const Build& build, std::size_t component) {
  const std::optional<Part>& part = build.parts[component];
  return part && (component == 0 || part->type == kOuterPartType);
}

/// The devices of the chassis and the mounted parts. A part fitted in a slot replaces that slot's
/// own device.
std::vector<ActiveDevice> devicesOf(const Build& build) {
  std::map<std::pair<std::size_t, std::size_t>, ActiveDevice> devices;  // By host and mount.
  for (std::size_t index = 0; index < build.parts.size(); ++index) {
    const std::optional<Part>& part = build.parts[index];
    if (!part || part->devices.empty()) continue;
    if (isShown(build, index)) {
      for (std::size_t mount = 0; mount < part->devices.size(); ++mount)
        devices[{index, mount}] = {&part->devices[mount], part->damages[mount]};
      continue;
    }
    const Component& component = build.assembly.components[index];
    const auto slot = devices.find({*component.parent, static_cast<std::size_t>(component.mount)});
    if (slot != devices.end()) slot->second = {part->devices.data(), part->damages.front()};
  }
  std::vector<ActiveDevice> all;
  all.reserve(devices.size());
  for (const auto& [place, working] : devices) all.push_back(working);
  return all;
}

}  // namespace

Rating rate(const Build& build, const Research& research) {
  Rating rating;
  for (const Component& component : build.assembly.components) {
    if (const Research::Item* item = research.find(component.prototype.name)) {
      rating.energy += item->energy;
      rating.ore += item->ore;
    }
  }
  if (!build.parts.front()) return rating;
  const Part& chassis = *build.parts.front();

  const std::vector<ActiveDevice> devices = devicesOf(build);
  const auto valueOf = [&](Kind kind, std::size_t value) {
    const auto found = std::ranges::find(
        devices, kind, [](const ActiveDevice& each) { return each.device->kind; });
    return found != devices.end() ? found->device->values[value] : 0;
  };
  float drive = 0;
  for (const auto& [device, damage] : devices) {
    rating.mass += device->mass;
    if (device->kind == Kind::Engine) drive += device->values[0];
    if (device->kind == Kind::Gun)
      rating.offence += damage * 1000 / std::max(device->values[3], 1.0F);
  }
  const float armour = valueOf(Kind::Armour, 0);
  float body = 0;
  for (std::size_t index = 0; index < build.parts.size(); ++index) {
    if (!isShown(build, index)) continue;
    const std::vector<Part::Node>& nodes = build.parts[index]->nodes;
    for (std::size_t node = index == 0 ? 0 : 1; node < nodes.size(); ++node) {
      const float own = nodes[node].density * nodes[node].bulk.volume;
      rating.mass += own + armour * nodes[node].bulk.area;
      if (index == 0) body += own;
    }
  }
  rating.spare = chassis.payload + body - rating.mass;
  const float lightness = chassis.payload > 0 ? std::max(rating.spare, 0.0F) / chassis.payload : 0;
  rating.speed = std::min(chassis.topSpeed, chassis.topSpeed * drive * (1 + lightness) / 2);

  const auto hull = std::ranges::find_if(chassis.nodes,
                                         [](const Part::Node& node) { return node.bulk.area > 0; });
  const float through = valueOf(Kind::Armour, 1);
  rating.defence = (hull != chassis.nodes.end() ? hull->life : 0) / (through > 0 ? through : 1) +
                   valueOf(Kind::Deflector, 0) * valueOf(Kind::Shield, 0);
  rating.radarRange = valueOf(Kind::Radar, 3);
  return rating;
}

std::vector<std::string> refusalsOf(const Build& build, const Research& research) {
  // The game's constructor never checks buildings or animals.
  if (!build.assembly.isRobot()) return {};
  std::vector<std::string> refusals;
  const auto nameOf = [&](std::size_t index) -> const std::string& {
    return build.assembly.components[index].prototype.name;
  };
  for (std::size_t index = 0; index < build.parts.size(); ++index) {
    if (!build.parts[index]) refusals.push_back(tr("{} is missing or damaged.", nameOf(index)));
  }
  if (!refusals.empty()) return refusals;

  if (asciiLower(nameOf(0)).starts_with("r_h")) refusals.emplace_back(tr(kNoHerosChassis));
  bool hasTurret = false;
  for (const Place& place : placesOf(build)) {
    if (!place.filled) continue;
    hasTurret = hasTurret || (place.host == 0 && place.isSocket);
    if (!place.takes(nameOf(*place.filled)))
      refusals.push_back(
          tr("{} does not fit where it is.", research.titleOf(nameOf(*place.filled))));
  }
  if (!hasTurret) refusals.emplace_back(tr("It has no turret."));
  if (const float spare = rate(build).spare; spare <= 0)
    refusals.push_back(tr("It has no payload to spare: take off more than {:.0f} kg.", 0 - spare));
  return refusals;
}

}  // namespace hangar::parkan
