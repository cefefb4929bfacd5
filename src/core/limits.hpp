#pragma once

#include <cstddef>
#include <cstdint>

/// Input past a limit is refused quickly, with an error that names the limit.
namespace hangar::limits {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

constexpr std::size_t kFilesInDrop = 50'000;
constexpr std::uint64_t kFileBytes = std::uint64_t{2} << 30;
constexpr std::size_t kEntryBytes = 256 * kMebibyte;
constexpr int kTextureSide = 8192;
constexpr std::size_t kSceneNodes = 250'000;
constexpr std::size_t kMissionClans = 256;  ///< Every pair of clans has a relation.
constexpr std::size_t kTreeDepth = 256;
constexpr std::size_t kSceneTextBytes = 128 * kMebibyte;
constexpr std::size_t kLinkBytes = 16 * kMebibyte;      ///< Unpacked.
constexpr std::size_t kLinkCharacters = kMebibyte;      ///< The longest URL Firefox opens.
constexpr std::size_t kHistoryBytes = 256 * kMebibyte;  ///< Past it the oldest steps are forgotten.
constexpr std::size_t kJsonValues = 64 * kSceneNodes;
constexpr std::size_t kValueDepth = 64;  ///< Nesting of an unknown value kept in a scene file.
/// Each level of a tree is an object in a list.
constexpr std::size_t kJsonDepth = 1 + 2 * kTreeDepth + kValueDepth;
constexpr std::size_t kDisplays = 32;
constexpr std::size_t kRenderItems = 256;  ///< Viewports, render targets or pipelines.
constexpr std::size_t kPasses = 32;        ///< Of one pipeline.
constexpr std::uint64_t kTargetPixels = 128'000'000;
/// Model parts in one picture. Their records fit the least texture size that WebGL2 promises.
constexpr std::size_t kParts = 1'000'000;
constexpr std::size_t kParticles = 200'000;    ///< In one picture; the farthest are left out.
constexpr std::size_t kRunningEffects = 5000;  ///< In one scene; later ones are left out.
constexpr std::size_t kIcons = 2000;           ///< In a Scene view; the farthest are left out.
constexpr std::size_t kColliders = 8000;
constexpr std::size_t kColliderTriangles = 2'000'000;
constexpr std::size_t kColliderPairs = 20'000;  ///< Pairs whose bounds overlap at once.

// Of the ground.
constexpr int kMapCells = 512;  ///< Along one side.
constexpr float kMapSide = 16'000;
constexpr float kMapHeight = 8000;  ///< Above or below 0.
constexpr std::size_t kMapMaterials = 100;
/// Total cells of a scene's terrains that are made or changed in Hangar.
constexpr std::size_t kShapedCells = std::size_t{2} * kMapCells * kMapCells;
constexpr std::size_t kStrokeDabs = 20'000;
constexpr std::size_t kScatteredNodes = 5000;  ///< By one stroke.

// Of a clan's script.
constexpr std::size_t kClanScriptBytes = kMebibyte;  ///< Of each of its files.
constexpr std::size_t kClanTextBytes = 8 * kMebibyte;
constexpr std::size_t kClanScriptSteps = 100'000;  ///< In one run of a handler.

// Of one imported file.
constexpr std::size_t kModelTriangles = 2'000'000;  ///< With every instance counted.
constexpr std::size_t kModelVertices = 4'000'000;
constexpr std::size_t kModelNodes = 65'000;  ///< Instances included.
constexpr std::size_t kModelJoints = 1024;   ///< Of one skin.
constexpr std::size_t kModelMaterials = 4096;
constexpr std::size_t kFaceCorners = 2000;
constexpr std::size_t kModelTextBytes = 128 * kMebibyte;  ///< Of an OBJ or a .gltf.
/// A model's vertices, morph targets, clips and embedded pictures, unpacked.
constexpr std::size_t kModelBytes = 768 * kMebibyte;
constexpr std::size_t kPackedSoundBytes = 32 * kMebibyte;  ///< Of an OGG or an MP3.
constexpr int kSoundSeconds = 600;

// Of one script, and then of all the scripts of a scene.
constexpr std::size_t kScriptSourceBytes = std::size_t{64} << 10;
constexpr std::int64_t kScriptInstructions = 1'000'000;  ///< In one tick.
constexpr std::size_t kScriptBytes = 16 * kMebibyte;
constexpr std::size_t kScriptStringBytes = kMebibyte;
constexpr std::size_t kScriptCallbacks = 1000;  ///< Connections and waiting timers.
constexpr std::int64_t kSceneInstructions = 2'000'000;
constexpr std::size_t kSceneScriptBytes = 256 * kMebibyte;
constexpr std::size_t kSpawnedNodes = 5000;  ///< At once.

}  // namespace hangar::limits
