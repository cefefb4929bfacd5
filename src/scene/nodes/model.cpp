#include "scene/nodes/model.hpp"

#include "assets/library.hpp"
#include "node/node_type.hpp"
#include "scene/effects.hpp"
#include "scene/scene.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

/// Null unless the node's own model has loaded.
const parkan::Model* meshOf(const Node& node) {
  const DrawItem* item = node.as<Model>()->item();
  return item != nullptr && item->asset->value ? &item->model->data : nullptr;
}

Offer framesOf(const Node& node) {
  const parkan::Model* mesh = meshOf(node);
  return {.max = mesh != nullptr ? static_cast<float>(mesh->frameCount - 1) : 0};
}

Offer statesOf(const Node& node) {
  constexpr std::array kNames{"Intact", "Damaged", "Wrecked"};
  const parkan::Model* mesh = meshOf(node);
  const assets::Rig* rig = mesh != nullptr ? rigOf(*node.as<Model>()->item()) : nullptr;
  // Damage may show in effects alone: a controller's smoke, or fire that follows the life lost.
  const bool hasEffects = rig != nullptr && !rig->effects.empty();
  Offer offer;
  for (int state = 0; state < parkan::kStateCount; ++state) {
    if (mesh == nullptr || state == 0 || hasEffects || mesh->fillsState(state)) {
      offer.choices.push_back({state, kNames[state]});
    }
  }
  return offer;
}

Offer viewsOf(const Node& node) {
  const parkan::Model* mesh = meshOf(node);
  Offer offer{.choices = {{DrawItem::kAutomaticLod, "By size on screen"}}};
  for (int view = 0; view < parkan::kCockpitView; ++view) {
    if (mesh == nullptr || mesh->fillsView(view)) {
      offer.choices.push_back({view, view == 0 ? "Full detail" : text("Level {}", view)});
    }
  }
  return offer;
}

}  // namespace

const NodeType& Model::nodeType() {
  constexpr float kMaxFrame = 65535;
  static const NodeType
      kType =
          NodeType::of<Model>(
              {
                  .name = "Model",
                  .icon = "bot",
                  .help = "A model from the game's archives or the demo pack.",
                  .base = &Spatial::nodeType(),
                  .properties =
                      {
                          field<&Model::asset_>("asset",
                                                {.meaning = Meaning::Asset, .assetKind = "model"}),
                          accessor<&Model::frame, &Model::setFrame>(
                              "frame",
                              {.help = "The place on the model's timeline; 0 is the rest pose.",
                               .min = 0,
                               .max = kMaxFrame,
                               .offer = framesOf}),
                          field<&Model::playhead_, &Playhead::speed>(
                              "speed",
                              {.help = "Frames a second in Play.", .min = -1000, .max = 1000}),
                          field<&Model::playhead_, &Playhead::loopStart>(
                              "loopStart",
                              {.help = "The first frame of the loop.",
                               .min = 0,
                               .max = kMaxFrame,
                               .offer =
                                   framesOf}),
                          field<&Model::playhead_, &Playhead::loopEnd>(
                              "loopEnd", {.help =
                                              "The last frame of the loop; -1 is the model's last.",
                                          .min = -1,
                                          .max = kMaxFrame,
                                          .offer = framesOf}),
                          field<&Model::playhead_, &Playhead::blendFrame>(
                              "blendFrame",
                              {.help =
                                   "A second frame to blend the pose with.",
                               .min = 0,
                               .max = kMaxFrame,
                               .offer = framesOf}),
                          field<&Model::playhead_, &Playhead::blendWeight>(
                              "blendWeight",
                              {.help = "How much of the second frame.", .min = 0, .max = 1}),
                          field<
                              &Model::state_>("state", {.help =
                                                            "0 is intact, 1 damaged and 2 wrecked.",
                                                        .min = 0,
                                                        .max = parkan::kStateCount - 1,
                                                        .offer = statesOf}),
                          field<&Model::lod_>("lod", {.help = "0 to 3 forces a level of detail; -1 "
                                                              "goes by size on screen.",
                                                      .min = DrawItem::kAutomaticLod,
                                                      .max = parkan::kCockpitView - 1,
                                                      .offer = viewsOf}),
                          field<&Model::clan_>(
                              "clan", {.help = "Chooses the badge.", .min = 0, .max = 7}),
                      },
              });
  return kType;
}

float Model::frame() const {
  const DrawItem* live = ownItem();
  return live != nullptr ? live->playhead.frame : playhead_.frame;
}

std::optional<std::size_t> Model::partNamed(std::string_view name) const {
  const parkan::Model* mesh = meshOf(*this);
  for (std::size_t part = 0; mesh != nullptr && part < mesh->nodes.size(); ++part) {
    if (equalIgnoringCase(mesh->nodes[part].name, name)) return part;
  }
  return std::nullopt;
}

void Model::turn(std::size_t node, Quat rotation) {
  DrawItem* const live = ownItem();
  if (live == nullptr) return;
  std::erase_if(live->turns, [node](const parkan::Turn& turn) { return turn.node == node; });
  live->turns.push_back({node, glm::normalize(rotation)});
  Drawn::placed(live->world, live->layer);
  liveScene()->touch();
}

void Model::setFrame(float frame) {
  playhead_.frame = frame;
  if (DrawItem* live = ownItem()) live->playhead.frame = frame;
}

assets::Shared<assets::Model> Model::open(assets::Library& library) const {
  return library.model(asset_);
}

void Model::describe(DrawItem& item, assets::Library& library) const {
  item.asset = asset_.empty() ? placeholderModel() : open(library);
  item.playhead = playhead_;
  item.state = state_;
  item.lod = lod_;
  item.clan = clan_;
}

void Model::leave() {
  playhead_.frame = frame();
  Drawn::leave();
}

void Model::changed(const Property& property) {
  playhead_.frame = frame();
  Drawn::changed(property);
}

}  // namespace hangar
