#include "scene/nodes/effect.hpp"

#include <algorithm>
#include <array>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "node/node_type.hpp"
#include "scene/effects.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

constexpr std::array kModeNames{translatable("Set from outside"),
                                translatable("Once"),
                                translatable("Loop"),
                                translatable("Backwards"),
                                translatable("Node position"),
                                translatable("Speed"),
                                translatable("Speed along X"),
                                translatable("Speed along Y"),
                                translatable("Speed along Z"),
                                translatable("Spin"),
                                translatable("Spin about X"),
                                translatable("Spin about Y"),
                                translatable("Spin about Z"),
                                translatable("Node value"),
                                translatable("Life lost"),
                                translatable("Speed or spin"),
                                translatable("Node rising"),
                                translatable("Node falling")};
static_assert(kModeNames.size() == std::to_underlying(parkan::TimeMode::NodeFalling) + 1);

Offer modesOf(const Node& node) {
  const LiveEffect* live = node.as<Effect>()->live();
  Label own = translated("Its own");
  if (live != nullptr && live->asset() != nullptr) {
    const auto mode = std::to_underlying(live->asset()->data->mode);
    if (mode < kModeNames.size()) {
      own = {text("Its own ({})", asciiLower(kModeNames[mode])),
             tr("Its own ({})", asciiLower(tr(kModeNames[mode])))};
    }
  }
  Offer offer{.choices = {{-1, own}}};
  for (int mode = 0; const char* name : kModeNames)
    offer.choices.push_back({mode++, translated(name)});
  return offer;
}

/// Falls back on the file extension, since the archive may not be mounted yet.
bool isExplosion(const assets::Library& library, std::string_view ref) {
  const Result<assets::Listed> listed = library.find(ref);
  return listed && listed->kind != assets::Kind::File ? listed->kind == assets::Kind::Explosion
                                                      : assets::extensionOf(ref) == ".exp";
}

}  // namespace

const NodeType& Effect::nodeType() {
  static const NodeType kType = NodeType::of<Effect>({
      .name = "Effect",
      .icon = "sparkles",
      .help = "Fire, smoke, a beam or an explosion, with its light and sound.",
      .base = &Spatial::nodeType(),
      .properties =
          {
              field<&Effect::asset_>("asset",
                                     {.help = "An effect or an explosion.", .refersTo = "effect"}),
              field<&Effect::on_>("on", {.help = "While it is off, its clock stands still."}),
              field<&Effect::loop_>(
                  "loop", {.help = "Plays again and again with no owner to drive it. Otherwise it "
                                   "behaves as in the game, and may end or wait for Start."}),
              field<&Effect::t_>(
                  "t",
                  {.help = "Holds the coefficient that drives it, from 0 to 1; -1 lets it run.",
                   .min = -1,
                   .max = 1,
                   .offer = [](const Node&) { return Offer{.max = 1}; }}),
              field<&Effect::timeMode_>("timeMode", {.help = "Where the coefficient comes from.",
                                                     .min = kOwnMode,
                                                     .max = kModeNames.size() - 1,
                                                     .offer = modesOf}),
              field<&Effect::size_>(
                  "size", {.help = "How many times its own size it is.", .min = 0, .max = 10'000}),
              field<&Effect::seed_>("seed", {.help = "The same seed gives the same particles."}),
          },
  });
  return kType;
}

const LiveEffect* Effect::live() const {
  return index_ ? &liveScene()->effects()[*index_] : nullptr;
}

void Effect::renew(Scene& owner) {
  EffectSpec spec{.node = id(), .seed = static_cast<std::uint32_t>(seed_), .loops = loop_};
  if (timeMode_ != kOwnMode) spec.mode = static_cast<parkan::TimeMode>(timeMode_);
  if (isExplosion(owner.library(), asset_.ref)) {
    spec.explosion = owner.library().explosion(asset_.ref);
  } else if (!asset_.ref.empty()) {
    spec.effect = owner.library().effect(asset_.ref);
  }
  if (index_) owner.effects_->erase(*index_);
  index_ = owner.effects_->insert(std::move(spec));
}

void Effect::pulse() {
  if (Scene* const owner = scene()) renew(*owner);
  Spatial::pulse();
}

void Effect::leave() {
  if (index_) liveScene()->effects_->erase(*index_);
  index_.reset();
  Spatial::leave();
}

void Effect::changed(const Property& property) {
  constexpr std::array<std::string_view, 4> kOfTheSpec{"asset", "loop", "timeMode", "seed"};
  if (index_ && std::ranges::contains(kOfTheSpec, property.name)) renew(*liveScene());
  Spatial::changed(property);
}

void Effect::placed(const Mat4& world, LayerMask layerBit) {
  if (!index_) return;
  liveScene()->effects_->control(*index_, {.world = glm::scale(world, Vec3(size_)),
                                           .layer = layerBit,
                                           .on = on_,
                                           .t = t_ >= 0 ? std::optional(t_) : std::nullopt});
}

}  // namespace hangar
