#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "editor/assets/asset_stage.hpp"
#include "engine/engine.hpp"
#include "render/passes/overlay_pass.hpp"

namespace hangar {

/// Small pictures of assets, made a few in each frame and only for those that are in sight.
class Thumbnails {
 public:
  static constexpr std::size_t kPerFrame = 6;
  static constexpr std::size_t kKept = 400;

  explicit Thumbnails(Engine& engine);

  /// Call it in each frame that shows the asset. Null until there is a picture, and for an asset
  /// that cannot be drawn.
  std::shared_ptr<const RenderTarget> of(const assets::Listed& asset, int side);

 private:
  struct Thumbnail {
    std::shared_ptr<RenderTarget> picture{};
    std::uint64_t revision = 0;  ///< The index's.
    int side = 0;
    std::uint64_t seenAt = 0;
  };

  void work();
  void take(AssetStage& stage);
  void forgetOldest();

  Engine& engine_;
  std::map<std::string, Thumbnail> made_;
  std::vector<assets::Listed> wanted_;
  std::vector<std::unique_ptr<AssetStage>> staged_;  ///< Whose assets are loading.
  int side_ = 0;
  std::uint64_t frame_ = 0;
  bool wantsFrame_ = false;

  /// The only target with depth and anti-aliasing. Each thumbnail is a copy of its picture.
  RenderTarget renderTarget_{{.name = "thumbnail studio"}};
  Overlay copy_;
  std::shared_ptr<Pipeline> copier_;
  Receiver receiver_;
};

}  // namespace hangar
