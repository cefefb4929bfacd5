#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/language.hpp"

// What the reader and the writer of models both know about the format.
namespace hangar::parkan::msh {

/// An entry of a model's nested archive.
struct Stream {
  std::uint32_t type;
  std::uint32_t recordSize;
  std::string_view content;
  std::size_t headerSize = 0;
};

constexpr Stream kNodes{1, 38, translatable("nodes")};
constexpr Stream kSlots{2, 68, translatable("slots"), 140};
constexpr Stream kPositions{3, 12, translatable("positions")};
constexpr Stream kNormals{4, 4, translatable("normals")};
constexpr Stream kUvs{5, 4, translatable("texture coordinates")};
constexpr Stream kIndices{6, 2, translatable("indices")};
constexpr Stream kTriangles{7, 16, translatable("collision triangles")};
constexpr Stream kKeys{8, 24, translatable("pose keys")};
constexpr Stream kNames{9, 32, translatable("node names")};
constexpr Stream kLabels{10, 1, translatable("socket labels")};
constexpr Stream kBatches{13, 20, translatable("batches")};
constexpr Stream kVertexExtras{15, 8, translatable("vertex extras")};
constexpr Stream kWalkingGraph{17, 20, translatable("walking graph")};
constexpr Stream kLightmapUvs{18, 4, translatable("lightmap coordinates")};
constexpr Stream kFrameKeys{19, 2, translatable("frames")};

constexpr std::uint16_t kNone = 0xFFFF;
constexpr std::uint8_t kNoLightmap = 0xFF;
constexpr float kUvScale = 1024;
constexpr float kRotationScale = 32767;

}  // namespace hangar::parkan::msh
