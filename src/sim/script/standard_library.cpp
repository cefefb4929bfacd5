#include "sim/script/standard_library.hpp"

#include <initializer_list>

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include "sim/script/sandbox.hpp"

namespace hangar::lua {
namespace {

/// Wraps the named functions of the table on top of the stack, so that `Check` first validates
/// their arguments.
template <void (*Check)(lua_State*)>
void guard(lua_State* state, std::initializer_list<const char*> names) {
  const auto checked = [](lua_State* thread) {
    Check(thread);
    return lua_tocfunction(thread, lua_upvalueindex(2))(thread);
  };
  for (const char* name : names) {
    lua_getfield(state, -1, name);
    // Keep the wrapped function's own upvalue at index 1, where the function expects it.
    if (lua_getupvalue(state, -1, 1) == nullptr) lua_pushnil(state);
    lua_insert(state, -2);
    lua_pushcclosure(state, checked, 2);
    lua_setfield(state, -2, name);
  }
}

void remove(lua_State* state, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    lua_pushnil(state);
    lua_setfield(state, -2, name);
  }
}

/// One step of the matcher can cost the subject's length times the pattern's.
void checkPattern(lua_State* state) {
  constexpr std::size_t kLongest = 256;
  luaL_argcheck(state, lua_rawlen(state, 2) <= kLongest, 2, "longer than 256 bytes");
  Sandbox::of(state).spend(state, static_cast<std::int64_t>(lua_rawlen(state, 1) / 64));
}

/// Charges for repeating an empty string, which allocates nothing and so would be free.
void checkRepeats(lua_State* state) {
  if (lua_rawlen(state, 1) > 0) return;
  Sandbox::of(state).spend(state, std::max<lua_Integer>(luaL_checkinteger(state, 2), 0));
}

/// Requires a seed, since Lua would otherwise seed from the clock.
void checkSeed(lua_State* state) { luaL_checknumber(state, 1); }

}  // namespace

void openStandardLibrary(lua_State* state) {
  hideCollectorMetamethods(state);
  luaL_requiref(state, LUA_GNAME, luaopen_base, 1);
  remove(state, {"collectgarbage", "dofile", "load", "loadfile", "print", "warn"});
  luaL_requiref(state, LUA_COLIBNAME, luaopen_coroutine, 1);
  luaL_requiref(state, LUA_TABLIBNAME, luaopen_table, 1);
  luaL_requiref(state, LUA_UTF8LIBNAME, luaopen_utf8, 1);

  luaL_requiref(state, LUA_STRLIBNAME, luaopen_string, 1);
  remove(state, {"dump"});
  guard<checkPattern>(state, {"find", "gmatch", "gsub", "match"});
  guard<checkRepeats>(state, {"rep"});

  luaL_requiref(state, LUA_MATHLIBNAME, luaopen_math, 1);
  guard<checkSeed>(state, {"randomseed"});
}

}  // namespace hangar::lua
