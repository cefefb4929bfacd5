#pragma once

#include "parkan/model/mesh_streams.hpp"

// What the reader and the writer of terrain both know. Slots and vertices are as in a model.
namespace hangar::parkan::land {

constexpr msh::Stream kSquares{1, 38, "squares"};
constexpr msh::Stream kDrawList{11, 4, "draw list"};
constexpr msh::Stream kOverlayShares{14, 4, "overlay shares"};
constexpr msh::Stream kDetailUvs{18, 4, "detail coordinates"};
constexpr msh::Stream kFaces{21, 28, "faces"};

constexpr std::uint8_t kNoOverlay = 0xFF;
/// Stored texture coordinates wrap after this many repeats.
constexpr float kUvWrap = 64;

}  // namespace hangar::parkan::land
