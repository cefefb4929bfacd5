#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/math.hpp"
#include "core/result.hpp"

namespace hangar::assets {

/// How an imported model is scaled and oriented. The settings are a file beside the model, so they
/// survive replacing the model, and are undone, stored and shared as any file is.
struct ImportSettings {
  enum class Up : std::uint8_t { Y, Z };

  static constexpr float kLeastScale = 1e-6F;
  static constexpr float kMostScale = 1e6F;

  float scale = 1;
  Up up = Up::Y;          ///< The file's axis that points up.
  float turnDegrees = 0;  ///< About the world's Z, anticlockwise from above.

  /// From the file's space to the world's. With Y up, (x, y, z) goes to (x, -z, y).
  Mat4 matrix() const;
  bool operator==(const ImportSettings&) const = default;
};

constexpr std::string_view kSettingsExtension = ".import";

std::string settingsRefOf(std::string_view modelRef);

/// JSON: `{"scale": 1, "up": "y", "turn": 0}`, of which any may be left out.
Result<ImportSettings> readImportSettings(Bytes file);
Buffer writeImportSettings(const ImportSettings& settings);

}  // namespace hangar::assets
