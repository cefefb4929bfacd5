#pragma once

struct lua_State;

namespace hangar::lua {

/// The base, coroutine, table, string, math and utf8 libraries, without whatever loads code,
/// touches the machine or differs from run to run.
void openStandardLibrary(lua_State* state);

/// Disables `__gc` and `__mode`. The collector runs `__gc` with the instruction count off, and weak
/// tables can take it quadratic time. Needs Lua's internals: see `interpreter.cpp`.
void hideCollectorMetamethods(lua_State* state);

}  // namespace hangar::lua
