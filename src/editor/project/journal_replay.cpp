#include "editor/project/journal_replay.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "editor/api/argument.hpp"
#include "editor/project/journal.hpp"
#include "editor/project/scene_files.hpp"
#include "scene/file/foreign.hpp"
#include "scene/file/node_json.hpp"
#include "scene/file/render_config_json.hpp"
#include "scene/file/scene_file.hpp"
#include "scene/file/value_json.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {
namespace {

constexpr std::size_t kSealLength = 9;  // Eight digits and a space.

std::size_t linesIn(std::string_view lines) {
  const auto whole = static_cast<std::size_t>(std::ranges::count(lines, '\n'));
  return lines.empty() || lines.ends_with('\n') ? whole : whole + 1;
}

/// The version in a journal's heading; 0 if the heading is damaged.
int versionOf(std::string_view heading) {
  constexpr int kHighestVersion = 99;
  for (int version = 1; version <= kHighestVersion; ++version) {
    if (heading == text("hangar-journal {}\n", version)) return version;
  }
  return 0;
}

/// The first line with its newline; empty if there is no complete line.
std::string_view firstLineOf(std::string_view lines) {
  const std::size_t end = lines.find('\n');
  return end == std::string_view::npos ? std::string_view() : lines.substr(0, end + 1);
}

/// Replays one record as a transaction, which checks each change and rolls back if one fails.
class RecordPlayer {
 public:
  RecordPlayer(Scene& scene, const NodeRegistry& types) : scene_(scene), types_(types) {}

  Result<> play(std::string_view record, Json& editorState) {
    Json changes = HANGAR_TRY(parseJson(record));
    if (!changes.is_array()) return fail(Fault::Damaged, "a record must be a list");
    for (Json& change : changes) HANGAR_TRY(apply(change));
    edit_.commit();
    if (editorPatch_.is_object()) editorState.merge_patch(editorPatch_);
    return {};
  }

 private:
  Result<> apply(Json& json) {
    const Argument change(json);
    if (json.contains("set")) return set(change);
    if (json.contains("remove")) return edit_.remove(HANGAR_TRY(change.at("remove").asId()));
    if (json.contains("move")) {
      return place(HANGAR_TRY(nodeOf(change.at("move")))->shared_from_this(), change);
    }
    if (json.contains("add")) {
      Json list = Json::array();
      list.push_back(std::move(json["add"]));
      return place(HANGAR_TRY(nodesFromJson(list, types_)).front(), change);
    }
    if (json.contains("render")) {
      return edit_.setRenderConfig(HANGAR_TRY(renderConfigFromJson(json["render"])));
    }
    if (json.contains("name")) {
      return edit_.apply(SceneNameEdit{HANGAR_TRY(change.at("name").as<std::string>())});
    }
    if (!json.contains("editor")) return fail(Fault::Unsupported, "a change of an unknown kind");
    editorPatch_ = std::move(json["editor"]);
    return {};
  }

  Result<Node*> nodeOf(const Argument& id) const {
    return editableNode(scene_, HANGAR_TRY(id.asId()));
  }

  Result<> set(const Argument& change) {
    const Node& node = *HANGAR_TRY(nodeOf(change.at("set")));
    const std::string name = HANGAR_TRY(change.at("property").as<std::string>());
    if (change.at("items").given()) return setItems(node, name, change.at("items"));
    const Json& value = change.at("value").json();
    if (const Result<const Property*> property = node.type().property(name)) {
      return edit_.set(node.id(), name, HANGAR_TRY(valueFromJson(value, **property)));
    }
    // A property from another version goes into `foreign`, as in a scene file, for an upgrade to
    // find.
    return edit_.set(node.id(), "foreign",
                     HANGAR_TRY(withForeign(node.as<SceneNode>()->foreign(), name, value)));
  }

  Result<> setItems(const Node& node, std::string_view name, const Argument& pairs) {
    const Property& property = *HANGAR_TRY(node.type().property(name));
    ItemsEdit::Items items;
    for (const Argument& pair : HANGAR_TRY(pairs.asList())) {
      const std::int64_t index =
          HANGAR_TRY(wholeFromJson(pair.at(0, "index").json(), 0, INT32_MAX, "index"));
      items[static_cast<std::size_t>(index)] =
          HANGAR_TRY(valueFromJson(pair.at(1, "item").json(), property.item, name));
    }
    return edit_.setItems(node.id(), name, std::move(items));
  }

  Result<> place(const NodePtr& node, const Argument& change) {
    const auto whole = [&change](std::string_view key) {
      return wholeFromJson(change.at(key).json(), 0, UINT32_MAX, key);
    };
    const auto parent = static_cast<NodeId>(HANGAR_TRY(whole("parent")));
    return edit_.place(node, parent, static_cast<std::size_t>(HANGAR_TRY(whole("index"))));
  }

  Scene& scene_;
  const NodeRegistry& types_;
  Selection selection_;
  History history_{scene_, selection_};
  Transaction edit_ = history_.begin("Replay");
  Json editorPatch_;
};

/// Replays `records`. Returns the unplayed rest, from the first damaged record on.
std::string_view playRecords(std::string_view records, Scene& scene, const NodeRegistry& types,
                             Json& editorState) {
  for (std::uint32_t checksum = 0;;) {
    const std::string_view line = firstLineOf(records);
    if (line.size() <= kSealLength) return records;
    const std::string_view record = line.substr(kSealLength, line.size() - kSealLength - 1);
    checksum = checksumOf(record, checksum);
    if (!line.starts_with(text("{:08x} ", checksum))) return records;
    if (!RecordPlayer(scene, types).play(record, editorState)) return records;
    records.remove_prefix(line.size());
  }
}

}  // namespace

Result<Replayed> replayJournal(std::string_view snapshot, std::string_view journal,
                               const NodeRegistry& types, assets::Library& library) {
  const std::string_view heading = firstLineOf(journal);
  const int version = versionOf(heading);
  if (version > 2) {
    return fail(Fault::Unsupported,
                "this scene was stored by a newer Hangar: its journal is version {}, and this one "
                "reads up to version 2",
                version);
  }
  Json state;
  // Each record has a checksum, so the records can be trusted even if the heading is damaged.
  std::string_view lost = journal.substr(heading.size());
  std::unique_ptr<Scene> scene =
      HANGAR_TRY(readScene(snapshot, types, library, state,
                           [&](Scene& read) { lost = playRecords(lost, read, types, state); }));

  const Result<NodeId> nextId = Argument(state).at("nextId").asId();
  if (nextId) scene->reserveIdsBelow(*nextId);
  adoptEditorState(*scene, state);
  return Replayed{std::move(scene), linesIn(lost)};
}

}  // namespace hangar
