#include "scene/file/node_json.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "scene/file/foreign.hpp"
#include "scene/file/value_json.hpp"
#include "scene/nodes/unknown.hpp"

namespace hangar {
namespace {

/// The property that holds unrecognised keys. They are written back under their own names, so
/// "foreign" is never a key itself.
constexpr std::string_view kForeignRow = "foreign";

Json nodeToJson(const Node& node) {
  const auto* unknown = node.as<Unknown>();
  JsonMembers members;
  members.emplace_back("type",
                       unknown != nullptr ? unknown->typeName() : std::string(node.type().name));
  members.emplace_back("id", node.id());
  for (const Property& property : node.type().properties) {
    if (property.name == kForeignRow) continue;
    const Value value = node.get(property);
    if (!property.isInitial(value)) members.emplace_back(property.name, toJson(value));
  }
  if (const auto* known = node.as<SceneNode>()) unpackForeign(known->foreign(), members);
  if (!node.children().empty()) members.emplace_back("children", nodesToJson(node.children()));
  return objectOf(std::move(members));
}

Result<> checkLimits(const Json& list, std::size_t depth, std::size_t& count) {
  if (!list.is_array() || list.empty()) return {};
  if (depth > limits::kTreeDepth) {
    return fail(Fault::OverLimit, "a scene can be at most {} deep",
                counted(limits::kTreeDepth, "level"));
  }
  count += list.size();
  if (count > limits::kSceneNodes) {
    return fail(Fault::OverLimit, "a scene can hold at most {}",
                counted(limits::kSceneNodes, "node"));
  }
  for (const Json& node : list) {
    const auto children = node.find("children");
    if (children != node.end()) HANGAR_TRY(checkLimits(*children, depth + 1, count));
  }
  return {};
}

class NodeReader {
 public:
  explicit NodeReader(const NodeRegistry& types) : types_(types) {}

  Result<std::vector<NodePtr>> readList(Json& list) {
    std::vector<NodePtr> nodes;
    nodes.reserve(list.size());
    for (Json& json : list) {
      path_.push_back(nodes.size());
      nodes.push_back(HANGAR_TRY(readNode(json)));
      path_.pop_back();
    }
    return nodes;
  }

 private:
  Result<NodePtr> readNode(Json& json) {
    if (!json.is_object()) return refuse(json, "", tr("a node must be an object"));
    const auto typeName = json.find("type");
    if (typeName == json.end() || !typeName->is_string()) {
      return refuse(json, "type", tr("a node needs a type, such as \"Group\""));
    }
    NodePtr node = typeNamed(typeName->get_ref<const std::string&>()).create();
    HANGAR_TRY(readMembers(json, *node));

    if (const auto children = json.find("children"); children != json.end()) {
      if (!children->is_array()) return refuse(json, "children", tr("children must be a list"));
      const std::vector<NodePtr> below = HANGAR_TRY(readList(*children));
      for (const NodePtr& child : below) node->add(child);
    }
    return node;
  }

  Result<> readMembers(Json& json, Node& node) const {
    JsonMembers foreign;
    for (auto& [key, value] : json.get_ref<Json::object_t&>()) {
      const Result<bool> understood = readMember(key, value, node);
      if (!understood) return refuse(json, key, understood.error().cause);
      if (!*understood) foreign.emplace_back(key, std::move(value));
    }
    Result<std::string> packed = packForeign(std::move(foreign));
    if (!packed) return refuse(json, "", packed.error().cause, packed.error().fault);
    if (auto* keeper = node.as<SceneNode>()) keeper->setForeign(std::move(*packed));
    return {};
  }

  /// Applies one JSON member to `node`. Returns false if it must be kept as a foreign key instead.
  static Result<bool> readMember(std::string_view key, const Json& json, Node& node) {
    const bool standsIn = &node.type() == &Unknown::nodeType();
    if (key == "children") return true;
    if (key == "type") return !standsIn;
    if (key == "id") {
      const std::int64_t id = HANGAR_TRY(wholeFromJson(json, 0, UINT32_MAX, key));
      node.setId(static_cast<NodeId>(id));
      return true;
    }
    const std::vector<Property>& table = node.type().properties;
    const auto property = std::ranges::find(table, key, &Property::name);
    if (property == table.end() || key == kForeignRow) return false;

    const Result<Value> value = valueFromJson(json, *property);
    // Keep the key as foreign: the unknown type may give it another meaning or another default.
    if (standsIn && (!value || property->isInitial(*value))) return false;
    if (!value) return std::unexpected(value.error());
    HANGAR_TRY(node.set(*property, *value));
    return true;
  }

  const NodeType& typeNamed(std::string_view name) const {
    const auto found = std::ranges::find(types_.types(), name, &NodeType::name);
    return found != types_.types().end() ? **found : Unknown::nodeType();
  }

  std::unexpected<Error> refuse(const Json& node, std::string_view key, std::string cause,
                                Fault fault = Fault::Damaged) const {
    std::string place;
    for (const std::size_t index : path_) {
      place += text("{}[{}]", place.empty() ? "nodes" : ".children", index);
    }
    if (!key.empty()) place += text(".{}", key);
    if (const auto name = node.find("name"); name != node.end() && name->is_string()) {
      place += text(" ({})", excerptOf(name->get_ref<const std::string&>()));
    }
    return std::unexpected(Error{fault, std::move(cause), std::move(place)});
  }

  const NodeRegistry& types_;
  std::vector<std::size_t> path_;
};

}  // namespace

Json nodesToJson(std::span<const NodePtr> nodes) {
  Json::array_t list;
  list.reserve(nodes.size());
  for (const NodePtr& node : nodes) list.push_back(nodeToJson(*node));
  return list;
}

Result<std::vector<NodePtr>> nodesFromJson(Json& list, const NodeRegistry& types) {
  if (!list.is_array())
    return std::unexpected(Error{Fault::Damaged, tr("it must be a list"), "nodes"});
  std::size_t count = 0;
  HANGAR_TRY(checkLimits(list, 1, count));
  return NodeReader(types).readList(list);
}

}  // namespace hangar
