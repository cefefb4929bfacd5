#include "mission/units/catalogue.hpp"

#include <algorithm>
#include <array>

#include "assets/ref.hpp"

namespace hangar {

assets::Shared<parkan::Research> researchOf(assets::Library& library, std::string_view archive) {
  const assets::Listed* largest = nullptr;
  for (const assets::Listed& file : library.list(assets::Kind::Archive)) {
    const bool isTree = assets::mountOf(file.ref) == assets::mountOf(archive) &&
                        assets::extensionOf(file.ref) == ".trf";
    if (isTree && (largest == nullptr || file.size > largest->size)) largest = &file;
  }
  return largest != nullptr ? library.research(largest->ref) : assets::ready(parkan::Research{});
}

const parkan::Research& loadedOr(const assets::Shared<parkan::Research>& research) {
  static const parkan::Research kNone;
  return assets::valueOf(research) != nullptr ? *research->value : kNone;
}

std::vector<assets::Listed> partsFor(const assets::Library& library, std::string_view archive,
                                     const std::optional<parkan::Place>& place) {
  std::vector<assets::Listed> parts;
  for (const assets::Listed& prototype : library.list(assets::Kind::Prototype)) {
    const std::string_view name = assets::leafOf(prototype.ref);
    if (equalIgnoringCase(assets::fileOf(prototype.ref), archive) &&
        (place ? place->takes(name) : parkan::isChassis(name))) {
      parts.push_back(prototype);
    }
  }
  return parts;
}

std::string titleOf(const parkan::Place& place) {
  if (place.label.empty()) return place.isSocket ? tr("Socket") : tr("Slot");
  if (place.isSocket && place.host == 0) return tr("Turret");
  if (place.isSocket) {
    const char kind = place.label.back();
    return kind == 'c'   ? tr("Cannon")
           : kind == 'l' ? tr("Launcher")
           : kind == 's' ? tr("Module")
                         : tr("Gun");
  }
  using Family = std::pair<std::string_view, std::string_view>;
  constexpr auto kFamilies = std::to_array<Family>({{"i_eng", translatable("Engine")},
                                                    {"i_pws", translatable("Battery")},
                                                    {"i_fsh", translatable("Shield")},
                                                    {"i_dsh", translatable("Stealth")},
                                                    {"i_rps", translatable("Repair")},
                                                    {"i_arm", translatable("Armour")},
                                                    {"i_rdr", translatable("Radar")},
                                                    {"i_def", translatable("Deflector")},
                                                    {"i_c", translatable("Ammunition")}});
  const auto family = std::ranges::find_if(
      kFamilies, [&](const Family& each) { return place.label.starts_with(each.first); });
  return family != kFamilies.end() ? std::string(tr(family->second)) : place.label;
}

}  // namespace hangar
