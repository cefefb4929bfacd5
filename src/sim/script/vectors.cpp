// Vectors and rotations, which are immutable values to a script.

#include <algorithm>
#include <cmath>
#include <new>

#include "core/geometry.hpp"
#include "sim/script/values.hpp"

namespace hangar::lua {
namespace {

constexpr const char* kVector = "vector";
constexpr const char* kRotation = "rotation";

float number(lua_State* state, int index) {
  const auto value = static_cast<float>(luaL_checknumber(state, index));
  luaL_argcheck(state, std::isfinite(value), index, "not a finite number");
  return value;
}

/// Reads a vector, or a number as a vector with three equal components.
Vec3 factor(lua_State* state, int index) {
  return lua_type(state, index) == LUA_TNUMBER ? Vec3(number(state, index))
                                               : checkVector(state, index);
}

template <class T>
int give(lua_State* state, const T& result) {
  pushDatum(state, result);
  return 1;
}

/// The `__index` metamethod: finds a component by its letter, or else a method in the upvalue.
template <class T, T (*Check)(lua_State*, int)>
int index(lua_State* state) {
  const T value = Check(state, 1);
  const std::string_view key = luaL_checkstring(state, 2);
  if (key == "x" || key == "y" || key == "z") {
    return give(state, key == "x" ? value.x : key == "y" ? value.y : value.z);
  }
  if constexpr (std::is_same_v<T, Quat>) {
    if (key == "w") return give(state, value.w);
  }
  lua_rawget(state, lua_upvalueindex(1));
  return 1;
}

void defineType(lua_State* state, const char* name, lua_CFunction finder,
                std::initializer_list<luaL_Reg> methods,
                std::initializer_list<luaL_Reg> operators) {
  luaL_newmetatable(state, name);
  define(state, operators);
  define(state, {{"__newindex", [](lua_State* s) -> int {
                    raise(s, "a vector or a rotation cannot be changed: make a new one");
                  }}});
  lua_newtable(state);
  define(state, methods);
  lua_pushcclosure(state, finder, 1);
  lua_setfield(state, -2, "__index");
  lua_pushstring(state, name);
  lua_setfield(state, -2, "__metatable");
  lua_pop(state, 1);
}

void defineVector(lua_State* state) {
  using State = lua_State*;
  constexpr auto kAt = checkVector;
  defineType(
      state, kVector, index<Vec3, checkVector>,
      {{"length", [](State s) { return give(s, glm::length(kAt(s, 1))); }},
       {"unit", [](State s) { return give(s, unitOr(kAt(s, 1), Vec3(0))); }},
       {"dot", [](State s) { return give(s, glm::dot(kAt(s, 1), kAt(s, 2))); }},
       {"cross", [](State s) { return give(s, glm::cross(kAt(s, 1), kAt(s, 2))); }},
       {"mix", [](State s) { return give(s, glm::mix(kAt(s, 1), kAt(s, 2), number(s, 3))); }}},
      {{"__add", [](State s) { return give(s, kAt(s, 1) + kAt(s, 2)); }},
       {"__sub", [](State s) { return give(s, kAt(s, 1) - kAt(s, 2)); }},
       {"__mul", [](State s) { return give(s, factor(s, 1) * factor(s, 2)); }},
       {"__div", [](State s) { return give(s, factor(s, 1) / factor(s, 2)); }},
       {"__unm", [](State s) { return give(s, -kAt(s, 1)); }},
       {"__eq",
        [](State s) {
          return give(s, toVector(s, 1) && toVector(s, 2) && *toVector(s, 1) == *toVector(s, 2));
        }},
       {"__tostring", [](State s) {
          const Vec3 v = *static_cast<Vec3*>(luaL_checkudata(s, 1, kVector));
          return give(s, text("vec({}, {}, {})", v.x, v.y, v.z));
        }}});
}

void defineRotation(lua_State* state) {
  using State = lua_State*;
  constexpr auto kAt = checkRotation;
  defineType(state, kRotation, index<Quat, checkRotation>,
             {{"inverse", [](State s) { return give(s, glm::conjugate(kAt(s, 1))); }},
              {"mix",
               [](State s) {
                 return give(
                     s, glm::slerp(kAt(s, 1), kAt(s, 2), std::clamp(number(s, 3), 0.0F, 1.0F)));
               }}},
             {{"__mul",
               [](State s) {
                 return toRotation(s, 2) != nullptr ? give(s, kAt(s, 1) * kAt(s, 2))
                                                    : give(s, kAt(s, 1) * checkVector(s, 2));
               }},
              {"__eq",
               [](State s) {
                 return give(s, toRotation(s, 1) && toRotation(s, 2) && kAt(s, 1) == kAt(s, 2));
               }},
              {"__tostring", [](State s) {
                 const Quat q = kAt(s, 1);
                 return give(s, text("rotation{{{}, {}, {}, {}}}", q.x, q.y, q.z, q.w));
               }}});
}

int makeVector(lua_State* state) {
  const auto part = [state](int index) { return luaL_opt(state, number, index, 0.0F); };
  return give(state, Vec3{part(1), part(2), part(3)});
}

int makeRotation(lua_State* state) {
  if (lua_gettop(state) == 1) return give(state, checkRotation(state, 1));
  const Vec3 axis = unitOr(checkVector(state, 1), kUp);
  return give(state, glm::angleAxis(glm::radians(number(state, 2)), axis));
}

int makeFacing(lua_State* state) {
  const Vec3 forward = unitOr(checkVector(state, 1), kForward);
  return give(state, facing(forward, unitOr(luaL_opt(state, checkVector, 2, kUp), kUp)));
}

}  // namespace

void push(lua_State* state, Vec3 vector) {
  new (lua_newuserdatauv(state, sizeof(Vec3), 0)) Vec3(vector);
  luaL_setmetatable(state, kVector);
}

void push(lua_State* state, Quat rotation) {
  new (lua_newuserdatauv(state, sizeof(Quat), 0)) Quat(glm::normalize(rotation));
  luaL_setmetatable(state, kRotation);
}

const Vec3* toVector(lua_State* state, int index) {
  return static_cast<const Vec3*>(luaL_testudata(state, index, kVector));
}

const Quat* toRotation(lua_State* state, int index) {
  return static_cast<const Quat*>(luaL_testudata(state, index, kRotation));
}

void openVectors(lua_State* state) {
  defineVector(state);
  defineRotation(state);
  lua_register(state, "vec", makeVector);
  lua_register(state, "rotation", makeRotation);
  lua_register(state, "facing", makeFacing);
}

}  // namespace hangar::lua
