#include "assets/importers/import_settings.hpp"

#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/json.hpp"
#include "model/blueprint.hpp"

namespace hangar::assets {
namespace {

Result<float> numberIn(const Json& value, std::string_view key, float least, float most) {
  if (value.is_number()) {
    if (const auto number = value.get<float>(); number >= least && number <= most) return number;
  }
  return fail(Fault::Damaged, "its \"{}\" is not a number from {} to {}", key, plainDecimal(least),
              plainDecimal(most));
}

}  // namespace

Mat4 ImportSettings::matrix() const {
  const Mat4 turned = glm::rotate(Mat4(1), glm::radians(turnDegrees), kUp);
  return glm::scale(up == Up::Y ? turned * model::kFromYUp : turned, Vec3(scale));
}

std::string settingsRefOf(std::string_view modelRef) {
  return std::string(modelRef).append(kSettingsExtension);
}

Result<ImportSettings> readImportSettings(Bytes file) {
  const std::string written = HANGAR_TRY(unicodeText(file));
  ImportSettings settings;
  // Ignore Godot's .import files, which have the same name and come with many packs.
  if (written.starts_with("[remap]")) return settings;

  const Json json = HANGAR_TRY(parseJson(written));
  if (!json.is_object()) return fail(Fault::Damaged, "it is not a JSON object");
  if (const auto scale = json.find("scale"); scale != json.end()) {
    settings.scale = HANGAR_TRY(
        numberIn(*scale, "scale", ImportSettings::kLeastScale, ImportSettings::kMostScale));
  }
  if (const auto turn = json.find("turn"); turn != json.end()) {
    settings.turnDegrees = HANGAR_TRY(numberIn(*turn, "turn", -360, 360));
  }
  if (const auto up = json.find("up"); up != json.end()) {
    const std::string axis = up->is_string() ? asciiLower(up->get<std::string>()) : "";
    if (axis != "y" && axis != "z") return fail(Fault::Damaged, R"(its "up" is not "y" or "z")");
    settings.up = axis == "y" ? ImportSettings::Up::Y : ImportSettings::Up::Z;
  }
  return settings;
}

Buffer writeImportSettings(const ImportSettings& settings) {
  const std::string written =
      text("{{\"scale\": {}, \"up\": \"{}\", \"turn\": {}}}\n", plainDecimal(settings.scale),
           settings.up == ImportSettings::Up::Y ? "y" : "z", plainDecimal(settings.turnDegrees));
  const Bytes bytes = bytesOf(written);
  return {bytes.begin(), bytes.end()};
}

}  // namespace hangar::assets
