// What a script can do with bodies, effects, models and sounds.

#include "node/node_type.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/model.hpp"
#include "sim/destroying.hpp"
#include "sim/physics/body.hpp"
#include "sim/physics/physics.hpp"
#include "sim/script/api.hpp"
#include "sim/script/program.hpp"
#include "sim/script/values.hpp"
#include "sim/simulation.hpp"
#include "sim/sound.hpp"

namespace hangar::lua {
namespace {

constexpr int kCost = 200;

Model& checkModel(lua_State* state) {
  Node& node = checkNode(state, 1);
  if (node.as<Model>() == nullptr) raise(state, text("\"{}\" is not a model", node.name()));
  Sandbox::of(state).spend(state, kCost);
  return *node.as<Model>();
}

Effects& effectsOf(lua_State* state) {
  Effects& effects = Program::of(state).scene().effects();
  Sandbox::of(state).spend(state, kCost + static_cast<std::int64_t>(effects.all().size()));
  return effects;
}

int pushBody(lua_State* state) {
  const Body& body = checkBody(state, 1);
  const Vec3 impulse = checkVector(state, 2);
  const auto point = luaL_opt(state, checkVector, 3, std::optional<Vec3>());
  Program::of(state).simulation().physics().push(body, impulse, point);
  return 0;
}

template <void (Effects::*Action)(NodeId)>
int askEffects(lua_State* state) {
  (effectsOf(state).*Action)(checkNode(state, 1).id());
  return 0;
}

int explode(lua_State* state) {
  effectsOf(state);
  hangar::explode(Program::of(state).scene(), checkModel(state));
  return 0;
}

int blend(lua_State* state) {
  Model& model = checkModel(state);
  for (int index = 2; const char* name : {"frame", "blendFrame", "blendWeight"}) {
    const Property& property = **model.type().property(name);
    must(state, model.set(property, checkValue(state, index++, property)));
  }
  return 0;
}

/// A clip that is already playing is not restarted, so a script may call this in every tick.
int play(lua_State* state) {
  if (auto* sound = checkNode(state, 1).as<Sound>()) {
    sound->play();
    return 0;
  }
  Model& model = checkModel(state);
  ClipHead wanted = model.item()->clips.head;
  const std::string name(lua_isnoneornil(state, 2) ? "" : checkText(state, 2));
  const auto fadeSeconds = static_cast<float>(luaL_optnumber(state, 3, 0));
  wanted.loops = lua_isnoneornil(state, 4) || lua_toboolean(state, 4) != 0;
  const model::Mesh* mesh = model.mesh();
  const model::Clip* clip = mesh != nullptr ? mesh->clipNamed(name) : nullptr;
  if (mesh != nullptr && clip == nullptr && !name.empty()) {
    raise(state, text("\"{}\" has no clip called \"{}\"", model.name(), name));
  }
  const float duration = clip != nullptr ? clip->duration : 0;
  const float start = wanted.speed < 0 ? duration : 0;
  const bool over = !model.item()->clips.head.loops && wanted.seconds == duration - start;
  if (wanted.name != name || over) {
    model.play({name, start, wanted.speed, wanted.loops}, fadeSeconds);
  } else {
    must(state, model.set("clipLoops", wanted.loops));
  }
  lua_pushnumber(state, static_cast<lua_Number>(duration));
  return 1;
}

int stop(lua_State* state) {
  Node& node = checkNode(state, 1);
  if (node.as<Sound>() == nullptr) raise(state, text("\"{}\" is not a Sound", node.name()));
  node.as<Sound>()->stop();
  return 0;
}

int clips(lua_State* state) {
  const model::Mesh* mesh = checkModel(state).mesh();
  lua_newtable(state);
  for (std::size_t index = 0; mesh != nullptr && index < mesh->clips.size(); ++index) {
    const std::string& name = mesh->clips[index].name;
    Sandbox::of(state).spend(state, 10);
    lua_pushlstring(state, name.data(), name.size());
    lua_rawseti(state, -2, static_cast<lua_Integer>(index) + 1);
  }
  return 1;
}

int turn(lua_State* state) {
  Model& model = checkModel(state);
  const std::optional<std::size_t> part = model.partNamed(checkText(state, 2));
  const Quat rotation = checkRotation(state, 3);
  if (part) model.turn(*part, rotation);
  lua_pushboolean(state, part.has_value());
  return 1;
}

int part(lua_State* state) {
  const Model& model = checkModel(state);
  const std::optional<std::size_t> index = model.partNamed(checkText(state, 2));
  if (!index) return 0;
  std::vector<Mat4> pose;
  model.item()->pose(pose);
  const Transform place = Transform::nearestTo(model.world() * pose[*index]);
  push(state, place.position);
  push(state, place.rotation);
  return 2;
}

}  // namespace

const Body& checkBody(lua_State* state, int index) {
  const Node& node = checkNode(state, index);
  Sandbox::of(state).spend(state, kCost);
  if (node.as<Body>() != nullptr) return *node.as<Body>();
  const Body* found = nullptr;
  for (const NodePtr& child : node.children()) {
    const Body* body = child->as<Body>();
    if (body != nullptr && (found == nullptr || found->matter().trigger)) found = body;
  }
  if (found == nullptr) raise(state, text("\"{}\" has no Body", node.name()));
  return *found;
}

void defineAbilities(lua_State* state) {
  define(state, {{"push", pushBody},
                 {"start", askEffects<&Effects::start>},
                 {"release", askEffects<&Effects::release>},
                 {"explode", explode},
                 {"blend", blend},
                 {"play", play},
                 {"stop", stop},
                 {"clips", clips},
                 {"turn", turn},
                 {"part", part}});
}

}  // namespace hangar::lua
