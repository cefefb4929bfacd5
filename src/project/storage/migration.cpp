#include "project/storage/migration.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "assets/dropping/layout.hpp"
#include "assets/dropping/paths.hpp"
#include "assets/ref.hpp"
#include "project/content.hpp"
#include "project/fields.hpp"

namespace hangar::project {
namespace {

assets::Mod modOf(const Json& record) {
  std::array<std::uint32_t, 5> words{};
  const std::span<const Json> stored = listIn(record, "words");
  for (std::size_t at = 0; at < std::min(words.size(), stored.size()); ++at) {
    if (stored[at].is_number()) words[at] = stored[at].get<std::uint32_t>();
  }
  assets::Mod mod{
      textIn(record, "ref"), nullptr, words[0], {words[1], words[2], words[3]}, words[4]};
  if (const auto bytes = record.find("bytes"); bytes != record.end() && bytes->is_binary()) {
    const Bytes held = std::as_bytes(std::span(bytes->get_binary()));
    mod.bytes = std::make_shared<const Buffer>(held.begin(), held.end());
  }
  return mod;
}

SceneRecord sceneOf(const Json& stored) {
  SceneRecord scene{.name = textIn(stored, "name")};
  for (const Json& part : listIn(stored, "parts")) {
    std::string words = part.is_string() ? part.get<std::string>() : "";
    if (scene.snapshot) {
      scene.journal += words;
    } else {
      scene.snapshot = std::make_shared<const std::string>(std::move(words));
    }
  }
  if (!scene.snapshot) scene.snapshot = std::make_shared<const std::string>();
  return scene;
}

}  // namespace

std::optional<Migrated> projectOfVersion1(const Json& stored, std::string_view tabScene) {
  Migrated migrated;
  Entry& entry = migrated.entry;
  Project& project = migrated.project;
  std::string fingerprint;

  std::vector<const Json*> scenes;
  for (const Json& scene : listIn(stored, "scenes")) scenes.push_back(&scene);
  std::ranges::stable_sort(scenes, std::greater{}, [](const Json* scene) {
    return std::pair(flagIn(*scene, "edited"), countIn(*scene, "time"));
  });
  for (const Json* each : scenes) {
    SceneRecord scene = sceneOf(*each);
    fingerprint += hashOf(bytesOf(*scene.snapshot)) + hashOf(bytesOf(scene.journal));
    const bool edited = flagIn(*each, "edited");
    entry.edited |= edited;
    entry.time = std::max(entry.time, countIn(*each, "time"));
    // Each visit that only viewed the demo left an identical draft, so keep just one.
    const auto twin = std::ranges::find_if(project.scenes, [&](const SceneRecord& other) {
      return !edited && other.draft && *other.snapshot == *scene.snapshot;
    });
    scene.id = twin != project.scenes.end() ? twin->id : project.scenes.size() + 1;
    scene.draft = !edited;
    if (textIn(*each, "id") == tabScene) {
      project.open = scene.id;
      migrated.hasTabScene = true;
    }
    if (twin == project.scenes.end()) project.scenes.push_back(std::move(scene));
  }
  // Clear the draft flags, or a scene would be discarded as soon as another is opened.
  for (SceneRecord& scene : project.scenes) scene.draft = false;
  if (project.open == 0) project.open = 1;

  Holdings holdings;
  for (const Json& record : listIn(stored, "mods")) {
    const assets::Mod mod = modOf(record);
    fingerprint += mod.ref + (mod.bytes ? hashOf(*mod.bytes) : "");
    holdings.mods.emplace(assets::keyOf(mod.ref), mod);
    entry.edited = true;
  }
  if (project.scenes.empty() && holdings.empty()) return std::nullopt;
  project.holdings = std::make_shared<const Holdings>(std::move(holdings));
  if (project.scenes.size() > 1) project.name = "My scenes";
  entry.id = "1-" + hashOf(bytesOf(fingerprint));
  entry.created = entry.time;
  return migrated;
}

std::optional<assets::Mount> mountOfVersion1(const Json& stored) {
  assets::Mount mount{.name = "Remembered files"};
  for (const Json& file : listIn(stored, "files")) {
    mount.files.push_back({textIn(file, "path"), static_cast<assets::FileId>(countIn(file, "id")),
                           countIn(file, "size")});
  }
  assets::tidyPaths(mount.files);
  if (mount.files.empty()) return std::nullopt;
  if (assets::isInstall(mount.files)) mount.role = assets::Mount::Role::Install;
  return mount;
}

}  // namespace hangar::project
