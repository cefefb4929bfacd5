#pragma once

#include "node/node.hpp"

struct lua_State;

namespace hangar {
class Body;
}

// What a script can reach of its scene; `docs/scripts.md` is the reference.
namespace hangar::lua {

/// Gives nodes their properties and methods.
void openNodes(lua_State* state);
/// Sets, in the table on top of the stack, the methods that only some types of node have.
void defineAbilities(lua_State* state);
/// Defines `input` and the global functions.
void openWorld(lua_State* state);

/// Raises a Lua error unless it is a node that is still in the scene.
Node& checkNode(lua_State* state, int index);
/// Like `checkNode`, for a `Body` or a node that has one.
const Body& checkBody(lua_State* state, int index);

}  // namespace hangar::lua
