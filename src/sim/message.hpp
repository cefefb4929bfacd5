#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "node/node.hpp"

namespace hangar {

/// What can pass from one script to another, which share no memory.
using Datum =
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Vec3, Quat, NodeRef>;

/// An event as scripts see it.
struct Message : Event {
  using Fields = std::vector<std::pair<std::string, Datum>>;

  Message(std::string called, NodeId to, Fields held = {})
      : name(std::move(called)), target(to), fields(std::move(held)) {}

  std::string name;
  NodeId target;
  Fields fields;
};

}  // namespace hangar
