#include "mission/nodes/settings.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace hangar {
namespace {

using parkan::ObjectProperty;

enum Word : std::uint8_t { Present, Minimum, Maximum };

constexpr std::size_t kMaximumOre = 3;
constexpr std::size_t kCurrentOre = 4;
static_assert(kSettings[kMaximumOre].name == "maximumOre");
static_assert(kSettings[kCurrentOre].name == "currentOre");

bool isFloat(const ObjectProperty& property) {
  return property.type == ObjectProperty::Type::Float;
}

float numberOf(const ObjectProperty& property, Word word) {
  const std::uint32_t bits = property.words[word];
  return isFloat(property) ? std::bit_cast<float>(bits)
                           : static_cast<float>(std::bit_cast<std::int32_t>(bits));
}

void setNumber(parkan::MissionObject& object, std::size_t setting, Word word, float value) {
  const auto property =
      std::ranges::find(object.properties, kSettings[setting].stored, &ObjectProperty::name);
  if (property == object.properties.end()) return;
  const auto whole = static_cast<std::int32_t>(std::clamp(value, -2e9F, 2e9F));
  property->words[word] = isFloat(*property) ? std::bit_cast<std::uint32_t>(value)
                                             : std::bit_cast<std::uint32_t>(whole);
}

}  // namespace

const ObjectProperty* propertyNamed(const parkan::MissionObject& object, std::string_view name) {
  const auto found = std::ranges::find(object.properties, name, &ObjectProperty::name);
  return found != object.properties.end() ? &*found : nullptr;
}

void setProperty(parkan::MissionObject& object, std::string_view name, std::uint32_t number,
                 std::size_t count) {
  for (ObjectProperty& property : object.properties) {
    if (property.name != name) continue;
    std::fill_n(
        property.words.begin(), count,
        isFloat(property) ? std::bit_cast<std::uint32_t>(static_cast<float>(number)) : number);
  }
}

Settings settingsOf(const parkan::MissionObject& object) {
  Settings settings{};
  for (std::size_t index = 0; index < kSettings.size(); ++index) {
    const ObjectSetting& setting = kSettings[index];
    const ObjectProperty* property = propertyNamed(object, setting.stored);
    const float value = property != nullptr ? numberOf(*property, Present) : setting.initial;
    settings[index] = setting.isFlag ? static_cast<float>(value != 0)
                                     : (std::isfinite(value) ? value : setting.initial);
  }
  return settings;
}

void takeSettings(parkan::MissionObject& object, const Settings& settings) {
  const Settings shown = settingsOf(object);
  for (std::size_t index = 0; index < kSettings.size(); ++index) {
    if (settings[index] == shown[index]) continue;
    setNumber(object, index, Present, settings[index]);
    if (index == kMaximumOre) setNumber(object, kCurrentOre, Maximum, settings[index]);
  }
}

Settings withinRange(const parkan::MissionObject& object, Settings wanted) {
  const Settings shown = settingsOf(object);
  for (std::size_t index = 0; index < kSettings.size(); ++index) {
    const ObjectProperty* property = propertyNamed(object, kSettings[index].stored);
    const bool hasNewMaximum = index == kCurrentOre && wanted[kMaximumOre] != shown[kMaximumOre];
    float& value = wanted[index];
    if (property == nullptr) value = shown[index];
    if (property == nullptr || kSettings[index].isFlag) continue;
    if (value == shown[index] && !hasNewMaximum) continue;
    // The stored minimum of CurrentOre is junk, and a maximum of -1 means no limit.
    const float min = index == kCurrentOre ? 0 : numberOf(*property, Minimum);
    const float max = hasNewMaximum ? wanted[kMaximumOre] : numberOf(*property, Maximum);
    if (std::isfinite(min)) value = std::max(value, min);
    if (max >= min && max != -1) value = std::min(value, max);
    if (!isFloat(*property)) value = std::round(value);
  }
  return wanted;
}

}  // namespace hangar
