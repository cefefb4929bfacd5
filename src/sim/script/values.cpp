#include "sim/script/values.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "core/encoding.hpp"
#include "sim/script/sandbox.hpp"

namespace hangar::lua {
namespace {

Vec4 numbersOf(lua_State* state, int list) {
  Vec4 numbers(0);
  for (int part = 0; part < 4; ++part) {
    const int type = lua_rawgeti(state, list, part + 1);
    if (type != LUA_TNUMBER && (type != LUA_TNIL || part < 2)) {
      raise(state, "a list of numbers was expected");
    }
    numbers[part] = static_cast<float>(lua_tonumber(state, -1));
    lua_pop(state, 1);
  }
  return numbers;
}

[[noreturn]] void raiseExpected(lua_State* state, int index, std::string_view wanted) {
  raise(state, text("{} was expected, not {}", wanted,
                    lua_islightuserdata(state, index)     ? "a node"
                    : toVector(state, index) != nullptr   ? "a vector"
                    : toRotation(state, index) != nullptr ? "a rotation"
                                                          : luaL_typename(state, index)));
}

}  // namespace

void raise(lua_State* state, const std::string& cause) {
  luaL_error(state, "%s", cause.c_str());
  std::unreachable();
}

void push(lua_State* state, const Node* node) {
  pushDatum(state, node != nullptr ? Datum(NodeRef{node->id()}) : Datum());
}

void pushDatum(lua_State* state, const Datum& datum) {
  const auto pushHeld = [state]<class T>(const T& held) {
    if constexpr (std::is_same_v<T, std::monostate>) {
      lua_pushnil(state);
    } else if constexpr (std::is_same_v<T, bool>) {
      lua_pushboolean(state, held);
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
      lua_pushinteger(state, held);
    } else if constexpr (std::is_same_v<T, double>) {
      lua_pushnumber(state, held);
    } else if constexpr (std::is_same_v<T, std::string>) {
      lua_pushlstring(state, held.data(), held.size());
    } else if constexpr (std::is_same_v<T, NodeRef>) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed.
      lua_pushlightuserdata(state, reinterpret_cast<void*>(std::uintptr_t{held.id}));
    } else {
      push(state, held);
    }
  };
  std::visit(pushHeld, datum);
}

void pushValue(lua_State* state, const Value& value) {
  const auto pushHeld = [state]<class T>(const T& held) {
    if constexpr (std::is_same_v<T, Vec2>) {
      push(state, Vec3(held, 0));
    } else if constexpr (std::is_same_v<T, NodeRef>) {
      pushDatum(state, held.id != 0 ? Datum(held) : Datum());
    } else if constexpr (std::is_same_v<T, AssetRef>) {
      pushDatum(state, held.ref);
    } else if constexpr (std::is_same_v<T, ValueList>) {
      lua_newtable(state);
      for (lua_Integer count = 0; const Value& item : held.items) {
        pushValue(state, item);
        lua_rawseti(state, -2, ++count);
      }
    } else if constexpr (std::is_constructible_v<Datum, T>) {
      pushDatum(state, held);
    } else {
      lua_pushnil(state);
    }
  };
  std::visit(pushHeld, value);
}

void push(lua_State* state, const Message::Fields& fields) {
  lua_newtable(state);
  for (const auto& [key, datum] : fields) {
    pushDatum(state, datum);
    lua_setfield(state, -2, key.c_str());
  }
}

void push(lua_State* state, const Message& message) {
  Message::Fields fields = message.fields;
  fields.insert(fields.end(), {{"name", message.name}, {"target", NodeRef{message.target}}});
  push(state, fields);
}

Vec3 checkVector(lua_State* state, int index) {
  const Vec3* held = toVector(state, index);
  if (held == nullptr && !lua_istable(state, index)) raiseExpected(state, index, "a vector");
  const Vec3 vector = held != nullptr ? *held : Vec3(numbersOf(state, index));
  if (!std::isfinite(glm::length(vector))) raise(state, "a vector must be finite");
  return vector;
}

Quat checkRotation(lua_State* state, int index) {
  if (const Quat* held = toRotation(state, index)) return *held;
  if (!lua_istable(state, index)) raiseExpected(state, index, "a rotation");
  const Vec4 numbers = numbersOf(state, index);
  if (!std::isfinite(glm::length(numbers))) raise(state, "a rotation must be finite");
  return glm::normalize(Quat(numbers.w, numbers.x, numbers.y, numbers.z));
}

NodeId checkNodeId(lua_State* state, int index) {
  if (!lua_islightuserdata(state, index)) raiseExpected(state, index, "a node");
  return static_cast<NodeId>(reinterpret_cast<std::uintptr_t>(lua_touserdata(state, index)));
}

std::string checkText(lua_State* state, int index) {
  constexpr std::size_t kLongest = 4096;
  std::size_t length = 0;
  const char* const letters = lua_tolstring(state, index, &length);
  if (letters == nullptr) raiseExpected(state, index, "a string");
  // Not `counted`, which translates: scripts can read this error.
  if (length > kLongest) raise(state, "a text can have at most 4,096 bytes");
  Sandbox::of(state).spend(state, static_cast<std::int64_t>(length / 4));
  return repairUtf8({letters, length});
}

Datum checkDatum(lua_State* state, int index) {
  if (lua_isnil(state, index)) return {};
  if (lua_isboolean(state, index)) return lua_toboolean(state, index) != 0;
  if (lua_isinteger(state, index) != 0) return std::int64_t{lua_tointeger(state, index)};
  if (lua_type(state, index) == LUA_TNUMBER) return lua_tonumber(state, index);
  if (lua_type(state, index) == LUA_TSTRING) return checkText(state, index);
  if (lua_islightuserdata(state, index)) return NodeRef{checkNodeId(state, index)};
  if (const Vec3* vector = toVector(state, index)) return *vector;
  if (const Quat* rotation = toRotation(state, index)) return *rotation;
  raise(state, text("a {} cannot be passed to another script", luaL_typename(state, index)));
}

Value checkValue(lua_State* state, int index, const Property& property) {
  const auto read = [&]<class T>(const T& /*like*/) -> Value {
    if constexpr (std::is_same_v<T, bool>) {
      if (!lua_isboolean(state, index)) raiseExpected(state, index, "true or false");
      return lua_toboolean(state, index) != 0;
    } else if constexpr (std::is_same_v<T, int>) {
      int whole = 0;
      const lua_Integer number = lua_tointegerx(state, index, &whole);
      if (whole == 0 || !std::in_range<int>(number)) raiseExpected(state, index, "a whole number");
      return static_cast<int>(number);
    } else if constexpr (std::is_same_v<T, float>) {
      if (lua_type(state, index) != LUA_TNUMBER) raiseExpected(state, index, "a number");
      return static_cast<float>(lua_tonumber(state, index));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, AssetRef>) {
      return T{checkText(state, index)};
    } else if constexpr (std::is_same_v<T, NodeRef>) {
      return NodeRef{lua_isnil(state, index) ? 0 : checkNodeId(state, index)};
    } else if constexpr (std::is_same_v<T, Quat>) {
      return checkRotation(state, index);
    } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>) {
      return T(checkVector(state, index));
    } else {
      raise(state, text("scripts can only read {}", property.name));
    }
  };
  return std::visit(read, property.initial);
}

void eachField(lua_State* state, int index, const std::function<void(const std::string&)>& visit) {
  constexpr int kFieldCost = 20;
  if (lua_isnoneornil(state, index)) return;
  if (!lua_istable(state, index)) raiseExpected(state, index, "a table");
  for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) != LUA_TSTRING) raiseExpected(state, -2, "a name");
    Sandbox::of(state).spend(state, kFieldCost);
    visit(checkText(state, -2));
  }
}

void define(lua_State* state, std::initializer_list<luaL_Reg> functions) {
  for (const auto& [name, function] : functions) {
    lua_pushcfunction(state, function);
    lua_setfield(state, -2, name);
  }
}

}  // namespace hangar::lua
