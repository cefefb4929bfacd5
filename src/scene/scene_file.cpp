#include "scene/scene_file.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/limits.hpp"
#include "scene/foreign.hpp"
#include "scene/node_json.hpp"
#include "scene/render_config_json.hpp"
#include "scene/value_json.hpp"

namespace hangar {
namespace {

constexpr std::string_view kFormat = "hangar-scene";
constexpr int kVersion = 1;
constexpr std::array<std::string_view, 6> kKeys{"format", "version", "name",
                                                "nodes",  "render",  "editor"};
/// Leaves the counter a billion ids before it would pass what a 32-bit integer holds.
constexpr NodeId kLargestId = NodeId{1} << 30;

/// What the file had beside the scene, to be written again.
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
  const std::string utf8 = decodeText(bytesOf(file));
  if (utf8.find_first_not_of(" \t\n") == std::string::npos) {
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

Result<std::vector<NodePtr>> nodesOf(Json& file, const NodeRegistry& types) {
  const auto list = file.find("nodes");
  return list == file.end() ? std::vector<NodePtr>{} : nodesFromJson(*list, types);
}

void forEachNode(std::span<const NodePtr> nodes, const auto& visit) {
  for (const NodePtr& node : nodes) node->forEach(visit);
}

/// Numbers the nodes from 1, and has `config` follow. Gives the next id.
NodeId renumber(std::span<const NodePtr> nodes, RenderConfig& config) {
  std::unordered_map<NodeId, NodeId> renamed{{0, 0}};
  NodeId next = 1;
  forEachNode(nodes, [&](Node& node) {
    renamed.try_emplace(node.id(), next);
    node.setId(next++);
  });
  for (TargetConfig& target : config.targets) target.camera = renamed[target.camera];
  for (ViewportConfig& viewport : config.viewports) viewport.camera = renamed[viewport.camera];
  for (PipelineConfig& pipeline : config.pipelines) pipeline.subtree = renamed[pipeline.subtree];
  return next;
}

/// The first id that is above all of the file's, from which missing and repeated ones are filled.
NodeId settleIds(std::span<const NodePtr> nodes, RenderConfig& config, const Json& editor) {
  NodeId largest = 0;
  forEachNode(nodes, [&](const Node& node) { largest = std::max(largest, node.id()); });
  if (largest > kLargestId) return renumber(nodes, config);
  // The counter is no part of the scene, so one that makes no sense is done without.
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
  members.emplace_back("nodes", nodesToJson(scene.root().children(), Ids::Keep));
  members.emplace_back("render", renderConfigToJson(scene.renderConfig()));
  if (remainder != nullptr) unpackForeign(remainder->topLevel, members);
  members.emplace_back("editor", editorToJson(scene, editor, remainder));
  return layOutJson(objectOf(std::move(members)));
}

Result<std::unique_ptr<Scene>> readScene(std::string_view file, const NodeRegistry& types,
                                         assets::Library& library, Json& editor) {
  Json json = HANGAR_TRY(parseFile(file));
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
  json = nullptr;  // Makes room for the scene.
  scene->reserveIdsBelow(settleIds(nodes, config, state));
  HANGAR_TRY(scene->setRenderConfig(std::move(config)));
  for (const NodePtr& node : nodes) scene->root().add(node);
  editor = std::move(state);
  return scene;
}

std::string writeNodes(std::span<const NodePtr> nodes) {
  JsonMembers members = heading();
  members.emplace_back("nodes", nodesToJson(nodes, Ids::Drop));
  return layOutJson(objectOf(std::move(members)));
}

Result<std::vector<NodePtr>> readNodes(std::string_view clipboard, const NodeRegistry& types) {
  Json json = HANGAR_TRY(parseFile(clipboard));
  std::vector<NodePtr> nodes = HANGAR_TRY(nodesOf(json, types));
  forEachNode(nodes, [](Node& node) { node.setId(0); });
  return nodes;
}

}  // namespace hangar
