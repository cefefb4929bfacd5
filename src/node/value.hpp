#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/math.hpp"
#include "core/shared_bytes.hpp"

namespace hangar {

/// Survives saving, undo and copying a scene. 0 is a scene's root, and a node not yet in one.
using NodeId = std::uint32_t;

/// Another node of the same scene; 0 is none. It outlives a node that is deleted, so undo, or
/// pasting what was cut, makes it good again.
struct NodeRef {
  NodeId id = 0;

  bool operator==(const NodeRef&) const = default;
};

/// An asset by its ref; empty is none.
struct AssetRef {
  std::string ref{};

  bool operator==(const AssetRef&) const = default;
};

struct ValueList;

/// What a property can hold.
using Value = std::variant<bool, int, float, std::string, Vec2, Vec3, Quat, Mat3, NodeRef, AssetRef,
                           SharedBytes, ValueList>;

/// Its items are all of one type.
struct ValueList {
  std::vector<Value> items;

  bool operator==(const ValueList& other) const;
};

/// The bytes that `value` holds outside itself.
std::size_t heldBytesOf(const Value& value);

}  // namespace hangar
