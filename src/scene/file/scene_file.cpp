#include "scene/file/scene_file.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/limits.hpp"
#include "scene/file/foreign.hpp"
#include "scene/file/node_json.hpp"
#include "scene/file/render_config_json.hpp"
#include "scene/file/value_json.hpp"
#include "scene/ids.hpp"

namespace hangar {
namespace {

constexpr std::string_view kFormat = "hangar-scene";
constexpr int kVersion = 2;
constexpr std::array<std::string_view, 6> kKeys{"format", "version", "name",
                                                "nodes",  "render",  "editor"};
/// Leaves a billion ids free before the counter would overflow a 32-bit integer.
constexpr NodeId kLargestId = NodeId{1} << 30;

/// The parts of the file that are not the scene, kept to be written back on saving.
struct Remainder final : SceneExtension {
  std::string topLevel;
  std::string editor;

  std::unique_ptr<SceneExtension> copy() const override {
    return std::make_unique<Remainder>(*this);
  }
};

JsonMembers heading() {
  JsonMembers members;
  members.emplace_back("format", kFormat);
  members.emplace_back("version", kVersion);
  return members;
}

Result<Json> parseFile(std::string_view file) {
  if (file.size() > limits::kSceneTextBytes) {
    return fail(Fault::OverLimit, "a scene's text can be at most {} MiB",
                limits::kSceneTextBytes / limits::kMebibyte);
  }
  const std::string utf8 = HANGAR_TRY(unicodeText(bytesOf(file)));
  if (utf8.find_first_not_of(" \t\r\n") == std::string::npos) {
    return fail(Fault::CutOff, "there is no text in it");
  }
  Json json = HANGAR_TRY(parseJson(utf8));
  const auto format = json.find("format");
  if (format == json.end() || *format != kFormat) {
    return fail(Fault::Unsupported, R"(this is not a Hangar scene: it lacks "format": "{}")",
                kFormat);
  }
  if (const auto version = json.find("version"); version != json.end()) {
    const std::int64_t number = HANGAR_TRY(wholeFromJson(*version, 1, UINT32_MAX, "version"));
    if (number > kVersion) {
      return fail(Fault::Unsupported,
                  "this scene is from a newer Hangar: its format is version {}, and this one reads "
                  "up to version {}",
                  number, kVersion);
    }
  }
  return json;
}

/// `file` has passed `parseFile`.
int versionOf(const Json& file) { return file.value("version", 1); }

void upgrade(Node& root, int version, const NodeRegistry& types) {
  for (const NodeType* type : types.types()) {
    if (version < kVersion && type->upgrade != nullptr) type->upgrade(root, version);
  }
}

Result<std::vector<NodePtr>> nodesOf(Json& file, const NodeRegistry& types,
                                     const char* key = "nodes") {
  const auto list = file.find(key);
  return list == file.end() ? std::vector<NodePtr>{} : nodesFromJson(*list, types);
}

void forEachNode(std::span<const NodePtr> nodes, const auto& visit) {
  for (const NodePtr& node : nodes) node->forEach(visit);
}

/// Renumbers the nodes from 1, and returns the next free id.
NodeId renumber(std::span<const NodePtr> nodes, RenderConfig* config) {
  NodeId next = 1;
  remapIds(nodes, {.idFor = [&next](const Node&) { return next++; },
                   .elsewhere = [](NodeId) { return NodeId{0}; },
                   .config = config});
  return next;
}

/// Renumbers and upgrades nodes that are read without a scene. Their ids may be missing or
/// repeated.
void renumberAndUpgrade(std::span<const NodePtr> nodes, int version, const NodeRegistry& types) {
  renumber(nodes, nullptr);
  const NodePtr root = make<Node>();
  for (const NodePtr& node : nodes) root->add(node);
  upgrade(*root, version, types);
}

/// Returns the next free id, above all of the file's. Missing and repeated ids are replaced from
/// there on.
NodeId prepareIds(std::span<const NodePtr> nodes, RenderConfig& config, const Json& editor) {
  NodeId largest = 0;
  forEachNode(nodes, [&](const Node& node) { largest = std::max(largest, node.id()); });
  if (largest > kLargestId) return renumber(nodes, &config);
  // The stored counter is only editor state, so an invalid one is ignored.
  const auto counter = editor.find("nextId");
  if (counter == editor.end()) return largest + 1;
  const std::int64_t stored = wholeFromJson(*counter, 1, kLargestId, "nextId").value_or(1);
  return std::max(largest + 1, static_cast<NodeId>(stored));
}

Result<> keepRemainder(Json& file, const Json& editor, Remainder& remainder) {
  JsonMembers foreign;
  for (auto& [key, value] : file.get_ref<Json::object_t&>()) {
    if (!std::ranges::contains(kKeys, key)) foreign.emplace_back(key, std::move(value));
  }
  remainder.topLevel = HANGAR_TRY(packForeign(std::move(foreign)));
  const auto& members = editor.get_ref<const Json::object_t&>();
  remainder.editor = HANGAR_TRY(packForeign({members.begin(), members.end()}));
  return {};
}

/// Each copied node's parent and index. Empty unless the clipping has a valid pair for every node.
std::vector<Place> placesOf(const Json& clipping, std::size_t count) {
  std::vector<Place> places;
  const auto list = clipping.find("places");
  if (list == clipping.end() || !list->is_array() || list->size() != 2 * count) return {};
  for (std::size_t at = 0; at < list->size(); at += 2) {
    const auto parent = wholeFromJson((*list)[at], 0, UINT32_MAX, "parent");
    const auto index = wholeFromJson((*list)[at + 1], 0, UINT32_MAX, "index");
    if (!parent || !index) return {};
    places.push_back({static_cast<NodeId>(*parent), static_cast<std::size_t>(*index)});
  }
  return places;
}

Json editorToJson(const Scene& scene, const Json& editor, const Remainder* remainder) {
  JsonMembers members;
  members.emplace_back("nextId", scene.nextId());
  if (editor.is_object()) {
    for (const auto& [key, value] : editor.get_ref<const Json::object_t&>()) {
      if (key != "nextId") members.emplace_back(key, value);
    }
  }
  if (remainder != nullptr) unpackForeign(remainder->editor, members);
  return objectOf(std::move(members));
}

}  // namespace

std::string writeScene(const Scene& scene, const Json& editor) {
  const Remainder* const remainder = scene.findExtension<Remainder>();
  JsonMembers members = heading();
  members.emplace_back("name", scene.name());
  members.emplace_back("nodes", nodesToJson(scene.root().children()));
  members.emplace_back("render", renderConfigToJson(scene.renderConfig()));
  if (remainder != nullptr) unpackForeign(remainder->topLevel, members);
  members.emplace_back("editor", editorToJson(scene, editor, remainder));
  return layOutJson(objectOf(std::move(members)));
}

Result<std::unique_ptr<Scene>> readScene(std::string_view file, const NodeRegistry& types,
                                         assets::Library& library, Json& editor,
                                         const std::function<void(Scene&)>& amend) {
  Json json = HANGAR_TRY(parseFile(file));
  const int version = versionOf(json);
  const auto take = [&json](const char* key, Json otherwise) {
    const auto found = json.find(key);
    return std::move(found != json.end() ? *found : otherwise);
  };
  const Json name = take("name", "Untitled");
  if (!name.is_string()) return fail(Fault::Damaged, "the scene's name must be a string");
  Json state = take("editor", Json::object());
  if (!state.is_object()) return fail(Fault::Damaged, "editor must be an object");
  RenderConfig config = RenderConfig::standard();
  if (json.contains("render")) config = HANGAR_TRY(renderConfigFromJson(json["render"]));
  const std::vector<NodePtr> nodes = HANGAR_TRY(nodesOf(json, types));

  auto scene = std::make_unique<Scene>(name.get<std::string>(), library);
  HANGAR_TRY(keepRemainder(json, state, scene->extension<Remainder>()));
  json = nullptr;  // Free the JSON's memory before the scene is built.
  scene->reserveIdsBelow(prepareIds(nodes, config, state));
  HANGAR_TRY(scene->setRenderConfig(std::move(config)));
  for (const NodePtr& node : nodes) scene->root().add(node);
  editor = std::move(state);
  if (amend) amend(*scene);
  upgrade(scene->root(), version, types);
  return scene;
}

std::string writeNodes(std::span<const NodePtr> nodes) {
  renumber(nodes, nullptr);
  JsonMembers members = heading();
  members.emplace_back("nodes", nodesToJson(nodes));
  return layOutJson(objectOf(std::move(members)));
}

Result<std::vector<NodePtr>> readNodes(std::string_view file, const NodeRegistry& types) {
  Json json = HANGAR_TRY(parseFile(file));
  std::vector<NodePtr> nodes = HANGAR_TRY(nodesOf(json, types));
  renumberAndUpgrade(nodes, versionOf(json), types);
  return nodes;
}

std::string writeClipping(const Clipping& clipping) {
  Json places = Json::array();
  for (const Place& place : clipping.places) {
    places.push_back(place.parent);
    places.push_back(place.index);
  }
  JsonMembers members = heading();
  members.emplace_back("nodes", nodesToJson(clipping.nodes));
  members.emplace_back("source", clipping.source);
  members.emplace_back("places", std::move(places));
  members.emplace_back("named", nodesToJson(clipping.named));
  return layOutJson(objectOf(std::move(members)));
}

Result<Clipping> readClipping(std::string_view clipboard, const NodeRegistry& types) {
  Json json = HANGAR_TRY(parseFile(clipboard));
  Clipping clipping{.nodes = HANGAR_TRY(nodesOf(json, types))};
  clipping.places = placesOf(json, clipping.nodes.size());
  if (!clipping.places.empty() && json["source"].is_string()) {
    clipping.source = json["source"].get<std::string>();
    clipping.named = HANGAR_TRY(nodesOf(json, types, "named"));
    return clipping;
  }
  renumberAndUpgrade(clipping.nodes, versionOf(json), types);
  return clipping;
}

}  // namespace hangar
