#include "exchange/png.hpp"

#include <lodepng.h>

#include "core/limits.hpp"

namespace hangar {

bool isPng(Bytes file) { return charactersOf(file).starts_with("\x89PNG"); }

Result<Image> readPng(Bytes file) {
  if (!isPng(file)) return fail(Fault::Unsupported, "it is not a PNG picture");
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  lodepng::State state;
  state.decoder.read_text_chunks = 0;
  unsigned width = 0;
  unsigned height = 0;
  unsigned error = lodepng_inspect(&width, &height, &state, bytes, file.size());
  if (error == 0 && std::cmp_greater(std::max(width, height), limits::kTextureSide)) {
    return fail(Fault::OverLimit, "it measures {} by {}, past the limit of {} pixels a side", width,
                height, limits::kTextureSide);
  }
  // Sixteen bits a channel, and a filter byte for each row of each pass.
  state.decoder.zlibsettings.max_output_size = (std::size_t{width} + 1) * (height + 1) * 8 + 1024;
  Image image;
  if (error == 0) error = lodepng::decode(image.rgba, width, height, state, bytes, file.size());
  if (error != 0) return fail(Fault::Damaged, "the PNG is damaged ({})", lodepng_error_text(error));
  image.size = Size(width, height);
  return image;
}

Buffer writePng(const Image& image) {
  std::vector<unsigned char> file;
  lodepng::encode(file, image.rgba, image.size.x, image.size.y);
  const Bytes bytes = std::as_bytes(std::span(file));
  return {bytes.begin(), bytes.end()};
}

}  // namespace hangar
