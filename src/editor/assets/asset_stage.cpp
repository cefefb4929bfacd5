#include "editor/assets/asset_stage.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "assets/types/effect.hpp"
#include "assets/types/prefab.hpp"
#include "editor/adding/adding.hpp"
#include "scene/file/prefab_file.hpp"
#include "scene/live_effect.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/nodes/effect.hpp"
#include "scene/nodes/model.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

using assets::Kind;
using Channels = AssetStage::Channels;

/// A node that draws a model built in memory, such as a simple shape with one material.
class Exhibit : public Drawn {
 public:
  explicit Exhibit(assets::Shared<assets::Model> model) : model_(std::move(model)) {}
  Exhibit(Shape shape, assets::Material material)
      : model_(assets::ready(assets::Model(shapeModel(shape)->value->data,
                                           {.materials = {assets::ready(std::move(material))}}))) {}

 protected:
  void describe(DrawItem& item, assets::Library& /*library*/) const override {
    item.asset = model_;
  }

 private:
  assets::Shared<assets::Model> model_;
};

/// An opaque preview texture of `level`. A small image is enlarged, so that filtering leaves its
/// pixels sharp.
assets::Texture sheetOf(const Image& level, Channels channels) {
  constexpr int kLeastSide = 256;
  constexpr int kMostSide = 1024;
  const int longest = std::max(level.size.x, level.size.y);
  if (longest > kMostSide) return sheetOf(level.halved(), channels);
  Image image = level.resized(level.size * std::max(kLeastSide / longest, 1));
  const int square = std::max(std::max(image.size.x, image.size.y) / 16, 1);
  for (std::size_t at = 0; channels != Channels::Colour && at < image.rgba.size(); at += 4) {
    const int x = static_cast<int>(at / 4 % image.size.x);
    const int y = static_cast<int>(at / 4 / image.size.x);
    const int behind = (x / square + y / square) % 2 == 0 ? 70 : 100;
    const int alpha = image.rgba[at + 3];
    for (std::uint8_t& value : std::span(image.rgba).subspan(at, 3)) {
      value = channels == Channels::Alpha ? alpha : (value * alpha + behind * (255 - alpha)) / 255;
    }
  }
  assets::Texture sheet = assets::pictureOf(std::move(image));
  sheet.alwaysFullSize = true;
  return sheet;
}

assets::Material playing(assets::Material material, const AssetStage::Look& look) {
  std::vector<model::Track>& tracks = material.data.tracks;
  if (look.phase >= 0 && std::cmp_less(look.phase, material.data.phases.size())) {
    tracks = {{.keys = {{.phase = static_cast<std::uint16_t>(look.phase)}}}};
  } else if (std::cmp_less(look.track, tracks.size())) {
    tracks = std::vector{tracks[look.track]};
  }
  return material;
}

}  // namespace

std::shared_ptr<const assets::Status> openAsset(assets::Library& library, Kind kind,
                                                std::string_view ref) {
  switch (kind) {
    case Kind::Model:
      return library.model(ref);
    case Kind::Texture:
      return library.texture(ref);
    case Kind::Material:
      return library.material(ref);
    case Kind::Effect:
      return library.effect(ref);
    case Kind::Explosion:
      return library.explosion(ref);
    case Kind::Sound:
      return library.sound(ref);
    case Kind::Unit:
    case Kind::Prototype:
      return library.unit(ref);
    case Kind::Map:
      return library.map(ref);
    case Kind::Prefab:
      return library.prefab(ref);
    case Kind::Sky:
      return library.sky(ref);
    default:
      return nullptr;
  }
}

bool AssetStage::shows(Kind kind) {
  return kind == Kind::Material || (canAddAsset(kind) && kind != Kind::Sky && kind != Kind::Sound);
}

AssetStage::AssetStage(Engine& engine, assets::Listed asset)
    : types_(engine.nodeTypes()),
      asset_(std::move(asset)),
      scene_("Preview", engine.library()),
      status_(openAsset(engine.library(), asset_.kind, asset_.ref)) {
  Node& root = scene_.root();
  placeNew(root, "Environment", "Environment",
           {{"zenith", Vec3(0.2F, 0.22F, 0.26F)},
            {"horizon", Vec3(0.15F, 0.165F, 0.195F)},
            {"ground", Vec3(0.11F, 0.12F, 0.145F)},
            {"sceneColour", Vec3(0.4F)}});
  placeNew(root, "Light", "Sun", {{"rotation", facing({-0.2F, -0.7F, -0.7F})}});
  if (asset_.kind == Kind::Texture) {
    texture_ = engine.library().texture(asset_.ref);
  } else if (asset_.kind == Kind::Material) {
    material_ = engine.library().material(asset_.ref);
  } else {
    subject_ = &placeNew(root, typeShowing(asset_.kind)->name, std::string(nameFor(asset_)),
                         {{"asset", asset_.ref}});
  }
}

void AssetStage::exhibit() {
  const std::pair<std::shared_ptr<const void>, Look> wanted(
      texture_ ? std::shared_ptr<const void>(texture_->value) : material_->value, look);
  if (std::exchange(exhibited_, wanted) == wanted) return;
  if (exhibit_) exhibit_->detach();
  if (const assets::Texture* own = texture()) {
    const Image& level = own->levels[std::min<std::size_t>(look.level, own->levels.size() - 1)];
    exhibit_ = make<Exhibit>("", Shape::Plane,
                             assets::Material::plain({.ambient = Vec3(1), .diffuse = Vec3(0)},
                                                     assets::ready(sheetOf(level, look.channels))));
    const Vec2 size = own->size();
    std::ignore = exhibit_->set("scale", Vec3(size / std::max(size.x, size.y), 1));
    flat_ = true;
  } else if (material() != nullptr) {
    // Blended materials, such as sprites and foliage, only look right on a flat plane.
    flat_ = material()->data.blend != model::Blend::Opaque;
    exhibit_ = make<Exhibit>("", flat_ ? Shape::Plane : Shape::Sphere, playing(*material(), look));
  } else {
    exhibit_.reset();
  }
  if (exhibit_) scene_.root().add(exhibit_);
}

void AssetStage::showBeside(assets::Shared<assets::Model> other) {
  if (exhibit_) exhibit_->detach();
  exhibit_ = other ? make<Exhibit>("", std::move(other)) : NodePtr();
  if (exhibit_) scene_.root().add(exhibit_);
  measuredAt_ = UINT64_MAX;
}

Sphere AssetStage::measure() {
  if (subject_ == nullptr) return {.radius = 0.54F};
  if (const auto* model = subject_->as<Model>(); model != nullptr && model->mesh() != nullptr) {
    // The stage is viewed and lit from +Y, and an imported model faces the other way.
    std::ignore =
        subject_->set("rotation", facing(model->mesh()->hasTimeline() ? kForward : -kForward));
  }
  Box box = boundsOf(*subject_);
  if (const auto* effect = subject_->as<Effect>();
      effect != nullptr && effect->live()->instance() != nullptr) {
    box = effect->live()->instance()->bound();
  }
  if (box.empty()) return {.radius = 1};
  if (exhibit_) {  // Put the exhibit to the subject's right, as seen from the initial camera.
    const Vec3 aside =
        glm::angleAxis(Orbit().angles.x, kUp) * -kRight * glm::length(Vec2(box.size()));
    std::ignore =
        exhibit_->as<Spatial>()->setLocal({aside, subject_->as<Spatial>()->local().rotation});
    box.include(Box{box.min + aside, box.max + aside});
  }
  // Few models reach the corners of their bounding box, so a smaller sphere frames them better.
  return {box.centre(), std::clamp(0.85F * Sphere::around(box).radius, 0.01F, 1e5F)};
}

View AssetStage::view(Size size) {
  if (subject_ == nullptr) exhibit();
  const assets::Library& library = scene_.library();
  if (measuredAt_ != library.indexRevision()) {
    if (auto* instance = subject_ != nullptr ? subject_->as<Prefab>() : nullptr) {
      while (instance->childCount() > 0) NodePtr(instance->children().back())->detach();
      std::ignore = fillInstance(*instance, scene_, types_);
    }
    bound_ = measure();
    if (!library.loading()) measuredAt_ = library.indexRevision();
  }
  scene_.beforeRender();

  const float narrowness =
      std::max(static_cast<float>(size.y) / static_cast<float>(std::max(size.x, 1)), 1.0F);
  if (flat_) {
    return {.scene = &scene_,
            .viewpoint = {kUp, facing(-kUp, kForward), {.orthoHeight = narrowness / orbit.zoom}},
            .size = size};
  }
  constexpr float kFovDegrees = 30;
  const float distance =
      bound_.radius * narrowness / std::sin(glm::radians(kFovDegrees / 2)) / orbit.zoom;
  const Quat turn = glm::angleAxis(orbit.angles.x, kUp) * glm::angleAxis(orbit.angles.y, kRight);
  const Vec3 away = turn * kForward;
  return {.scene = &scene_,
          .viewpoint = {bound_.centre + away * distance,
                        facing(-away),
                        {.fovDegrees = kFovDegrees,
                         .nearClip = distance / 50,
                         .farClip = distance + 20 * bound_.radius}},
          .size = size};
}

}  // namespace hangar
