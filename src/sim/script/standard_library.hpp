#pragma once

struct lua_State;

namespace hangar::lua {

/// The base, coroutine, table, string, math and utf8 libraries, without whatever loads code,
/// touches the machine or differs from run to run.
void openStandardLibrary(lua_State* state);

/// Makes `__gc` and `__mode` mean nothing. The collector runs the one with the instruction count
/// off, and weak tables can take it quadratic time. It needs Lua's insides: see `interpreter.cpp`.
void hideCollectorMetamethods(lua_State* state);

}  // namespace hangar::lua
