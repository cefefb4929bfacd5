#pragma once

#include "parkan/model/mesh_streams.hpp"

// What the reader and the writer of terrain both know. Slots and vertices are as in a model.
namespace hangar::parkan::land {

constexpr msh::Stream kSquares{1, 38, translatable("squares")};
constexpr msh::Stream kDrawList{11, 4, translatable("draw list")};
constexpr msh::Stream kOverlayShares{14, 4, translatable("overlay shares")};
constexpr msh::Stream kDetailUvs{18, 4, translatable("detail coordinates")};
constexpr msh::Stream kFaces{21, 28, translatable("faces")};

constexpr std::uint8_t kNoOverlay = 0xFF;
/// Stored texture coordinates wrap after this many repeats.
constexpr float kUvWrap = 64;

}  // namespace hangar::parkan::land
