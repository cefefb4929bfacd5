#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "core/json.hpp"

namespace hangar {

/// The start of a PNG: all that the engine itself reads of one.
inline std::string pngHeader(std::uint32_t width, std::uint32_t height) {
  ByteWriter writer;
  writer.bytes(bytesOf(std::string_view("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)));
  writer.u32(std::byteswap(width));
  writer.u32(std::byteswap(height));
  return std::string(charactersOf(writer.finish()));
}

/// A glTF to build on. At first it is one node with the triangle (0, 0, 0), (1, 0, 0), (0, 1, 0).
struct MadeGltf {
  using Floats = std::vector<float>;
  using Shorts = std::vector<std::uint16_t>;

  MadeGltf() { attributes()["POSITION"] = accessor(Floats{0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3"); }

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }
  Json& attributes() { return primitive()["attributes"]; }

  /// Appends to one of the file's lists, and gives the index.
  std::size_t add(const char* list, Json item) {
    json[list].push_back(std::move(item));
    return json[list].size() - 1;
  }

  template <class Range>
  std::size_t view(const Range& values) {
    const Bytes bytes = std::as_bytes(std::span(values));
    const std::size_t offset = buffer.size();
    buffer += charactersOf(bytes);
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return add("bufferViews",
               {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
  }

  template <class T>
  std::size_t accessor(const std::vector<T>& values, std::string_view type,
                       bool normalized = false) {
    const int integer = 5120 + 2 * std::countr_zero(sizeof(T)) + int{std::is_unsigned_v<T>};
    const int width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    return add("accessors", {{"bufferView", view(values)},
                             {"componentType", std::is_floating_point_v<T> ? 5126 : integer},
                             {"normalized", normalized},
                             {"count", values.size() / width},
                             {"type", type}});
  }

  /// Gives the primitive a material whose base colour is `image`.
  void paint(Json image) {
    const std::size_t texture = add("textures", {{"source", add("images", std::move(image))}});
    primitive()["material"] =
        add("materials", {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}});
  }

  /// Adds a clip with one channel, whose keys are at 0 and at 2 seconds.
  void animate(int node, std::string_view path, std::string_view interpolation,
               std::size_t values) {
    const Json sampler{{"input", accessor(Floats{0, 2}, "SCALAR")},
                       {"output", values},
                       {"interpolation", interpolation}};
    const Json channel{{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
    add("animations", {{"samplers", Json::array({sampler})}, {"channels", Json::array({channel})}});
  }

  /// Binds the last corner to a new node, and the others to the node before it.
  void skin() {
    const std::size_t tip = add("nodes", {{"translation", {0, 1, 0}}});
    const std::size_t root = add("nodes", {{"children", {tip}}});
    json["scenes"][0]["nodes"].push_back(root);
    const Floats binds{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                       1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1};
    const std::size_t made =
        add("skins", {{"joints", {root, tip}}, {"inverseBindMatrices", accessor(binds, "MAT4")}});
    json["nodes"][0]["skin"] = made;
    const std::size_t joints = accessor(Shorts{0, 9, 9, 9, 0, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    const std::size_t weights = accessor(Floats{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    attributes().update({{"JOINTS_0", joints}, {"WEIGHTS_0", weights}});
  }

  /// Stores the first view, of positions, as gltfpack does.
  void compress() {
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), buffer.data(), 3, 12));
    std::fill_n(buffer.begin(), 36, '\0');
    const std::size_t stored = view(packed);
    Json packing = json["bufferViews"][stored];
    packing.update({{"byteStride", 12}, {"count", 3}, {"mode", "ATTRIBUTES"}});
    json["bufferViews"][0].update(
        {{"buffer", 1}, {"extensions", {{"EXT_meshopt_compression", packing}}}});
    json["buffers"].push_back({{"byteLength", 36}, {"uri", "fallback.bin"}});
    json["extensionsRequired"] = {"EXT_meshopt_compression"};
  }

  /// With `buffer` to be found at `uri`.
  std::string gltf(std::string_view uri) const {
    Json whole = json;
    whole["buffers"][0]["byteLength"] = buffer.size();
    if (!uri.empty()) whole["buffers"][0]["uri"] = uri;
    return whole.dump(-1, ' ', /*ensure_ascii=*/true);
  }

  std::string glb() const {
    std::string chunk = gltf("");
    chunk.resize((chunk.size() + 3) / 4 * 4, ' ');
    ByteWriter writer;
    writer.bytes(bytesOf("glTF"));
    writer.u32(2);
    writer.u32(28 + chunk.size() + buffer.size());
    writer.u32(chunk.size());
    writer.bytes(bytesOf("JSON" + chunk));
    writer.u32(buffer.size());
    writer.bytes(bytesOf(std::string("BIN\0", 4) + buffer));
    return std::string(charactersOf(writer.finish()));
  }

  Json json = Json::parse(R"({
    "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {}}]}], "buffers": [{}], "bufferViews": [],
    "accessors": [], "images": [], "textures": [], "materials": [], "skins": [], "animations": []
  })");
  std::string buffer;
};

}  // namespace hangar
