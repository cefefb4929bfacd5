#include "editor/api/image_json.hpp"

#include <nlohmann/json.hpp>

namespace hangar {

Json bytesToJson(Bytes bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return Json::binary(std::vector(first, first + bytes.size()));
}

Json imageToJson(const Image& image) {
  return {{"width", image.size.x}, {"height", image.size.y}, {"data", Json::binary(image.rgba)}};
}

}  // namespace hangar
