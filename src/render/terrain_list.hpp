#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gpu/device.hpp"
#include "node/node.hpp"
#include "scene/ground/ground_mesh.hpp"

namespace hangar {

class Shot;
struct Land;

/// The terrain that one picture shows, as a few draws for each pair of materials.
class TerrainList {
 public:
  /// Culls by square, and resolves materials and textures.
  void build(Shot& shot);
  /// With the game's lighting and fog, and the plan of walkable ground where that is on.
  void drawShaded(Shot& shot) const;
  void drawIds(Shot& shot, std::string_view label, std::optional<PixelRect> scissor = {}) const;

 private:
  struct Range {
    std::uint32_t first;
    std::uint32_t count;
  };
  /// One group of a terrain's mesh.
  struct Command {
    Handle<gpu::Buffer> vertices{};
    std::vector<Range> ranges{};
    bool overlaid = false;
    gpu::Textures textures{};
    std::array<Vec4, 10> uniforms{};  ///< The `uDraw` of `terrain.glsl`.
    Handle<gpu::Texture> walkable{};
    Handle<gpu::Buffer> edges{};  ///< Only for a wireframe.
    std::string_view material{};
    NodeId node = 0;
  };

  void add(Shot& shot, const Land& land, const std::shared_ptr<const GroundPiece>& piece);
  static std::vector<Range> rangesOf(const GroundPiece::Group& group,
                                     const std::vector<bool>& seen);
  static void draw(Shot& shot, const Command& command, gpu::Draw draw);

  std::vector<Command> commands_;
};

}  // namespace hangar
