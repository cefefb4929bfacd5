#pragma once

#include <functional>
#include <string>

#include <lauxlib.h>
#include <lua.h>

#include "sim/message.hpp"

// Between Lua's stack and the engine's values. A `check` raises a Lua error for the wrong type.
// None of them runs a script's code, so nodes that the caller holds stay where they are.
namespace hangar::lua {

/// Defines `vec`, `rotation` and `facing`.
void openVectors(lua_State* state);

void push(lua_State* state, Vec3 vector);
void push(lua_State* state, Quat rotation);
/// Nil for null.
void push(lua_State* state, const Node* node);
void pushDatum(lua_State* state, const Datum& datum);
void pushValue(lua_State* state, const Value& value);
void push(lua_State* state, const Message::Fields& fields);
/// A table of its fields, with `name` and `target`.
void push(lua_State* state, const Message& message);

/// Null if it is something else.
const Vec3* toVector(lua_State* state, int index);
const Quat* toRotation(lua_State* state, int index);

/// A finite vector, or a list of its numbers.
Vec3 checkVector(lua_State* state, int index);
Quat checkRotation(lua_State* state, int index);
NodeId checkNodeId(lua_State* state, int index);
/// Valid UTF-8, of a length that the engine can afford to keep.
std::string checkText(lua_State* state, int index);
Datum checkDatum(lua_State* state, int index);
/// Of the property's type. Its range is not checked.
Value checkValue(lua_State* state, int index, const Property& property);

[[noreturn]] void raise(lua_State* state, const std::string& cause);

/// Raises the failure of a call into the engine as a Lua error.
template <class T>
T must(lua_State* state, Result<T> result) {
  if (!result) raise(state, result.error().cause);
  return *std::move(result);
}

/// Calls `visit` with each key of the table at `index`, or of none if that is nil, while the value
/// is on top of the stack.
void eachField(lua_State* state, int index, const std::function<void(const std::string&)>& visit);

/// Sets the functions in the table on top of the stack.
void define(lua_State* state, std::initializer_list<luaL_Reg> functions);

}  // namespace hangar::lua
