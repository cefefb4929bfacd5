#include "exchange/png.hpp"

#include <cstdlib>

#include <lodepng.h>

#include "core/deflate.hpp"
#include "core/limits.hpp"

namespace hangar {
namespace {

constexpr unsigned kInflateFailed = 110;  ///< LodePNG's code for any failure of `inflate`.

// LodePNG is built without its own zlib, and calls `inflate` and `deflate` instead. It frees the
// memory that they allocate.

unsigned inflate(unsigned char** out, std::size_t* outSize, const unsigned char* in,
                 std::size_t inSize, const LodePNGDecompressSettings* settings) {
  *out = static_cast<unsigned char*>(std::malloc(settings->max_output_size));
  const libdeflate_result result = libdeflate_zlib_decompress(inflater().get(), in, inSize, *out,
                                                              settings->max_output_size, outSize);
  return result == LIBDEFLATE_SUCCESS ? 0 : kInflateFailed;
}

unsigned deflate(unsigned char** out, std::size_t* outSize, const unsigned char* in,
                 std::size_t inSize, const LodePNGCompressSettings* /*settings*/) {
  const auto packer = deflater(6);
  const std::size_t room = libdeflate_zlib_compress_bound(packer.get(), inSize);
  *out = static_cast<unsigned char*>(std::malloc(room));
  *outSize = libdeflate_zlib_compress(packer.get(), in, inSize, *out, room);
  return 0;
}

/// Decodes a PNG into the pixel format that `state` requests.
Result<Image> decoded(Bytes file, lodepng::State& state) {
  if (!isPng(file)) return fail(Fault::Unsupported, "it is not a PNG picture");
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  state.decoder.zlibsettings.custom_zlib = inflate;
  unsigned width = 0;
  unsigned height = 0;
  unsigned error = lodepng_inspect(&width, &height, &state, bytes, file.size());
  if (error == 0 && std::cmp_greater(std::max(width, height), limits::kTextureSide)) {
    return fail(Fault::OverLimit, "it measures {} by {}, past the limit of {} pixels a side", width,
                height, limits::kTextureSide);
  }
  // Leave room for overhead: interlacing at most doubles the rows, and each row has a filter byte
  // and may end in a partial byte.
  state.decoder.zlibsettings.max_output_size =
      lodepng_get_raw_size(width, height, &state.info_png.color) + 4 * (std::size_t{height} + 8);
  Image image;
  if (error == 0) error = lodepng::decode(image.rgba, width, height, state, bytes, file.size());
  if (error != 0) {
    return fail(
        Fault::Damaged, "the PNG is damaged ({})",
        error == kInflateFailed ? tr("its pixels cannot be unpacked") : lodepng_error_text(error));
  }
  image.size = Size(width, height);
  return image;
}

Buffer encoded(const std::vector<unsigned char>& pixels, Size size, lodepng::State& state) {
  std::vector<unsigned char> file;
  state.encoder.zlibsettings.custom_zlib = deflate;
  // LodePNG would otherwise choose a palette or greyscale where it can, which is bad to paint on.
  state.encoder.auto_convert = 0;
  lodepng::encode(file, pixels, size.x, size.y, state);
  const Bytes bytes = std::as_bytes(std::span(file));
  return {bytes.begin(), bytes.end()};
}

}  // namespace

bool isPng(Bytes file) { return charactersOf(file).starts_with("\x89PNG"); }

Result<Image> readPng(Bytes file) {
  lodepng::State state;
  return decoded(file, state);
}

Buffer writePng(const Image& image) {
  lodepng::State state;
  state.info_png.color.colortype = image.isOpaque() ? LCT_RGB : LCT_RGBA;
  return encoded(image.rgba, image.size, state);
}

bool isDeepPng(Bytes file) {
  constexpr std::size_t kDepthAt = 24;
  return isPng(file) && file.size() > kDepthAt && file[kDepthAt] == std::byte{16};
}

Result<land::HeightMap> readDeepPng(Bytes file) {
  lodepng::State state;
  state.decoder.color_convert = 0;
  const auto [size, bytes] = HANGAR_TRY(decoded(file, state));
  land::HeightMap map{size};
  const std::size_t pixel = lodepng_get_bpp(&state.info_png.color) / 8;
  map.values.reserve(bytes.size() / pixel);
  for (std::size_t at = 0; at < bytes.size(); at += pixel)
    map.values.push_back(bytes[at] << 8 | bytes[at + 1]);
  return map;
}

Buffer writePng(const land::HeightMap& map) {
  std::vector<unsigned char> pixels;
  for (const std::uint16_t value : map.values) {
    pixels.push_back(value >> 8);
    pixels.push_back(value & 255);
  }
  lodepng::State state;
  state.info_raw = state.info_png.color = lodepng_color_mode_make(LCT_GREY, 16);
  return encoded(pixels, map.size, state);
}

}  // namespace hangar
