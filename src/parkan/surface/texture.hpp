#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "core/image.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// The values are those stored.
enum class PixelFormat : std::uint16_t {
  Paletted = 0,
  OutsidePalette = 2,
  GreyAlpha88 = 88,
  Rgb556 = 556,
  Rgb565 = 565,
  Rgb888 = 888,
  Argb4444 = 4444,
  Argb8888 = 8888,
};

/// R, G, B.
using Palette = std::array<std::array<std::uint8_t, 3>, 256>;

/// What a `Texm` says before its pixels.
struct TextureHeader {
  static constexpr std::uint32_t kIndexZeroIsClear = 0x01000000;

  Size size{0};
  int levelCount = 1;
  PixelFormat format = PixelFormat::Argb8888;
  std::uint32_t flags = 0;
  std::array<std::uint32_t, 2> unknown{};  ///< The words at 16 and 24.
};

struct Texture {
  TextureHeader header{};
  /// Largest first and never empty. The chain may stop before 1 by 1, and never goes past it.
  /// Alpha is as stored: the material decides whether it means transparency.
  std::vector<Image> levels{};
  /// The `Page` table, in pixels of level 0. A cell may reach outside the texture.
  std::vector<PixelRect> cells{};
};

/// Needs only the first 32 bytes.
Result<TextureHeader> readTextureHeader(Bytes payload);
/// Only `PixelFormat::OutsidePalette` uses `outside`, and is `Fault::Missing` without it.
Result<Texture> readTexture(Bytes payload, const Palette* outside = nullptr);
/// Takes the size and level count from `levels`, each of which must be half the one before. Fails
/// on more than 256 colours in a paletted format, or one that `outside` lacks.
Result<Buffer> writeTexture(const Texture& texture, const Palette* outside = nullptr);

/// A `.PAL` file.
Result<Palette> readPalette(Bytes payload);
/// The entry of `Palettes.lib` that a texture's extension selects: `B3.PAL` for `ROCK.B3`.
std::optional<std::string> paletteNameFor(std::string_view textureName);

/// The `Texm` inside a `Tfnt` font; any other payload as it is.
Bytes texturePart(Bytes payload);

}  // namespace hangar::parkan
