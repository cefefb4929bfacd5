#include "editor/prefabs/saving.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "assets/types/prefab.hpp"
#include "core/limits.hpp"
#include "editor/prefabs/overrides.hpp"
#include "editor/project/scene_list.hpp"
#include "project/content.hpp"
#include "scene/file/prefab_file.hpp"
#include "scene/file/scene_file.hpp"

namespace hangar {
namespace {

struct Revision {
  Blueprints before;
  Blueprints after;
};

/// Keyed by `assets::keyOf` of each prefab's ref.
using Revisions = std::map<std::string, Revision>;

int newKey() {
  const std::size_t hash = std::hash<std::string>{}(project::newId());
  return static_cast<int>(hash % 0x7FFF'FFFE) + 1;
}

bool holds(const Node& top, std::string_view ref) {
  bool found = false;
  top.forEach([&](const Node& node) {
    found = found || (&node != &top && node.as<Prefab>() != nullptr &&
                      assets::keyOf(node.as<Prefab>()->asset()) == assets::keyOf(ref));
  });
  return found;
}

/// The depth to which prefab instances are nested, from `top` down.
std::size_t nestingOf(const Node& top) {
  std::size_t below = 0;
  for (const NodePtr& child : top.children()) below = std::max(below, nestingOf(*child));
  return below + (top.as<Prefab>() != nullptr ? 1 : 0);
}

/// Applies `revisions` to the scene's instances. Outer instances go first, since their nodes also
/// carry the inner prefabs' keys.
Result<> follow(Transaction& edit, const Revisions& revisions, const Prefab* except = nullptr) {
  std::vector<NodeId> instances;
  for (const Prefab* instance : edit.scene().tree().listed<Prefab>())
    instances.push_back(instance->id());
  for (const NodeId id : instances) {
    const Prefab* instance =
        edit.scene().node(id) != nullptr ? edit.scene().node(id)->as<Prefab>() : nullptr;
    if (instance == nullptr || instance == except) continue;
    if (const auto found = revisions.find(assets::keyOf(instance->asset()));
        found != revisions.end())
      HANGAR_TRY(followPrefab(edit, *instance, found->second.before, found->second.after));
  }
  return {};
}

/// Gives a key to each node that is new to the prefab, and returns the text of the prefab's file.
Result<std::string> textOf(Editor& editor, Transaction& edit, const Prefab& instance,
                           const Blueprints& before) {
  const Pairing pairing(instance, {&before});
  std::map<NodeId, ValueList> keysInFile;
  Result<> outcome;
  instance.forEach([&](const Node& node) {
    if (&node == &instance || node.as<SceneNode>() == nullptr || !outcome) return;
    std::vector<int> keys = node.as<SceneNode>()->keys();
    int own = pairing.keyOf(node);
    if (own == 0) {
      // A duplicated node still has its original's key. Drop that key, but keep those of the
      // enclosing prefabs.
      const auto copied =
          std::ranges::find_if(keys, [&](int key) { return before.withKey(key) != nullptr; });
      if (copied != keys.end()) keys.erase(keys.begin(), copied + 1);
      keys.insert(keys.begin(), own = newKey());
      outcome = edit.set(node.id(), "keys", ValueList{{keys.begin(), keys.end()}});
    }
    keysInFile[node.id()] = {{std::ranges::find(keys, own), keys.end()}};
  });
  HANGAR_TRY(outcome);

  // Treat the nodes as copies, so that they claim nothing that must be unique in a mission.
  assets::Library none(editor.engine().host().files());
  Scene scratch("", none);
  std::vector<Node*> copies;
  for (const NodePtr& child : instance.children()) scratch.root().add(clone(*child));
  scratch.root().forEach([&](Node& node) {
    if (keysInFile.contains(node.id()) && node.set("keys", keysInFile[node.id()]))
      copies.push_back(&node);
  });
  Transaction copying = Document::of(scratch).history().begin("");
  HANGAR_TRY(editor.feature().copied(copying, copies));
  std::vector<NodePtr> tops;
  for (const NodePtr& child : scratch.root().children()) tops.push_back(clone(*child));
  return writeNodes(tops);
}

/// Writes the prefab's file. Returns false if the file already has that text.
Result<bool> store(Editor& editor, Transaction& edit, const std::string& ref,
                   const std::string& words, Blueprints before, Revisions& revisions) {
  const assets::OwnFiles& files = editor.engine().library().ownFiles();
  const std::string key = assets::keyOf(ref);
  assets::OwnFile file = files.contains(key) ? files.at(key) : assets::OwnFile{ref, nullptr};
  const Bytes bytes = bytesOf(words);
  const project::SharedContent content = project::contentOf(Buffer(bytes.begin(), bytes.end()));
  if (file.content && file.content->hash == content->hash) return false;
  file.content = content;
  HANGAR_TRY(edit.apply(FilesEdit{{{key, file}}}));
  revisions[key] = {std::move(before), HANGAR_TRY(blueprintsOf(editor, ref))};
  return true;
}

/// Updates the prefabs that contain the changed one. Inner prefabs go first, so that each outer
/// prefab sees up-to-date contents.
Result<> followInPrefabs(Editor& editor, Transaction& edit, const std::string& changed,
                         Revisions& revisions) {
  assets::Library none(editor.engine().host().files());
  std::vector<std::pair<std::unique_ptr<Scene>, Prefab*>> holders;
  for (const assets::Listed& file :
       std::vector(editor.engine().library().list(assets::Kind::Prefab))) {
    const auto nodes = readPrefab(editor.engine().library(), file.ref, editor.engine().nodeTypes());
    const auto instance = make<Prefab>("");
    for (const NodePtr& node : nodes.value_or(std::vector<NodePtr>{})) instance->add(node);
    if (!holds(*instance, changed) || revisions.contains(assets::keyOf(file.ref))) continue;
    HANGAR_TRY(instance->set("asset", file.ref));
    instance->setId(limits::kSceneNodes + 1);
    holders.emplace_back(std::make_unique<Scene>("", none), instance.get())
        .first->root()
        .add(instance);
  }
  std::ranges::stable_sort(holders, {},
                           [](const auto& holder) { return nestingOf(*holder.second); });
  for (const auto& [scene, instance] : holders) {
    Transaction own = Document::of(*scene).history().begin("");
    HANGAR_TRY(follow(own, revisions));
    Blueprints before = HANGAR_TRY(blueprintsOf(editor, instance->asset()));
    const std::string words = HANGAR_TRY(textOf(editor, own, *instance, before));
    std::ignore =
        HANGAR_TRY(store(editor, edit, instance->asset(), words, std::move(before), revisions));
  }
  return {};
}

Result<> followInScenes(Editor& editor, Transaction& edit, const Revisions& revisions) {
  OpenProject& open = editor.project();
  for (const project::SceneRecord& record : std::vector(open.project()->scenes)) {
    const auto hasInstances = [](std::string_view words) { return words.contains("\"Prefab\""); };
    if (record.id == open.project()->open ||
        (!hasInstances(*record.snapshot) && !hasInstances(record.journal)))
      continue;
    Result<> outcome;
    bool changes = false;
    // An unreadable scene is left unchanged, so its instances end up with more overrides.
    Result<project::SceneRecord> followed = rewritten(editor, record, [&](Scene& scene) {
      Transaction own = Document::of(scene).history().begin("");
      outcome = follow(own, revisions).and_then([&] { return editor.feature().complete(own); });
      changes = !own.edits().empty();
      own.commit();
    });
    HANGAR_TRY(outcome);
    if (followed && changes)
      HANGAR_TRY(edit.apply(SceneEdit{&open, record.id, *std::move(followed)}));
  }
  return {};
}

}  // namespace

Result<Blueprints> blueprintsOf(Editor& editor, std::string_view ref) {
  return Blueprints(
      HANGAR_TRY(readPrefab(editor.engine().library(), ref, editor.engine().nodeTypes())));
}

Result<> savePrefab(Editor& editor, Transaction& edit, const Prefab& instance) {
  const std::string& ref = instance.asset();
  if (assets::mountOf(ref) != assets::kProjectMount ||
      assets::extensionOf(ref) != assets::kPrefabExtension)
    return fail(Fault::BadRequest, "\"{}\" names no prefab of the project", instance.name());
  if (holds(instance, ref))
    return fail(Fault::BadRequest, "{} cannot hold itself", assets::leafOf(ref));
  Blueprints before;
  if (editor.engine().library().find(ref)) before = HANGAR_TRY(blueprintsOf(editor, ref));
  const std::string words = HANGAR_TRY(textOf(editor, edit, instance, before));
  Revisions revisions;
  if (!HANGAR_TRY(store(editor, edit, ref, words, std::move(before), revisions))) return {};
  HANGAR_TRY(followInPrefabs(editor, edit, ref, revisions));
  HANGAR_TRY(followInScenes(editor, edit, revisions));
  return follow(edit, revisions, &instance);
}

}  // namespace hangar
