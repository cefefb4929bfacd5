#include "scene/nodes/terrain.hpp"

#include <algorithm>
#include <utility>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "land/walkable.hpp"
#include "node/node_type.hpp"
#include "scene/ground/ground.hpp"
#include "scene/ground/map_look.hpp"
#include "scene/ground/walkable_picture.hpp"
#include "scene/nodes/spatial.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

/// A terrain's cost against `limits::kShapedCells`, in cells a side: the fixed cost of one of the
/// game's maps, and the minimum for a grid.
constexpr int kLeastCost = 128;

const Terrain& terrainOf(const Node& node) { return static_cast<const Terrain&>(node); }

}  // namespace

const NodeType& Terrain::nodeType() {
  static const NodeType kType =
      NodeType::of<Terrain>(
          {
              .name = "Terrain",
              .icon = "map",
              .help =
                  "One of the game's maps, with its water and lava. File > New Map makes another.",
              .base = &SceneNode::nodeType(),
              .properties =
                  {
                      field<&Terrain::asset_>(
                          "asset", {.help = "The map that it shows.", .refersTo = "map"}),
                      field<&Terrain::size_>(
                          "size",
                          {.help = "The side of a map made in Hangar, in metres.",
                           .min = 0,
                           .max = limits::kMapSide,
                           .applies = [](const Node& node,
                                         const Property&) { return terrainOf(node).isOwn(); }}),
                      field<&Terrain::cells_>("cells",
                                              {.min = 1, .max = limits::kMapCells, .hidden = true}),
                      field<&Terrain::materials_>(
                          "materials",
                          {.help = "What the ground is painted with, in the order of the palette.",
                           .refersTo = "material"}),
                      field<&Terrain::details_>(
                          "details",
                          {.help =
                               "The fine pattern that lies over each material, seen from close by.",
                           .refersTo = "material"}),
                      field<
                          &Terrain::repeats_>("repeats",
                                              {.label = "Picture repeats",
                                               .help = "How often one of your own pictures repeats "
                                                       "in 20 metres.",
                                               .min = 1,
                                               .max = 40,
                                               .applies =
                                                   [](const Node& node, const Property&) {
                                                     return std::ranges::any_of(
                                                         terrainOf(node).added(),
                                                         GroundMaterial::isPicture, &AssetRef::ref);
                                                   }}),
                      field<&Terrain::liquid_>(
                          "liquid",
                          {.help = "What fills the ground below the level.",
                           .choices =
                               {"unchanged", "none", "water", "lava"}}),
                      field<&Terrain::level_>("level", {.help = "The height of its water or lava.",
                                                        .min = -limits::kMapHeight,
                                                        .max = limits::kMapHeight,
                                                        .applies =
                                                            [](const Node& node, const Property&) {
                                                              return terrainOf(node).liquid_ >=
                                                                     Liquid::Water;
                                                            }}),
                      field<&Terrain::patches_>("patches", {.hidden = true}),
                      field<&Terrain::walkable_>("walkable",
                                                 {.help = "Shows in green where units can walk."}),
                      field<&Terrain::visible_>("visible", {.help = "Whether it is drawn."}),
                      field<&Terrain::layer_>("layer", {.help = "A viewport can leave layers out.",
                                                        .min = 0,
                                                        .max = kLayerCount - 1}),
                  },
          });
  return kType;
}

bool Terrain::isShaped() const {
  return isOwn() || !patches_.empty() || !materials_.empty() || liquid_ != Liquid::Unchanged;
}

LayerMask Terrain::layerBit() const {
  const Spatial* space = Spatial::spaceOf(parent());
  const bool shown = visible_ && look() != nullptr && (space == nullptr || space->shown());
  return shown ? LayerMask{1} << layer_ : 0;
}

MapLook* Terrain::look() const {
  if (!look_ || (!isOwn() && assets::valueOf(map_) == nullptr)) return nullptr;
  const auto origin = isOwn() ? MapLook::Origin{nullptr, std::max(size_, 1.0F), cells_}
                              : MapLook::Origin{map_->value};
  if (look_->origin != origin) *look_ = {.origin = origin, .cost = look_->cost};
  return look_.get();
}

std::shared_ptr<const parkan::Terrain> Terrain::faces() const {
  if (look() == nullptr) return nullptr;
  if (!isShaped()) return {map_->value, &map_->value->data};
  const std::shared_ptr<const land::Landscape> now = landscape();
  return {now, &now->terrain()};
}

std::shared_ptr<const land::Landscape> Terrain::landscape() const {
  MapLook* const made = look();
  if (made == nullptr) return nullptr;
  if (!made->landscape) {
    const auto& [map, size, cells] = made->origin;
    made->landscape = std::make_shared<const land::Landscape>(
        map ? std::make_shared<const land::Net>(
                  std::shared_ptr<const parkan::Terrain>(map, &map->data))
            : std::make_shared<const land::Net>(size, cells));
  }
  if (std::exchange(made->reshaped, false)) {
    made->landscape =
        std::make_shared<const land::Landscape>(made->landscape->with(patches_, flood()));
  }
  return made->landscape;
}

std::optional<land::Flood> Terrain::flood() const {
  if (liquid_ == Liquid::None) return std::nullopt;
  const land::Net& net = look_->landscape->net();
  return liquid_ == Liquid::Unchanged ? net.flood() : net.floodAt(level_, liquid_ == Liquid::Lava);
}

std::shared_ptr<const GroundMaterials> Terrain::materials() const {
  MapLook* const made = look();
  if (made == nullptr) return nullptr;
  assets::Library& library = scene()->library();
  const std::uint64_t revision = library.indexRevision();
  if (std::exchange(made->materialsRevision, revision) != revision || !made->materials) {
    const auto liquid = isShaped() ? landscape()->flood() : land::floodOf(*faces());
    made->materials = std::make_shared<const GroundMaterials>(
        GroundMaterials::Sources{made->origin.map.get(), materials_, details_, repeats_, liquid},
        library);
  }
  return made->materials;
}

std::shared_ptr<const GroundMesh> Terrain::mesh() const {
  if (look() == nullptr) return nullptr;
  return look_->mesher.meshOf(faces(), scene()->ground().sites());
}

std::shared_ptr<const Terrain::Areals> Terrain::areals() const {
  MapLook* const made = look();
  if (made == nullptr) return nullptr;
  if (!isOwn() && !storedAreals_)
    storedAreals_ = scene()->library().areals(assets::arealsOf(asset()));
  const auto stored = storedAreals_ ? storedAreals_->value : nullptr;
  if (storedAreals_ && !stored && (!isShaped() || !storedAreals_->absent())) return nullptr;
  const decltype(made->arealsFrom) from(faces(), stored);
  if (std::exchange(made->arealsFrom, from) != from) {
    made->overlay.reset();
    made->areals =
        isShaped() ? std::make_shared<const Areals>(land::arealsOf(
                         *landscape(), stored ? stored->data : std::span<const parkan::Areal>()))
                   : std::shared_ptr<const Areals>(stored, &stored->data);
  }
  return made->areals;
}

assets::Shared<assets::Texture> Terrain::walkableOverlay() const {
  if (!walkable_ || !areals()) return nullptr;
  if (!look_->overlay) {
    look_->overlay = assets::ready(assets::textureOf(walkablePicture(*areals(), faces()->box)));
  }
  return look_->overlay;
}

void Terrain::pulse() {
  if (scene() == nullptr) return;
  scene()->ground_->terrains_.push_back(this);
  open();
  // Start loading the materials now, so that waiting for the scene includes them.
  if (isOwn()) std::ignore = materials();
}

void Terrain::leave() {
  if (scene() == nullptr) return;
  // Search from the back, since nodes leave in reverse order.
  std::vector<Terrain*>& all = scene()->ground_->terrains_;
  all.erase(std::find(all.rbegin(), all.rend(), this).base() - 1);
  scene()->ground_->stale_ = true;
  map_.reset();
  storedAreals_.reset();
  look_.reset();
}

void Terrain::changed(const Property& property) {
  if (scene() == nullptr) return;
  if (property.name == "asset") storedAreals_.reset();
  open();
  if (!look_) return;
  constexpr std::array<std::string_view, 3> kShaping{"patches", "liquid", "level"};
  constexpr std::array<std::string_view, 4> kCoating{"materials", "details", "repeats", "liquid"};
  look_->reshaped |= std::ranges::contains(kShaping, property.name);
  if (!std::ranges::contains(kCoating, property.name)) return;
  // Hold the old materials while the new ones are built, or their textures would reload.
  const auto old = std::exchange(look_->materials, nullptr);
  if (old) std::ignore = materials();
}

void Terrain::open() {
  map_ = asset_.ref.empty() ? nullptr : scene()->library().map(asset_.ref);
  const auto cells = static_cast<std::size_t>(isOwn() ? std::max(cells_, kLeastCost) : kLeastCost);
  Ground& ground = *scene()->ground_;
  look_ = isShaped() ? ground.lookOf(text(":{}", id()), cells * cells, look_.get())
                     : ground.lookOf(assets::keyOf(asset_.ref), 0, look_.get());
  ground.stale_ = true;
  if (walkable_ && map_) storedAreals_ = scene()->library().areals(assets::arealsOf(asset()));
}

}  // namespace hangar
