#pragma once

#include <cstdint>
#include <memory>

#include "assets/library.hpp"
#include "engine/engine.hpp"
#include "render/view.hpp"
#include "scene/scene.hpp"

namespace hangar {

/// An ordinary scene that shows one asset, for its thumbnail and its preview.
class AssetStage {
 public:
  enum class Channels : std::uint8_t { Both, Colour, Alpha };
  /// How a texture or a material is shown.
  struct Look {
    Channels channels = Channels::Both;
    int level = 0;
    int track = 0;
    int phase = -1;  ///< Negative lets the track choose.

    bool operator==(const Look&) const = default;
  };
  struct Orbit {
    Vec2 angles{-0.6F, 0.4F};  ///< From in front, to its right and upwards.
    float zoom = 1;
  };

  static bool shows(assets::Kind kind);

  AssetStage(Engine& engine, assets::Listed asset);

  const assets::Listed& asset() const { return asset_; }
  const assets::Status& status() const { return *status_; }
  Scene& scene() { return scene_; }
  /// The Model, Unit, Terrain or Effect. Null for a texture or a material.
  Node* subject() const { return subject_; }
  /// Null unless the asset is a texture and has loaded.
  const assets::Texture* texture() const { return assets::valueOf(texture_); }
  const assets::Material* material() const { return assets::valueOf(material_); }

  /// Shows a second model beside the `subject`, which must exist. Null removes it.
  void showBeside(assets::Shared<assets::Model> other);

  /// Brings the scene up to date, and gives a view that has all of the asset in it.
  View view(Size size);

  Look look;
  Orbit orbit;

 private:
  void exhibit();
  Sphere measure();

  const NodeRegistry& types_;
  assets::Listed asset_;
  Scene scene_;
  std::shared_ptr<const assets::Status> status_;
  assets::Shared<assets::Texture> texture_;
  assets::Shared<assets::Material> material_;
  Node* subject_ = nullptr;

  NodePtr exhibit_;
  std::pair<std::shared_ptr<const void>, Look> exhibited_{nullptr, Look{}};
  bool flat_ = false;
  Sphere bound_{.radius = 1};
  std::uint64_t measuredAt_ = UINT64_MAX;  ///< The index's revision.
};

/// The asset behind a ref, whatever its kind. Null for a kind that has no loader.
std::shared_ptr<const assets::Status> openAsset(assets::Library& library, assets::Kind kind,
                                                std::string_view ref);

}  // namespace hangar
