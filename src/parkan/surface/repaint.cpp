#include "parkan/surface/repaint.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace hangar::parkan {
namespace {

using Rgb = Palette::value_type;

constexpr int kAllLevels = 32;

/// Colours that will share one palette entry, and the channel in which they differ most.
struct Cluster {
  std::span<Rgb> colours;
  std::size_t channel = 0;
  int spread = 0;
  int middle = 0;

  explicit Cluster(std::span<Rgb> members) : colours(members) {
    for (std::size_t candidate = 0; candidate < 3; ++candidate) {
      const auto [low, high] =
          std::ranges::minmax(colours, {}, [&](Rgb rgb) { return rgb[candidate]; });
      if (high[candidate] - low[candidate] <= spread) continue;
      channel = candidate;
      spread = high[candidate] - low[candidate];
      middle = low[candidate] + spread / 2;
    }
  }

  Rgb mean() const {
    glm::uvec3 sum(0);
    for (const Rgb& rgb : colours) sum += glm::uvec3(rgb[0], rgb[1], rgb[2]);
    const glm::u8vec3 rounded(glm::round(Vec3(sum) / static_cast<float>(colours.size())));
    return {rounded.x, rounded.y, rounded.z};
  }
};

Result<> checkPowersOfTwo(Size size) {
  const auto fits = [](int side) { return std::has_single_bit(static_cast<unsigned>(side)); };
  if (fits(size.x) && fits(size.y)) return {};
  return fail(Fault::BadRequest,
              "the picture measures {} by {}, and the game needs sides such as 64, 128 or 256",
              size.x, size.y);
}

void moveOnto(std::span<Image> levels, std::span<const Rgb> palette) {
  std::map<Rgb, Rgb> nearest;
  for (Image& image : levels) {
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4) {
      const Rgb own{pixel[0], pixel[1], pixel[2]};
      const auto [known, isNew] = nearest.try_emplace(own);
      if (isNew) {
        known->second = std::ranges::min(palette, {}, [&](Rgb other) {
          const glm::ivec3 gap(other[0] - own[0], other[1] - own[1], other[2] - own[2]);
          return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
        });
      }
      std::ranges::copy(known->second, pixel);
    }
  }
}

}  // namespace

std::vector<Image> mipLevels(Image top, int count) {
  std::vector<Image> levels;
  levels.push_back(std::move(top));
  while (--count > 0 && levels.back().size != Size(1)) levels.push_back(levels.back().halved());
  return levels;
}

// Keeps splitting the widest cluster of colours, after Heckbert's median cut.
void reduceColours(std::span<Image> levels, std::size_t count) {
  const auto keyOf = [](const std::uint8_t* rgb) { return rgb[0] << 16 | rgb[1] << 8 | rgb[2]; };
  std::map<int, Rgb> replacements;
  std::vector<std::pair<std::uint8_t*, const Rgb*>> pixels;
  for (Image& image : levels) {
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
      std::uint8_t* pixel = &image.rgba[at];
      pixels.emplace_back(pixel, &replacements[keyOf(pixel)]);
    }
  }
  std::vector<Rgb> colours;
  colours.reserve(replacements.size());
  for (const auto& entry : replacements) {
    const glm::u8vec3 rgb(entry.first >> 16, entry.first >> 8, entry.first);
    colours.push_back({rgb.x, rgb.y, rgb.z});
  }

  std::vector clusters{Cluster(colours)};
  while (clusters.size() < std::min(count, colours.size())) {
    Cluster& widest = *std::ranges::max_element(clusters, {}, &Cluster::spread);
    const std::span upper = std::ranges::partition(
        widest.colours, [&](Rgb rgb) { return rgb[widest.channel] <= widest.middle; });
    widest = Cluster(widest.colours.first(widest.colours.size() - upper.size()));
    clusters.emplace_back(upper);
  }
  for (const Cluster& cluster : clusters) {
    const Rgb mean = cluster.mean();
    for (const Rgb& rgb : cluster.colours) replacements[keyOf(rgb.data())] = mean;
  }
  for (const auto& [pixel, replacement] : pixels) std::ranges::copy(*replacement, pixel);
}

Result<Buffer> repaintTexture(Bytes payload, Image picture, Alpha alpha, const Palette* outside) {
  const Bytes part = texturePart(payload);
  Texture texture = HANGAR_TRY(readTexture(part, outside));
  const TextureHeader& header = texture.header;
  if (picture.size != header.size) HANGAR_TRY(checkPowersOfTwo(picture.size));

  // Few painting programs preserve the detail map in alpha, so an opaque picture keeps the old one.
  if (alpha == Alpha::DetailMap && picture.isOpaque()) {
    const Image old = texture.levels.front().resized(picture.size);
    for (std::size_t at = 3; at < old.rgba.size(); at += 4) picture.rgba[at] = old.rgba[at];
  }
  for (PixelRect& cell : texture.cells) {
    cell = {cell.origin * picture.size / header.size, cell.size * picture.size / header.size};
  }
  const bool allLevels = texture.levels.back().size == Size(1);
  texture.levels = mipLevels(std::move(picture), allLevels ? kAllLevels : header.levelCount);
  const std::size_t reserved = (header.flags & TextureHeader::kIndexZeroIsClear) != 0 ? 1 : 0;
  if (header.format == PixelFormat::Paletted) reduceColours(texture.levels, 256 - reserved);
  if (header.format == PixelFormat::OutsidePalette) {
    moveOnto(texture.levels, std::span(*outside).subspan(reserved));
  }

  ByteWriter writer;
  writer.bytes(payload.first(payload.size() - part.size()));
  writer.bytes(HANGAR_TRY(writeTexture(texture, outside)));
  return writer.finish();
}

Result<Buffer> paintNewTexture(Image picture) {
  HANGAR_TRY(checkPowersOfTwo(picture.size));
  return writeTexture({.levels = mipLevels(std::move(picture), kAllLevels)});
}

}  // namespace hangar::parkan
