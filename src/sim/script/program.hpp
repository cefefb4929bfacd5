#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "node/node.hpp"
#include "sim/script/sandbox.hpp"

namespace hangar {

class Scene;
class Script;
class Simulation;

/// One run of a `Script`: its sandbox, its timers and its connections.
class Program {
 public:
  /// Pushes the arguments of a call, and says how many.
  using Arguments = std::function<int(lua_State*)>;

  Program(Script& script, Simulation& simulation);

  static Program& of(lua_State* state) {
    return *static_cast<Program*>(lua::Sandbox::of(state).owner());
  }

  Scene& scene() const { return scene_; }
  Simulation& simulation() const { return simulation_; }
  lua::Sandbox& sandbox() { return sandbox_; }
  Script& script() const { return script_; }
  /// "Hero/Gun": the script and its parent.
  const std::string& place() const { return place_; }

  void start(const std::string& source);
  /// Tells the script of its parent, and calls its `stage` and `pulse`.
  void enter();
  /// Refills its budgets and fires the timers that are due.
  void beginTick();
  /// Calls a global function, if there is one. Says whether that returned true.
  bool call(const char* handler, const Arguments& arguments = {});

  // Each takes the function on top of the stack.
  void after(lua_State* state, std::uint64_t ticks);
  void connect(lua_State* state, NodeId node, const std::string& signal);

 private:
  void run(const std::function<void(lua_State*)>& work);
  int keep(lua_State* state);

  Script& script_;
  Scene& scene_;
  Simulation& simulation_;
  std::string place_;
  lua::Sandbox sandbox_;
  std::multimap<std::uint64_t, int> timers_;  ///< By tick.
  /// Each function's reference, and the node whose signal it hears.
  std::vector<std::pair<int, NodeId>> connections_;
  Receiver receiver_;
};

}  // namespace hangar
