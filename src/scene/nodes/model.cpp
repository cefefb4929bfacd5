#include "scene/nodes/model.hpp"

#include "assets/library.hpp"
#include "node/node_type.hpp"
#include "scene/effects.hpp"
#include "scene/scene.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

const model::Mesh* meshOf(const Node& node) { return node.as<Model>()->mesh(); }

bool hasClips(const Node& node, const Property& /*property*/) {
  return meshOf(node) != nullptr && !meshOf(node)->clips.empty();
}

bool isOfTheGame(const Node& node, const Property& /*property*/) {
  return meshOf(node) == nullptr || meshOf(node)->hasTimeline();
}

bool hasFrames(const Node& node, const Property& property) {
  return isOfTheGame(node, property) && (meshOf(node) == nullptr || meshOf(node)->frameCount > 1);
}

Offer clipsOf(const Node& node) {
  Offer offer{.choices = {{0, {}}}};
  if (const model::Mesh* mesh = meshOf(node)) {
    for (const model::Clip& clip : mesh->clips) offer.choices.push_back({0, verbatim(clip.name)});
  }
  return offer;
}

Offer clipTimesOf(const Node& node) {
  const model::Mesh* mesh = meshOf(node);
  const model::Clip* clip =
      mesh != nullptr ? mesh->clipNamed(node.as<Model>()->item()->clips.head.name) : nullptr;
  return {.max = clip != nullptr ? clip->duration : 0};
}

Offer framesOf(const Node& node) {
  const model::Mesh* mesh = meshOf(node);
  return {.max = mesh != nullptr ? static_cast<float>(mesh->frameCount - 1) : 0};
}

Offer statesOf(const Node& node) {
  const std::array names{translated("Intact"), translated("Damaged"), translated("Wrecked")};
  const model::Mesh* mesh = meshOf(node);
  const assets::Rig* rig = mesh != nullptr ? rigOf(*node.as<Model>()->item()) : nullptr;
  // Damage may show in effects alone: a controller's smoke, or fire that follows the life lost.
  const bool hasEffects = rig != nullptr && !rig->effects.empty();
  Offer offer;
  for (int state = 0; state < model::kStateCount; ++state) {
    if (mesh == nullptr || state == 0 || hasEffects || mesh->fillsState(state)) {
      offer.choices.push_back({state, names[state]});
    }
  }
  return offer;
}

Offer viewsOf(const Node& node) {
  const model::Mesh* mesh = meshOf(node);
  Offer offer{.choices = {{DrawItem::kAutomaticLod, translated("By size on screen")}}};
  for (int view = 0; view < model::kCockpitView; ++view) {
    if (mesh == nullptr || mesh->fillsView(view)) {
      offer.choices.push_back(
          {view, view == 0 ? translated("Full detail") : translated("Level {}", view)});
    }
  }
  return offer;
}

}  // namespace

const NodeType& Model::nodeType() {
  constexpr float kMaxFrame = 65535;
  // clang-format off
  static const NodeType kType = NodeType::of<Model>({
      .name = "Model",
      .icon = "bot",
      .help = "A model from your own files, the game's archives or the demo pack.",
      .base = &Spatial::nodeType(),
      .properties = {
          field<&Model::asset_>("asset",
              {.help = "What it shows. Choose one, or drag it from Assets.", .refersTo = "model"}),
          accessor<&Model::frame, &Model::setFrame>("frame",
              {.help = "The place on the model's timeline; 0 is the rest pose.",
               .min = 0, .max = kMaxFrame, .offer = framesOf,
               .applies = hasFrames}),
          field<&Model::playhead_, &Playhead::speed>("speed",
              {.help = "Frames a second in Play.", .min = -1000, .max = 1000,
               .applies = hasFrames}),
          field<&Model::playhead_, &Playhead::loopStart>("loopStart",
              {.help = "The first frame of the loop.",
               .min = 0, .max = kMaxFrame, .offer = framesOf,
               .applies = hasFrames}),
          field<&Model::playhead_, &Playhead::loopEnd>("loopEnd",
              {.help = "The last frame of the loop; -1 is the model's last.",
               .min = -1, .max = kMaxFrame, .offer = framesOf,
               .applies = hasFrames}),
          field<&Model::playhead_, &Playhead::blendFrame>("blendFrame",
              {.help = "A second frame to blend the pose with.",
               .min = 0, .max = kMaxFrame, .offer = framesOf,
               .applies = hasFrames}),
          field<&Model::playhead_, &Playhead::blendWeight>("blendWeight",
              {.help = "How much of the second frame.", .min = 0, .max = 1,
               .applies = hasFrames}),
          field<&Model::state_>("state",
              {.help = "0 is intact, 1 damaged and 2 wrecked.",
               .min = 0, .max = model::kStateCount - 1, .offer = statesOf,
               .applies = isOfTheGame}),
          field<&Model::lod_>("lod",
              {.label = "LOD",
               .help = "0 to 3 forces a level of detail; -1 goes by size on screen.",
               .min = DrawItem::kAutomaticLod, .max = model::kCockpitView - 1, .offer = viewsOf,
               .applies = isOfTheGame}),
          field<&Model::clan_>("clan", {.help = "Chooses the badge.", .min = 0, .max = 7,
               .applies = isOfTheGame}),
          field<&Model::clip_, &ClipHead::name>("clip",
              {.help = "The animation that it plays in Play.", .offer = clipsOf,
               .applies = hasClips}),
          accessor<&Model::clipTime, &Model::setClipTime>("clipTime",
              {.help = "The place in the clip, in seconds.", .min = 0, .offer = clipTimesOf,
               .applies = hasClips}),
          field<&Model::clip_, &ClipHead::speed>("clipSpeed",
              {.help = "1 is the clip's own speed.", .min = -100, .max = 100,
               .applies = hasClips}),
          field<&Model::clip_, &ClipHead::loops>("clipLoops",
              {.help = "Off, the clip plays once and stays at its end.",
               .applies = hasClips}),
      },
  });
  // clang-format on
  return kType;
}

float Model::frame() const {
  const DrawItem* live = ownItem();
  return live != nullptr ? live->playhead.frame : playhead_.frame;
}

float Model::clipTime() const {
  const DrawItem* live = ownItem();
  return live != nullptr ? live->clips.head.seconds : clip_.seconds;
}

const model::Mesh* Model::mesh() const {
  const DrawItem* shown = item();
  return shown != nullptr && shown->asset->value ? &shown->model->data : nullptr;
}

void Model::play(const ClipHead& clip, float fadeSeconds) {
  clip_ = clip;
  if (DrawItem* live = ownItem()) live->clips.fadeTo(clip, fadeSeconds);
  changed(**nodeType().property("clip"));
}

std::optional<std::size_t> Model::partNamed(std::string_view name) const {
  const model::Mesh* shown = mesh();
  for (std::size_t part = 0; shown != nullptr && part < shown->nodes.size(); ++part) {
    if (equalIgnoringCase(shown->nodes[part].name, name)) return part;
  }
  return std::nullopt;
}

void Model::turn(std::size_t node, Quat rotation) {
  DrawItem* const live = ownItem();
  if (live == nullptr) return;
  std::erase_if(live->turns, [node](const model::Turn& turn) { return turn.node == node; });
  live->turns.push_back({node, glm::normalize(rotation)});
  Drawn::placed(live->world, live->layer);
  liveScene()->touch();
}

void Model::setFrame(float frame) {
  playhead_.frame = frame;
  if (DrawItem* live = ownItem()) live->playhead.frame = frame;
}

void Model::setClipTime(float seconds) {
  clip_.seconds = seconds;
  if (DrawItem* live = ownItem()) live->clips.head.seconds = seconds;
}

void Model::catchUp() {
  playhead_.frame = frame();
  clip_.seconds = clipTime();
}

assets::Shared<assets::Model> Model::open(assets::Library& library) const {
  return library.model(asset_.ref);
}

void Model::describe(DrawItem& item, assets::Library& library) const {
  item.asset = asset_.ref.empty() ? placeholderModel() : open(library);
  item.playhead = playhead_;
  item.clips.head = clip_;
  item.state = state_;
  item.lod = lod_;
  item.clan = clan_;
}

void Model::leave() {
  catchUp();
  Drawn::leave();
}

void Model::changed(const Property& property) {
  catchUp();
  Drawn::changed(property);
}

}  // namespace hangar
