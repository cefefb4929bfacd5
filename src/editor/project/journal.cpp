#include "editor/project/journal.hpp"

#include <set>

#include <libdeflate.h>
#include <nlohmann/json.hpp>

#include "assets/library.hpp"
#include "editor/project/scene_files.hpp"
#include "project/fields.hpp"
#include "scene/asset_refs.hpp"
#include "scene/file/node_json.hpp"
#include "scene/file/render_config_json.hpp"
#include "scene/file/value_json.hpp"

namespace hangar {
namespace {

/// Call this right after `edit` is toggled, since a later edit of the same step may change the
/// subtree.
Json changeOf(const PlaceEdit& edit) {
  const Node& node = *edit.node;
  if (node.parent() == nullptr) return {{"remove", node.id()}};
  JsonMembers members;
  if (edit.other) {
    members.emplace_back("move", node.id());
  } else {
    members.emplace_back("add", std::move(nodesToJson({&edit.node, 1}).front()));
  }
  members.emplace_back("parent", node.parent()->id());
  members.emplace_back("index", node.indexInParent());
  return objectOf(std::move(members));
}

void noteItems(const ItemsEdit& edit, const Scene& scene, Json& changes) {
  const Node* node = scene.node(edit.node);
  if (node == nullptr) return;
  Json items = Json::array();
  for (const auto& [index, item] : edit.presentIn(*node))
    items.push_back(Json::array({index, toJson(item)}));
  changes.push_back(
      {{"set", edit.node}, {"property", edit.property->name}, {"items", std::move(items)}});
}

void noteProperties(const History::Step& step, const Scene& scene, Json& changes) {
  for (const Edit& edit : step.edits) {
    if (const auto* items = std::get_if<ItemsEdit>(&edit)) noteItems(*items, scene, changes);
    const auto* set = std::get_if<PropertyEdit>(&edit);
    const Node* node = set != nullptr ? scene.node(set->node) : nullptr;
    if (node == nullptr) continue;
    changes.push_back({{"set", set->node},
                       {"property", set->property->name},
                       {"value", toJson(node->get(*set->property))}});
  }
}

/// A JSON merge patch (RFC 7396) with whatever in `news` differs from `known`. Both are objects.
Json patchOf(const Json& news, const Json& known) {
  JsonMembers patch;
  for (const auto& [key, value] : news.get_ref<const Json::object_t&>()) {
    const auto old = known.find(key);
    if (old != known.end() && old->is_object() && value.is_object()) {
      if (Json inner = patchOf(value, *old); !inner.empty()) patch.emplace_back(key, inner);
    } else if (old == known.end() || *old != value) {
      patch.emplace_back(key, value);
    }
  }
  return objectOf(std::move(patch));
}

Json withCounter(Json editorState, const Scene& scene) {
  editorState["nextId"] = scene.nextId();
  return editorState;
}

}  // namespace

/// The scene's state according to the records written so far.
struct Journal::State {
  std::string name;
  RenderConfig config;
  Json editor;
  /// The library's revision when `editor` was last fully updated. Empty if a new ref has appeared
  /// since.
  std::optional<std::uint64_t> assetRevision;
  std::set<std::string> refs{};
  std::uint32_t checksum = 0;
  Json placeChanges = Json::array();  ///< The place changes of the current undo step.
};

Journal::Journal(Scene& scene, Append append)
    : scene_(scene),
      append_(std::move(append)),
      state_(std::make_unique<State>(scene.name(), scene.renderConfig(),
                                     withCounter(editorStateOf(scene), scene),
                                     scene.library().revision())) {
  const auto noteRef = [this](const Node& node, const Property& property) {
    if (!holdsAssets(property)) return;
    for (Value value = node.get(property); const Value& item : itemsOf(value)) {
      if (state_->refs.insert(std::get<AssetRef>(item).ref).second) state_->assetRevision.reset();
    }
  };
  scene.tree().changed.connect(receiver_, noteRef);
  scene.tree().entered.connect(receiver_, [noteRef](const Node& node) {
    for (const Property& property : node.type().properties) noteRef(node, property);
  });

  History& history = Document::of(scene).history();
  history.placed.connect(
      receiver_, [this](const PlaceEdit& edit) { state_->placeChanges.push_back(changeOf(edit)); });
  history.cancelled.connect(receiver_, [this] { state_->placeChanges.clear(); });
}

Journal::~Journal() = default;

void Journal::record(const History::Step& step) {
  Json changes = std::exchange(state_->placeChanges, Json::array());
  noteProperties(step, scene_, changes);
  noteSettings(changes);
  write(changes);
}

std::size_t Journal::growthBy(const History::Step& step) const {
  Json changes = Json::array();
  noteProperties(step, scene_, changes);
  if (scene_.name() != state_->name) changes.push_back(scene_.name());
  if (scene_.renderConfig() != state_->config)
    changes.push_back(renderConfigToJson(scene_.renderConfig()));
  std::size_t growth = 0;
  for (const Json* list : {&changes, &state_->placeChanges}) {
    for (const Json& change : *list) {
      if (!change.contains("remove")) growth += project::lineOf(change).size();
    }
  }
  return growth;
}

bool Journal::catchUp() {
  Json changes = Json::array();
  const bool settled = !Document::of(scene_).history().inTransaction();
  if (settled) noteSettings(changes);
  // The asset-dependent state needs a walk of the scene, so compute it only when it is stale.
  const assets::Library& library = scene_.library();
  const bool measure = settled && !library.busy() && state_->assetRevision != library.revision();
  if (measure) state_->assetRevision = library.revision();
  const Json editor = withCounter(measure ? editorStateOf(scene_) : viewStateOf(scene_), scene_);
  if (const Json patch = patchOf(editor, state_->editor); !patch.empty()) {
    state_->editor.merge_patch(patch);
    changes.push_back({{"editor", patch}});
  }
  write(changes);
  return !changes.empty();
}

void Journal::noteSettings(Json& changes) {
  if (scene_.name() != state_->name) {
    state_->name = scene_.name();
    changes.push_back({{"name", state_->name}});
  }
  if (scene_.renderConfig() != state_->config) {
    state_->config = scene_.renderConfig();
    changes.push_back({{"render", renderConfigToJson(state_->config)}});
  }
}

void Journal::write(const Json& changes) {
  if (changes.empty()) return;
  const std::string record = project::lineOf(changes);
  state_->checksum = checksumOf(record, state_->checksum);
  append_(text("{:08x} {}\n", state_->checksum, record));
}

std::uint32_t checksumOf(std::string_view record, std::uint32_t previous) {
  return libdeflate_crc32(previous, record.data(), record.size());
}

}  // namespace hangar
