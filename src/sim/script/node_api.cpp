// What a script can do with any node: properties, the tree, events and signals.

#include "assets/ref.hpp"
#include "node/node_type.hpp"
#include "scene/file/prefab_file.hpp"
#include "scene/ids.hpp"
#include "sim/destroying.hpp"
#include "sim/physics/body.hpp"
#include "sim/physics/physics.hpp"
#include "sim/script/api.hpp"
#include "sim/script/commons.hpp"
#include "sim/script/program.hpp"
#include "sim/script/values.hpp"
#include "sim/simulation.hpp"

namespace hangar::lua {
namespace {

// The cost of engine operations, in Lua instructions.
constexpr int kCallCost = 10;
constexpr int kSetCost = 30;
constexpr int kNodeCost = 150;

void spend(lua_State* state, std::size_t instructions) {
  Sandbox::of(state).spend(state, static_cast<std::int64_t>(instructions));
}

std::size_t sizeOf(const Node& top) {
  std::size_t count = 0;
  top.forEach([&](const Node&) { ++count; });
  return count;
}

const Property& checkProperty(lua_State* state, const Node& node, std::string_view name) {
  const Property& property = *must(state, node.type().property(name));
  if (property.hints.hidden) raise(state, text("{} is not for scripts", name));
  return property;
}

Spatial& spatial(lua_State* state, Node& node) {
  if (node.as<Spatial>() == nullptr) raise(state, text("\"{}\" has no place", node.name()));
  return *node.as<Spatial>();
}

/// Runs an action that may run other scripts or re-enter this one, with a limit on nesting.
void runNested(lua_State* state, const std::function<void()>& action) {
  constexpr int kDeepest = 8;
  if (Program::of(state).simulation().scripts().nesting >= kDeepest) {
    raise(state, text("events and signals can set each other off at most {} deep", kDeepest));
  }
  spend(state, kNodeCost);
  action();
  Sandbox::of(state).leaveIfFailed();
}

void restructure(lua_State* state, Node& node, const std::function<void()>& action) {
  if (node.parent() == nullptr) raise(state, "the scene itself cannot be moved or removed");
  if (Program::of(state).simulation().scripts().leaving > 0) {
    raise(state, "no node can be moved or removed while another leaves");
  }
  spend(state, sizeOf(node) * kCallCost);
  runNested(state, action);
}

/// Sets a property of `node` to the value on top of the stack.
void set(lua_State* state, Node& node, std::string_view name) {
  const Property& property = checkProperty(state, node, name);
  spend(state, kSetCost);
  must(state, node.set(property, checkValue(state, -1, property)));
}

/// Puts `made` below `parent`, with the properties in the table at `index`.
int add(lua_State* state, const NodePtr& made, Node& parent, int index) {
  Program& program = Program::of(state);
  eachField(state, index, [&](const std::string& name) { set(state, *made, name); });
  must(state, program.scene().canAdd(*made, parent));
  if (!program.simulation().scripts().admit(*made, program.scene())) {
    program.sandbox().halt(state, tr("scripts can have at most {} at once",
                                     counted(limits::kSpawnedNodes, "spawned node")));
  }
  parent.add(made);
  if (made->tree() == nullptr) {
    made->detach();
    raise(state, "nothing can be added to a node that is leaving");
  }
  push(state, made.get());
  return 1;
}

int spawn(lua_State* state) {
  Node& parent = checkNode(state, 1);
  const NodeRegistry* types = Program::of(state).simulation().types;
  if (types == nullptr) raise(state, "nothing can be spawned here");
  const std::string what = checkText(state, 2);
  if (what.starts_with(assets::kProjectMount)) {
    const auto instance = make<Prefab>(std::string(assets::bareNameOf(what)));
    must(state, instance->set("asset", what));
    must(state, fillInstance(*instance, Program::of(state).scene(), *types));
    spend(state, sizeOf(*instance) * 4 * kNodeCost);
    return add(state, instance, parent, 3);
  }
  const NodeType& type = *must(state, types->find(what));
  spend(state, kNodeCost);
  const NodePtr made = type.create();
  must(state, made->set("name", std::string(type.name)));
  return add(state, made, parent, 3);
}

int cloneNode(lua_State* state) {
  const Node& original = checkNode(state, 1);
  if (original.parent() == nullptr) raise(state, "the scene itself cannot be cloned");
  Node& parent = lua_isnoneornil(state, 3) ? *original.parent() : checkNode(state, 3);
  spend(state, sizeOf(original) * kNodeCost);
  original.forEach([state](const Node& node) {
    for (const Property& property : node.type().properties) {
      if (heldBytesOf(node.get(property)) > limits::kScriptSourceBytes) {
        raise(state, text("its {} is too long to be cloned", property.name));
      }
    }
  });
  const NodePtr copy = clone(original);
  giveNewIds({&copy, 1}, Program::of(state).scene());
  return add(state, copy, parent, 2);
}

int remove(lua_State* state) {
  // The node may be gone already, as when two projectiles hit the same target.
  if (Node* node = Program::of(state).scene().node(checkNodeId(state, 1))) {
    restructure(state, *node, [node] { node->detach(); });
  }
  return 0;
}

int destroyNode(lua_State* state) {
  Scene& scene = Program::of(state).scene();
  if (Node* node = scene.node(checkNodeId(state, 1)))
    restructure(state, *node, [&] { destroy(scene, *node); });
  return 0;
}

int find(lua_State* state) {
  const Node& top = checkNode(state, 1);
  spend(state, Program::of(state).scene().nodeCount() / 8);
  push(state, top.find(checkText(state, 2)));
  return 1;
}

int children(lua_State* state) {
  const Node& parent = checkNode(state, 1);
  const std::string type = lua_isnoneornil(state, 2) ? "" : checkText(state, 2);
  spend(state, parent.children().size());
  lua_newtable(state);
  for (lua_Integer count = 0; const NodePtr& child : parent.children()) {
    if (!type.empty() && child->type().name != type) continue;
    push(state, child.get());
    lua_rawseti(state, -2, ++count);
  }
  return 1;
}

int send(lua_State* state) {
  Node& target = checkNode(state, 1);
  Message message(checkText(state, 2), target.id());
  eachField(state, 3, [&](const std::string& key) {
    message.fields.emplace_back(key, checkDatum(state, -1));
  });
  bool stopped = false;
  runNested(state, [&] { stopped = target.send(message) == Propagation::Stop; });
  lua_pushboolean(state, stopped);
  return 1;
}

int emit(lua_State* state) {
  constexpr int kMostValues = 16;
  const std::pair key(checkNode(state, 1).id(), checkText(state, 2));
  luaL_argcheck(state, lua_gettop(state) <= 2 + kMostValues, 3 + kMostValues, "too many values");
  std::vector<Datum> values;
  for (int index = 3; index <= lua_gettop(state); ++index)
    values.push_back(checkDatum(state, index));
  const auto& signals = Program::of(state).simulation().scripts().signals;
  if (const auto found = signals.find(key); found != signals.end()) {
    runNested(state, [&] { found->second.signal.emit(values); });
  }
  return 0;
}

int connect(lua_State* state) {
  const NodeId sender = checkNode(state, 1).id();
  const std::string signal = checkText(state, 2);
  lua_settop(state, 3);
  spend(state, kNodeCost);
  Program::of(state).connect(state, sender, signal);
  return 0;
}

Physics& physicsOf(lua_State* state) { return Program::of(state).simulation().physics(); }

/// Pushes the value of `key` if it is a computed field, one that is not in the property table.
bool pushDerived(lua_State* state, Node& node, std::string_view key) {
  if (key == "id") {
    lua_pushinteger(state, node.id());
  } else if (key == "type") {
    pushDatum(state, std::string(node.type().name));
  } else if (key == "parent") {
    push(state, node.parent());
  } else if (key == "worldPosition") {
    push(state, Vec3(spatial(state, node).world()[3]));
  } else if (key == "worldRotation") {
    push(state, spatial(state, node).worldRotation());
  } else if (key == "forward") {
    push(state, spatial(state, node).worldRotation() * kForward);
  } else if (key == "velocity") {
    push(state, physicsOf(state).velocityOf(checkBody(state, 1)).linear);
  } else if (key == "angularVelocity") {
    push(state, glm::degrees(physicsOf(state).velocityOf(checkBody(state, 1)).angular));
  } else {
    return false;
  }
  return true;
}

/// The `__index` metamethod of nodes. Its upvalue is the table of methods.
int readField(lua_State* state) {
  const std::string_view key = luaL_checkstring(state, 2);
  if (key == "exists") {
    lua_pushboolean(state, Program::of(state).scene().node(checkNodeId(state, 1)) != nullptr);
    return 1;
  }
  lua_pushvalue(state, 2);
  if (lua_rawget(state, lua_upvalueindex(1)) != LUA_TNIL) return 1;
  Node& node = checkNode(state, 1);
  if (!pushDerived(state, node, key)) pushValue(state, node.get(checkProperty(state, node, key)));
  return 1;
}

int writeField(lua_State* state) {
  Node& node = checkNode(state, 1);
  const std::string_view key = luaL_checkstring(state, 2);
  if (key == "parent") {
    Node& parent = checkNode(state, 3);
    must(state, Program::of(state).scene().canAdd(node, parent));
    restructure(state, node, [&] { parent.add(node.shared_from_this()); });
  } else if (key == "worldPosition" || key == "worldRotation") {
    Spatial& moved = spatial(state, node);
    const bool turns = key == "worldRotation";
    spend(state, kSetCost);
    must(state, moved.moveTo(turns ? Vec3(moved.world()[3]) : checkVector(state, 3),
                             turns ? checkRotation(state, 3) : moved.worldRotation()));
  } else if (key == "velocity" || key == "angularVelocity") {
    const Body& body = checkBody(state, 1);
    Physics::Velocity velocity = physicsOf(state).velocityOf(body);
    if (key == "velocity") velocity.linear = checkVector(state, 3);
    if (key != "velocity") velocity.angular = glm::radians(checkVector(state, 3));
    physicsOf(state).setVelocity(body, velocity);
  } else {
    set(state, node, key);
  }
  return 0;
}

int describe(lua_State* state) {
  const Node* node = Program::of(state).scene().node(checkNodeId(state, 1));
  pushDatum(state, node != nullptr ? text("{} \"{}\"", node->type().name, node->name())
                                   : "a removed node");
  return 1;
}

}  // namespace

Node& checkNode(lua_State* state, int index) {
  spend(state, kCallCost);
  Node* const node = Program::of(state).scene().node(checkNodeId(state, index));
  if (node == nullptr) raise(state, "that node has been removed");
  return *node;
}

void openNodes(lua_State* state) {
  // A node is a light userdata that holds its id. All light userdata share one metatable.
  lua_pushlightuserdata(state, nullptr);
  lua_newtable(state);
  define(state, {{"__newindex", writeField}, {"__tostring", describe}});
  lua_pushstring(state, "node");
  lua_setfield(state, -2, "__metatable");
  lua_newtable(state);
  define(state, {{"find", find},
                 {"children", children},
                 {"spawn", spawn},
                 {"clone", cloneNode},
                 {"remove", remove},
                 {"destroy", destroyNode},
                 {"send", send},
                 {"emit", emit},
                 {"connect", connect}});
  defineAbilities(state);
  lua_pushcclosure(state, readField, 1);
  lua_setfield(state, -2, "__index");
  lua_setmetatable(state, -2);
  lua_pop(state, 1);
}

}  // namespace hangar::lua
