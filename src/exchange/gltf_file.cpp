#include "exchange/gltf_file.hpp"

#include <algorithm>
#include <array>

#include "parkan/signature.hpp"

namespace hangar {
namespace {

// OpenGL's constants, as the glTF specification uses them.
constexpr int kFloat = 5126;
constexpr int kUnsignedInt = 5125;
constexpr int kUnsignedShort = 5123;
constexpr int kVertices = 34962;
constexpr int kIndices = 34963;
constexpr int kNoTarget = 0;

}  // namespace

std::size_t GltfFile::add(std::string_view list, Json object) {
  std::vector<Json>& objects = lists_[std::string(list)];
  objects.push_back(std::move(object));
  return objects.size() - 1;
}

std::size_t GltfFile::view(Bytes bytes, int target) {
  Json described{{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}};
  if (target != kNoTarget) described["target"] = target;
  binary_.bytes(bytes);
  binary_.align(4);
  return add("bufferViews", std::move(described));
}

std::size_t GltfFile::floats(std::span<const float> values, std::size_t width, Use use) {
  constexpr std::array kTypes{"SCALAR", "VEC2", "VEC3", "VEC4"};
  const bool ofVertices = use == Use::Position || use == Use::Attribute;
  Json described{{"bufferView", view(std::as_bytes(values), ofVertices ? kVertices : kNoTarget)},
                 {"componentType", kFloat},
                 {"count", values.size() / width},
                 {"type", width == 16 ? "MAT4" : kTypes.at(width - 1)}};
  if (use == Use::Position || use == Use::Time) {
    std::vector<float> min(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(width));
    std::vector<float> max = min;
    for (std::size_t index = 0; index < values.size(); ++index) {
      min[index % width] = std::min(min[index % width], values[index]);
      max[index % width] = std::max(max[index % width], values[index]);
    }
    described["min"] = min;
    described["max"] = max;
  }
  return add("accessors", std::move(described));
}

std::size_t GltfFile::indices(std::span<const std::uint32_t> values) {
  return add("accessors", {{"bufferView", view(std::as_bytes(values), kIndices)},
                           {"componentType", kUnsignedInt},
                           {"count", values.size()},
                           {"type", "SCALAR"}});
}

std::size_t GltfFile::joints(std::span<const glm::u16vec4> values) {
  return add("accessors", {{"bufferView", view(std::as_bytes(values), kVertices)},
                           {"componentType", kUnsignedShort},
                           {"count", values.size()},
                           {"type", "VEC4"}});
}

std::size_t GltfFile::image(Bytes png, std::string_view name) {
  return add("images",
             {{"name", name}, {"bufferView", view(png, kNoTarget)}, {"mimeType", "image/png"}});
}

const char* GltfFile::extension(const char* name) {
  std::vector<Json>& used = lists_["extensionsUsed"];
  if (!std::ranges::contains(used, Json(name))) used.emplace_back(name);
  return name;
}

Buffer GltfFile::finish() && {
  const Buffer binary = binary_.finish();
  if (!binary.empty()) add("buffers", {{"byteLength", binary.size()}});
  JsonMembers members{{"asset", {{"version", "2.0"}, {"generator", "Hangar"}}}, {"scene", 0}};
  if (auto lights = lists_.extract(kLights))
    members.emplace_back("extensions", Json{{kLights, {{"lights", std::move(lights.mapped())}}}});
  for (auto& [name, objects] : lists_) members.emplace_back(name, std::move(objects));
  std::string json =
      objectOf(std::move(members)).dump(-1, ' ', false, Json::error_handler_t::replace);
  json.resize((json.size() + 3) / 4 * 4, ' ');

  ByteWriter file;
  const auto chunk = [&file](std::uint32_t type, Bytes bytes) {
    file.u32(bytes.size());
    file.u32(type);
    file.bytes(bytes);
  };
  file.u32(parkan::tag("glTF"));
  file.u32(2);
  file.u32(20 + json.size() + (binary.empty() ? 0 : 8 + binary.size()));
  chunk(parkan::tag("JSON"), bytesOf(json));
  if (!binary.empty()) chunk(parkan::tag({"BIN\0", 4}), binary);
  return file.finish();
}

}  // namespace hangar
