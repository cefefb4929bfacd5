#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "assets/asset.hpp"
#include "assets/types/model.hpp"
#include "core/geometry.hpp"
#include "core/shared_array.hpp"
#include "model/pose.hpp"
#include "node/node.hpp"
#include "scene/clip_player.hpp"
#include "scene/render_config.hpp"

namespace hangar {

/// A place on a model's timeline, and how it moves in Play.
struct Playhead {
  float frame = 0;
  float speed = 10;  ///< Frames a second.
  float loopStart = 0;
  float loopEnd = -1;  ///< Negative is the last frame.
  float blendFrame = 0;
  float blendWeight = 0;  ///< Towards `blendFrame`.

  void advance(float seconds, int frameCount);
  model::FrameBlend frames() const { return {frame, blendFrame, blendWeight}; }
};

/// Takes the place of the textures of a model's materials.
struct Skin {
  assets::Shared<assets::Texture> texture{};
  std::string monitor{};  ///< The name of a render target; it wins, and is shown unlit.
  Vec2 tiling{1};         ///< How often the texture repeats.
};

/// One model in the world: what the renderer and ray queries see of a node.
struct DrawItem {
  static constexpr int kAutomaticLod = -1;

  // Each frame reads the first three fields of every item, so they are kept together.
  /// The asset's model, a stand-in if it is missing or damaged, or null while it loads.
  std::shared_ptr<const assets::Model> model{};
  LayerMask layer = 0;  ///< Zero while hidden.
  Playhead playhead{};
  NodeId node = 0;
  int state = 0;
  int lod = kAutomaticLod;
  int clan = 0;
  std::shared_ptr<const Skin> skin{};
  std::vector<model::Turn> turns{};
  Vec3 tint{1};
  Mat4 world{1};
  assets::Shared<assets::Model> asset{};
  ClipPlayer clips{};
  /// The ref of its asset while that is missing or damaged, and otherwise null.
  std::shared_ptr<const std::string> absent{};

  /// Fills `matrices` with the step from each of the model's nodes to model space, and on
  /// through `base`.
  void pose(std::vector<Mat4>& matrices, const Mat4& base = Mat4(1)) const;
  std::vector<float> morphWeights() const;
  /// In model space: around every frame of a timeline, or around the pose that clips give it.
  /// Empty without a model.
  Box box() const;
};

/// The hot data of a scene, in flat arrays that culling walks without touching a node.
class DrawItems {
 public:
  using Index = std::uint32_t;

  Index insert();
  void erase(Index index);

  /// Follow a change to its `asset` or `world` with `refresh`.
  DrawItem& edit(Index index) { return items_.edit(index); }
  const DrawItem& operator[](Index index) const { return items_[index]; }
  void refresh(Index index);
  /// After assets have changed.
  void refreshAll();

  /// Includes unused places, which have no model and no layer.
  const SharedArray<DrawItem>& items() const { return items_; }
  /// In the world, around every frame of the item with the same index.
  const SharedArray<Sphere>& bounds() const { return bounds_; }

  /// The animation stage of the frame: moves clocks and poses nothing.
  void advance(float seconds);

  /// False only if no item is `absent`.
  bool mayHaveMissing() const { return mayHaveMissing_; }
  /// Sets `absent` and the model of an item whose asset is missing or damaged.
  std::function<void(DrawItem&)> standIn;

 private:
  bool mayHaveMissing_ = false;
  SharedArray<DrawItem> items_;
  SharedArray<Sphere> bounds_;
  std::vector<Index> unused_;
};

}  // namespace hangar
