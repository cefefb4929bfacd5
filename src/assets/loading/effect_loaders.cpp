#include <utility>

#include "assets/importers/import.hpp"
#include "assets/loading/loaders.hpp"
#include "assets/types/effect.hpp"
#include "assets/types/rig.hpp"

namespace hangar::assets {
namespace {

constexpr std::string_view kEffects = "effects.rlb";
constexpr std::string_view kSounds = "sounds.lib";

/// The ref of a resource that `user` names. `usual` is the archive to use if the name gives none.
std::string refFor(Load& load, const Entry& user, const parkan::ResourceName& named,
                   std::string_view usual) {
  const std::string_view archive = named.archive.empty() ? usual : named.archive;
  return text("{}:{}", load.archiveFor(user, archive), named.name);
}

Shared<Effect> effectNamed(Load& load, const Entry& user, const parkan::ResourceName& named) {
  if (named.name.empty()) return nullptr;
  return load.part<loadEffect>(refFor(load, user, named, kEffects), user);
}

Shared<Material> poolMaterial(Load& load, const Entry& effect) {
  const std::string ref = refFor(load, effect, {.name = "LIGHT1"}, kMaterials);
  return load.find(ref, Kind::Material) ? load.part<loadMaterial>(ref, effect) : nullptr;
}

/// Reads one file of a rig into `value`. On failure, reports the problem and returns null.
template <class T>
Source readPart(Load& load, const std::string& ref, Result<T> (*read)(Bytes), T& value) {
  if (ref.empty()) return nullptr;
  const Result<Source> source = [&]() -> Result<Source> {
    Source found = HANGAR_TRY(load.find(ref, Kind::File));
    const Bytes bytes = HANGAR_TRY(load.bytes(found));
    value = HANGAR_TRY(found->blame(read(bytes)));
    return found;
  }();
  if (!source) load.report(source.error());
  return source.value_or(nullptr);
}

void resolveEffects(Load& load, const Entry& controller, Rig& rig) {
  using parkan::Hook;
  for (const Hook hook : {Hook::Load, Hook::CriticalDamage, Hook::Repaired}) {
    for (const parkan::Action& action : rig.controller.actionsOf(hook)) {
      if (!action.createsEffect() || action.isConditional()) continue;
      rig.effects.emplace(keyOf(action.resource.name),
                          effectNamed(load, controller, action.resource));
    }
  }
}

void resolveExplosions(Load& load, const Entry& table, Rig& rig) {
  for (const parkan::NodeDamage& node : rig.damage) {
    std::string& ref = rig.explosions.emplace_back();
    if (node.explosion.name.empty()) continue;
    ref = refFor(load, table, node.explosion, leafOf(fileOf(table.listed.ref)));
    if (const Result<Source> found = load.find(ref, Kind::Explosion); !found) {
      Error problem = found.error();
      problem.cause += tr(" (named by {})", table.listed.ref);
      load.report(std::move(problem));
    }
  }
}

}  // namespace

Result<Sound> loadSound(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Sound));
  return importSound(load, source);
}

Result<Effect> loadEffect(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Effect));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  Effect effect;
  effect.data =
      std::make_shared<const parkan::Effect>(HANGAR_TRY(source->blame(parkan::readEffect(bytes))));
  for (const parkan::EffectCommand& command : effect.data->commands) {
    Shared<Material>& material = effect.materials.emplace_back();
    Shared<Sound>& sound = effect.sounds.emplace_back();
    const auto* light = std::get_if<parkan::LightLayer>(&command.layer);
    if (light != nullptr && !effect.pool && model::EffectLight{light->kind}.hasPool()) {
      effect.pool = poolMaterial(load, *source);
    }
    if (command.draws()) {
      material = load.part<loadMaterialOrStandIn>(
          refFor(load, *source, command.resource, kMaterials), *source);
    } else if (!command.resource.name.empty()) {
      sound = load.part<loadSound>(refFor(load, *source, command.resource, kSounds), *source);
    }
  }
  return effect;
}

Result<Explosion> loadExplosion(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Explosion));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  Explosion explosion;
  explosion.data = HANGAR_TRY(source->blame(parkan::readExplosion(bytes)));
  for (std::size_t slot = 0; slot < explosion.effects.size(); ++slot) {
    explosion.effects[slot] = effectNamed(load, *source, explosion.data.effects[slot]);
  }
  return explosion;
}

Result<Rig> loadRig(Load& load) { return rigAt(load, RigRefs::split(load.ref())); }

Rig rigAt(Load& load, const RigRefs& refs) {
  Rig rig;
  readPart(load, refs.points, parkan::readControlPoints, rig.points);
  if (const Source from = readPart(load, refs.controller, parkan::readController, rig.controller)) {
    resolveEffects(load, *from, rig);
  }
  if (const Source from = readPart(load, refs.damage, parkan::readNodeDamage, rig.damage)) {
    resolveExplosions(load, *from, rig);
  }
  return rig;
}

}  // namespace hangar::assets
