#include "editor/assets/missing_files.hpp"

#include <map>
#include <set>

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "assets/uses.hpp"
#include "scene/asset_refs.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {
namespace {

bool takesLightmaps(const Node& node) {
  const auto* drawn = node.as<Drawn>();
  const assets::Model* model = drawn != nullptr ? assets::valueOf(drawn->item()->asset) : nullptr;
  return model != nullptr && !model->lightmaps.empty();
}

/// The missing project files that the scene's nodes refer to, including their models' textures and
/// buffers.
std::set<std::string> ownFilesLackedBy(const Scene& scene) {
  std::set<std::string> used;
  scene.root().forEach([&](const Node& node) {
    for (UsedAsset& asset : assetRefsOf(node)) {
      if (assets::mountOf(asset.ref) == assets::kProjectMount) used.insert(std::move(asset.ref));
    }
  });
  if (used.empty()) return used;
  std::set<std::string> lacking =
      scene.library().usesOf(std::vector(used.begin(), used.end())).lacking;
  for (const std::string& ref : used) {
    if (!scene.library().find(ref)) lacking.insert(ref);
  }
  return lacking;
}

}  // namespace

std::string archiveServing(const assets::Library& library, std::string_view ref,
                           std::string_view name) {
  for (std::string_view folder = assets::folderOf(ref);; folder = assets::parentOf(folder)) {
    std::string path = std::string(folder).append(name);
    if (folder.empty() || folder == assets::kDemoMount || library.find(path)) return path;
  }
}

std::vector<std::string> filesNeededBy(Scene& scene) {
  // A longer path cannot be a real file, and looking up each of its folders would be slow.
  constexpr std::size_t kLongestPath = 260;
  std::map<std::string, std::string> byKey;
  const auto need = [&](std::string_view file) { byKey.try_emplace(assets::keyOf(file), file); };
  scene.root().forEach([&](const Node& node) {
    if (const auto* unit = node.as<Unit>(); unit != nullptr && unit->design() != nullptr) {
      for (const std::string& archive : unit->design()->archives) {
        if (!archive.empty() && !archive.starts_with(assets::kDemoMount)) need(archive);
      }
    }
    for (const UsedAsset& asset : assetRefsOf(node)) {
      const std::string_view file = assets::fileOf(asset.ref);
      if (file.empty() || file.size() > kLongestPath) continue;
      if (!assets::mountOf(file).empty()) continue;
      need(file);
      const std::string_view stem = file.substr(0, file.rfind('.'));
      if (node.as<Sky>() != nullptr) need(text("{}.wea", stem));
      if (asset.kind == "map") {
        for (const int wear : {1, 2}) need(text("{}{}.wea", stem, wear));
      }
      if (!asset.isShaped()) continue;
      need(archiveServing(scene.library(), file, "Material.lib"));
      need(archiveServing(scene.library(), file, "Textures.lib"));
      if (takesLightmaps(node)) need(archiveServing(scene.library(), file, "lightmap.lib"));
    }
  });
  std::vector<std::string> files;
  files.reserve(byKey.size());
  for (auto& [key, file] : byKey) files.push_back(std::move(file));
  return files;
}

MissingFiles::MissingFiles(Editor& editor) : editor_(editor) {
  editor.attached.connect(receiver_, [this] { watchScene(); });
  editor.engine().assetsChanged.connect(receiver_, [this] { stale_ = true; });
  editor.engine().scenes().rendered.connect(receiver_, [this] { update(); });
  watchScene();
}

void MissingFiles::watchScene() {
  stale_ = true;
  sceneReceiver_.disconnectAll();
  // The first ref to a missing file triggers `assetsChanged` anyway. So while no file is missing,
  // an edit need not cause a walk of the scene.
  const auto edited = [this] { stale_ = stale_ || !reported_.empty(); };
  Tree& tree = editor_.scene().tree();
  tree.entered.connect(sceneReceiver_, [edited](Node&) { edited(); });
  tree.left.connect(sceneReceiver_, [edited](Node&) { edited(); });
  tree.changed.connect(sceneReceiver_, [edited](Node&, const Property& property) {
    if (holdsAssets(property)) edited();
  });
}

void MissingFiles::update() {
  const assets::Library& library = editor_.engine().library();
  if (library.busy() || !std::exchange(stale_, false)) return;
  std::vector<std::string> missing = filesNeededBy(editor_.scene());
  std::erase_if(missing, [&](const std::string& file) { return library.find(file).has_value(); });
  const std::size_t ofTheGame = missing.size();
  for (const std::string& ref : ownFilesLackedBy(editor_.scene()))
    missing.push_back(ref.substr(assets::kProjectMount.size()));
  if (missing == reported_) return;
  reported_ = std::move(missing);
  editor_.engine().host().tell(
      "missing", {{"files", reported_}, {"ofTheGame", ofTheGame == reported_.size()}});
}

}  // namespace hangar
