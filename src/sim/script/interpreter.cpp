// Compiles Lua from its unchanged sources, with macros that make it deterministic and let the
// sandbox count C loops that run no Lua instructions. The libraries for files, the system, modules
// and debugging are not compiled at all.

#include <cstdint>

#include "sim/script/sandbox.hpp"
#include "sim/script/standard_library.hpp"

// NOLINTBEGIN(*-identifier-naming, *-suspicious-include, *-macro-parentheses)

#define LUA_CORE
#define LUA_LIB
#define ltable_c
#define lvm_c

#define luai_makeseed(state) 0U
#define l_randomizePivot() (~0U)
// Scripts that call one another share the browser's stack, which is small.
#define LUAI_MAXCCALLS 80

// Lua's default macros catch every exception, and would swallow the sandbox's `Halt`.
#define LUAI_THROW(state, jump) \
  (hangar::lua::Sandbox::beforeThrow(state, (jump)->status), throw(jump))
#define LUAI_TRY(state, jump, action) \
  try {                               \
    action                            \
  } catch (lua_longjmp*) {            \
  }
#define luai_jmpbuf int

// clang-format off
#include <lapi.c>
#include <lcode.c>
#include <lctype.c>
#include <ldebug.c>
#include <ldo.c>
#include <ldump.c>
#include <lfunc.c>
#include <lgc.c>
#include <llex.c>
#include <lmem.c>
#include <lobject.c>
#include <lopcodes.c>
#include <lparser.c>
#include <lstate.c>
#include <lstring.c>
#include <ltm.c>
#include <lundump.c>
#include <lvm.c>
#include <lzio.c>
// clang-format on

static_assert(
    LUA_VERSION_RELEASE_NUM == 50407,
    "The macros here rest on the insides of Lua 5.4.7. Check each against the new source.");

namespace {

unsigned identityOf(GCObject* object) {
  const void* block = object->tt == LUA_VTHREAD ? lua_getextraspace(gco2th(object)) : object;
  return hangar::lua::Sandbox::serialOf(block);
}
/// The only light userdata are nodes, whose pointer value is the node's id.
unsigned identityOf(void* light) { return reinterpret_cast<std::uintptr_t>(light); }
unsigned identityOf(lua_CFunction /*function*/) { return 0; }

const void* shownAddress(lua_State* state, int index) {
  const TValue* value = index2value(state, index);
  const std::uintptr_t identity = iscollectable(value) ? identityOf(gcvalue(value)) : 0;
  return reinterpret_cast<const void*>(identity + 1);  // NOLINT(performance-no-int-to-ptr)
}

void spendOn(lua_State* state, std::int64_t instructions) {
  hangar::lua::Sandbox::of(state).spend(state, instructions);
}

// The pattern matcher begins with `l_unlikely`, redefined below to count a step through the
// matcher's state `ms`. Elsewhere in the string library, `ms` resolves to this dummy.
constexpr std::nullptr_t ms = nullptr;
void countStep(const auto& match) {
  if constexpr (requires { match->L; }) spendOn(match->L, 1);
}

}  // namespace

// The order of `pairs` and the text of `tostring` must not depend on addresses.
#undef point2uint
#define point2uint(pointer) identityOf(pointer)
#include <ltable.c>
#define lua_topointer shownAddress

// Lua 5.4.7 would go on using the handler of an `xpcall` that a closed coroutine was inside.
#define lua_closethread(thread, from) ((thread)->errfunc = 0, lua_closethread(thread, from))

// clang-format off
#include <lauxlib.c>
#include <lbaselib.c>
#include <lcorolib.c>
#include <lmathlib.c>
#include <lutf8lib.c>
// clang-format on

// Every loop of the table library calls `lua_geti`, so charge for the loops there.
#define lua_geti(state, table, key) (spendOn(state, 1), lua_geti(state, table, key))
#include <ltablib.c>

#undef l_unlikely
#define l_unlikely(condition) (countStep(ms), (condition))
#include <lstrlib.c>

namespace hangar::lua {

void hideCollectorMetamethods(lua_State* state) {
  // Lua looks metamethods up by the address of their name, and no script can make this string.
  static TString unreachableName{.tt = LUA_VSHRSTR};
  G(state)->tmname[TM_GC] = G(state)->tmname[TM_MODE] = &unreachableName;
}

}  // namespace hangar::lua

// NOLINTEND(*-identifier-naming, *-suspicious-include, *-macro-parentheses)
