#include "scene/nodes/unknown.hpp"

#include <nlohmann/json.hpp>

#include "node/node_type.hpp"
#include "scene/file/foreign.hpp"

namespace hangar {

const NodeType& Unknown::nodeType() {
  static const NodeType kType = NodeType::of<Unknown>({
      .name = "Unknown",
      .icon = "triangle-alert",
      .help = "A type that this version of Hangar does not have. Saving keeps all of it.",
      .base = &Spatial::nodeType(),
  });
  return kType;
}

std::string Unknown::typeName() const {
  JsonMembers members;
  unpackForeign(foreign(), members);
  for (const auto& [key, value] : members) {
    if (key == "type" && value.is_string()) return value.get<std::string>();
  }
  return std::string(type().name);
}

}  // namespace hangar
