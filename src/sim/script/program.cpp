#include "sim/script/program.hpp"

#include "sim/script/api.hpp"
#include "sim/script/commons.hpp"
#include "sim/script/script.hpp"
#include "sim/script/values.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

void setGlobal(lua_State* state, const char* name, const Node* node) {
  lua::push(state, node);
  lua_setglobal(state, name);
}

}  // namespace

Program::Program(Script& script, Simulation& simulation)
    : script_(script),
      scene_(*script.scene()),
      simulation_(simulation),
      place_(script.parent()->parent() != nullptr
                 ? text("{}/{}", script.parent()->name(), script.name())
                 : script.name()),
      sandbox_(simulation.scripts().allowance, this) {}

void Program::run(const std::function<void(lua_State*)>& work) {
  ScriptCommons& commons = simulation_.scripts();
  if (sandbox_.failure() || !script_.enabled() || script_.tree() == nullptr) return;
  if (commons.allowance->spent()) {
    if (std::exchange(commons.overloadReported, true)) return;
    simulation_.logged.emit(
        {place_, tr("it missed a turn, since the scripts before it took the whole tick"), true,
         script_.id()});
    return;
  }
  const NodePtr held = script_.shared_from_this();  // The script may remove itself.
  ++commons.nesting;
  sandbox_.run(work);
  --commons.nesting;
  if (sandbox_.failure() && !sandbox_.running()) {
    simulation_.logged.emit(
        {place_, sandbox_.failure()->message(), true, script_.id(), sandbox_.failure()->line});
  }
}

void Program::start(const std::string& source) {
  std::int64_t& shared = simulation_.scripts().allowance->instructions;
  run([&, before = shared](lua_State* state) {
    constexpr int kStartCost = 2000;
    sandbox_.spend(state, kStartCost);
    lua::openVectors(state);
    lua::openNodes(state);
    lua::openWorld(state);
    setGlobal(state, "self", &script_);
    setGlobal(state, "node", script_.parent());
    setGlobal(state, "scene", &scene_.root());

    // Seed with the script's id, so that copies of a script differ but each run is the same.
    lua_getglobal(state, "math");
    lua_getfield(state, -1, "randomseed");
    lua_pushinteger(state, script_.id());
    lua_call(state, 1, 0);

    // Refund the setup cost in the first tick, so that all of a scene's scripts start together. The
    // memory limit still bounds their number.
    if (simulation_.ticks() == 0) shared = before;
    sandbox_.compile(state, source);
    lua_call(state, 0, 0);
  });
}

void Program::enter() {
  run([this](lua_State* state) { setGlobal(state, "node", script_.parent()); });
  call("stage");
  call("pulse");
}

void Program::beginTick() {
  sandbox_.refill();
  const auto due = [this] {
    return !timers_.empty() && timers_.begin()->first <= simulation_.ticks();
  };
  if (!due()) return;
  run([&](lua_State* state) {
    while (due() && script_.tree() != nullptr) {
      const int function = timers_.extract(timers_.begin()).mapped();
      lua_rawgeti(state, LUA_REGISTRYINDEX, function);
      luaL_unref(state, LUA_REGISTRYINDEX, function);
      lua_call(state, 0, 0);
    }
  });
}

bool Program::call(const char* handler, const Arguments& arguments) {
  bool answer = false;
  run([&](lua_State* state) {
    // A raw lookup, since a script may make reading an undefined global an error.
    lua_pushglobaltable(state);
    lua_pushstring(state, handler);
    if (lua_rawget(state, -2) != LUA_TFUNCTION) return;
    lua_call(state, arguments ? arguments(state) : 0, 1);
    answer = lua_toboolean(state, -1) != 0;
  });
  return answer;
}

int Program::keep(lua_State* state) {
  luaL_checktype(state, lua_gettop(state), LUA_TFUNCTION);
  const auto full = [this] {
    return timers_.size() + connections_.size() >= limits::kScriptCallbacks;
  };
  if (full()) {
    std::erase_if(connections_, [&](const std::pair<int, NodeId>& connection) {
      if (scene_.node(connection.second) != nullptr) return false;
      luaL_unref(state, LUA_REGISTRYINDEX, connection.first);
      return true;
    });
  }
  if (full()) {
    sandbox_.halt(state,
                  tr("it has more than {} timers and connections", limits::kScriptCallbacks));
  }
  return luaL_ref(state, LUA_REGISTRYINDEX);
}

void Program::after(lua_State* state, std::uint64_t ticks) {
  timers_.emplace(simulation_.ticks() + ticks, keep(state));
}

void Program::connect(lua_State* state, NodeId node, const std::string& signal) {
  const int function = keep(state);
  connections_.emplace_back(function, node);
  const auto onSignal = [this, function](std::span<const Datum> values) {
    run([&](lua_State* thread) {
      lua_rawgeti(thread, LUA_REGISTRYINDEX, function);
      for (const Datum& value : values) lua::pushDatum(thread, value);
      lua_call(thread, static_cast<int>(values.size()), 0);
    });
  };
  ScriptCommons::Named& named = simulation_.scripts().signals[{node, signal}];
  named.signal.connect(receiver_, onSignal);
  named.receivers.push_back(receiver_.lifetime());
}

}  // namespace hangar
