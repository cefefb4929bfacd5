// What a script can ask of its scene as a whole: input, rays, time and the console.

#include <algorithm>
#include <cmath>

#include "core/encoding.hpp"
#include "scene/queries.hpp"
#include "scene/scene_manager.hpp"
#include "sim/script/api.hpp"
#include "sim/script/program.hpp"
#include "sim/script/script.hpp"
#include "sim/script/values.hpp"
#include "sim/simulation.hpp"

namespace hangar::lua {
namespace {

constexpr double kTicksPerSecond = 60;
static_assert(SceneManager::kTickSeconds == 1.0F / 60);

const GameInput& inputOf(lua_State* state) { return Program::of(state).simulation().input(); }

template <bool (GameInput::*Question)(std::string_view) const>
int queryKey(lua_State* state) {
  lua_pushboolean(state, (inputOf(state).*Question)(luaL_checkstring(state, 1)));
  return 1;
}

int pointer(lua_State* state) {
  const std::optional<Vec2> place = inputOf(state).pointer();
  pushDatum(state, place ? Datum(Vec3(*place, 0)) : Datum());
  return 1;
}

template <Vec2 (GameInput::*Action)() const>
int queryStick(lua_State* state) {
  push(state, Vec3((inputOf(state).*Action)(), 0));
  return 1;
}

int wheel(lua_State* state) {
  lua_pushnumber(state, inputOf(state).wheel());
  return 1;
}

int pointerRay(lua_State* state) {
  const std::optional<Ray> ray = inputOf(state).ray(Program::of(state).scene());
  if (!ray) return 0;
  push(state, ray->origin);
  push(state, ray->direction);
  return 2;
}

int cast(lua_State* state) {
  constexpr int kCost = 2000;
  Scene& scene = Program::of(state).scene();
  const Ray ray{checkVector(state, 1), unitOr(checkVector(state, 2), kForward)};
  const double reach = luaL_optnumber(state, 3, HUGE_VAL);
  const Node* ignored = lua_isnoneornil(state, 4) ? nullptr : &checkNode(state, 4);
  Sandbox::of(state).spend(state, kCost + static_cast<std::int64_t>(scene.nodeCount()));
  const std::optional<Hit> hit = raycast(scene, ray, [&](NodeId id) {
    return ignored == nullptr || !scene.node(id)->isWithin(*ignored);
  });
  if (!hit || hit->distance > reach) {
    lua_pushnil(state);
    return 1;
  }
  push(state, Message::Fields{{"node", NodeRef{hit->node}},
                              {"point", hit->point},
                              {"normal", hit->normal},
                              {"distance", hit->distance}});
  return 1;
}

int after(lua_State* state) {
  const double seconds = luaL_checknumber(state, 1);
  luaL_argcheck(state, seconds >= 0 && seconds <= 1e9, 1, "not from 0 to 1e9 seconds");
  lua_settop(state, 2);
  const double ticks = std::max(std::round(seconds * kTicksPerSecond), 1.0);
  Program::of(state).after(state, static_cast<std::uint64_t>(ticks));
  return 0;
}

int now(lua_State* state) {
  const auto ticks = static_cast<double>(Program::of(state).simulation().ticks());
  lua_pushnumber(state, ticks / kTicksPerSecond);
  return 1;
}

int property(lua_State* state) {
  const Script& script = Program::of(state).script();
  const std::string name = checkText(state, 1);
  const auto declared = std::ranges::find(script.declared(), name, &Declared::name);
  if (declared == script.declared().end()) {
    raise(state,
          script.declared().size() == kMostDeclared
              ? text("a script can have at most {} properties", kMostDeclared)
              : text("write the property \"{}\" and its default out, on a line of its own", name));
  }
  Sandbox::of(state).spend(state, 10 + std::ssize(script.children()));
  const Value value = declared->valueFor(script);
  // Push the decimal number that the user typed, not the nearest float.
  const auto* number = std::get_if<float>(&value);
  if (number == nullptr || lua_stringtonumber(state, plainDecimal(*number).c_str()) == 0)
    pushValue(state, value);
  return 1;
}

int openScene(lua_State* state) {
  Simulation& simulation = Program::of(state).simulation();
  SceneChange sceneChange{checkText(state, 1)};
  if (!std::ranges::contains(simulation.sceneNames, sceneChange.scene))
    raise(state, text("the project has no scene called \"{}\"", sceneChange.scene));
  eachField(state, 2, [&](const std::string& key) {
    sceneChange.carried.emplace_back(key, checkDatum(state, -1));
  });
  std::erase_if(sceneChange.carried,
                [](const auto& field) { return std::holds_alternative<NodeRef>(field.second); });
  simulation.sceneChange = std::move(sceneChange);
  return 0;
}

int carried(lua_State* state) {
  const Message::Fields& fields = Program::of(state).simulation().carried;
  Sandbox::of(state).spend(state, 10 * std::ssize(fields));
  push(state, fields);
  return 1;
}

int print(lua_State* state) {
  constexpr int kCost = 2000;
  constexpr std::size_t kLongest = 1000;
  Sandbox::of(state).spend(state, kCost);
  std::string line;
  for (int index = 1; index <= lua_gettop(state) && line.size() < kLongest; ++index) {
    if (index > 1) line += ' ';
    line += luaL_tolstring(state, index, nullptr);
    lua_pop(state, 1);
  }
  const Program& program = Program::of(state);
  lua_Debug caller{};
  if (lua_getstack(state, 1, &caller) != 0) lua_getinfo(state, "l", &caller);
  program.simulation().logged.emit({program.place(), repairUtf8(line.substr(0, kLongest)), false,
                                    program.script().id(), std::max(caller.currentline, 0)});
  return 0;
}

}  // namespace

void openWorld(lua_State* state) {
  lua_pushglobaltable(state);
  define(state, {{"raycast", cast},
                 {"after", after},
                 {"now", now},
                 {"print", print},
                 {"property", property},
                 {"openScene", openScene},
                 {"carried", carried}});
  lua_newtable(state);
  define(state, {{"down", queryKey<&GameInput::down>},
                 {"pressed", queryKey<&GameInput::pressed>},
                 {"released", queryKey<&GameInput::released>},
                 {"pointer", pointer},
                 {"movement", queryStick<&GameInput::movement>},
                 {"move", queryStick<&GameInput::move>},
                 {"look", queryStick<&GameInput::look>},
                 {"wheel", wheel},
                 {"ray", pointerRay}});
  lua_setfield(state, -2, "input");
  lua_pop(state, 1);
}

}  // namespace hangar::lua
