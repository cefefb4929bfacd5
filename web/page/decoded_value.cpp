#include "web/page/decoded_value.hpp"

#include "assets/importers/model_import.hpp"
#include "core/limits.hpp"
#include "web/page/js_value.hpp"

namespace hangar::web {
namespace {

using assets::Decoded;
using emscripten::val;

std::size_t lengthOf(const val& array) { return array["length"].as<std::size_t>(); }

/// Copies a JavaScript typed array whose elements are `T`.
template <class T>
std::vector<T> copyOf(const val& array) {
  std::vector<T> copy(lengthOf(array));
  val(emscripten::typed_memory_view(copy.size(), copy.data())).call<void>("set", array);
  return copy;
}

Result<Decoded> pictureOf(const val& picture) {
  const Size size(picture["width"].as<int>(), picture["height"].as<int>());
  HANGAR_TRY(assets::within(std::max(size.x, size.y), limits::kTextureSide, "pixels a side"));
  return Decoded{Image{size, copyOf<std::uint8_t>(picture["rgba"])}};
}

Result<Decoded> soundOf(const val& sound) {
  const int channels = sound["channels"].as<int>();
  const int rate = sound["rate"].as<int>();
  HANGAR_TRY(assets::within(lengthOf(sound["samples"]) / channels / rate, limits::kSoundSeconds,
                            "seconds"));
  return Decoded{parkan::Sound{channels, rate, copyOf<std::int16_t>(sound["samples"])}};
}

Result<Decoded> meshOf(const val& mesh) {
  HANGAR_TRY(assets::within(lengthOf(mesh["indices"]) / 3, limits::kModelTriangles, "triangles"));
  assets::DracoMesh copy{.indices = copyOf<std::uint32_t>(mesh["indices"])};
  std::uint64_t numbers = 0;
  for (std::size_t index = 0; index < lengthOf(mesh["attributes"]); ++index) {
    const val attribute = mesh["attributes"][index];
    numbers += lengthOf(attribute["values"]);
    HANGAR_TRY(assets::within(numbers, 16 * limits::kModelVertices, "numbers in a Draco mesh"));
    copy.attributes[attribute["id"].as<std::uint32_t>()] = copyOf<float>(attribute["values"]);
  }
  return Decoded{std::move(copy)};
}

}  // namespace

Result<std::shared_ptr<Decoded>> decodedOf(assets::Codec codec, const val& outcome) {
  if (outcome.isString()) return fail(Fault::Damaged, "{}", textOf(outcome));
  constexpr std::array kReaders{pictureOf, soundOf, meshOf};
  return std::make_shared<Decoded>(HANGAR_TRY(kReaders.at(std::to_underlying(codec))(outcome)));
}

}  // namespace hangar::web
