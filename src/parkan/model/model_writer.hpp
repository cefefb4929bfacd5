#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"
#include "parkan/model/model.hpp"

namespace hangar::parkan {

/// Triangles that become one batch.
struct Surface {
  int state = 0;
  int view = 0;
  std::uint8_t material = 0;
  std::optional<std::uint8_t> lightmap{};
  std::uint32_t flags = 0;
  /// Three to a triangle, counter-clockwise. Equal corners become one vertex. Texture coordinates
  /// must lie between 0 and 64.
  std::vector<Vertex> corners{};
};

struct NodeSource {
  std::string name{};
  std::string label{};
  std::uint16_t flags = 0;
  std::optional<std::uint16_t> parent{};  ///< An earlier node.
  /// At whole frames rising from 0. One key gives a fixed pose; no keys, the identity.
  std::vector<PoseKey> keys{};
  std::vector<Surface> surfaces{};
};

struct ModelOptions {
  bool oneDetail =
      false;  ///< Every level of detail shows the finest, since an empty one is not drawn.
};

/// A `MESH` payload with the streams of a retail model, each called `name`. Works out slots,
/// bounds, collision triangles and the frame map. Fails on anything that the format cannot hold.
Result<Buffer> writeModel(std::string_view name, const std::vector<NodeSource>& nodes,
                          ModelOptions options = {});

}  // namespace hangar::parkan
