#include "mission/file/package.hpp"

#include <algorithm>
#include <memory>

#include "assets/library.hpp"
#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/ground/map_export.hpp"
#include "land/height_map.hpp"
#include "mission/file/export.hpp"
#include "mission/file/folders.hpp"
#include "mission/file/logic_files.hpp"
#include "mission/file/props.hpp"
#include "parkan/fields.hpp"
#include "parkan/logic/config.hpp"
#include "parkan/signature.hpp"
#include "parkan/unit/assembly.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

constexpr std::string_view kMissionFile = "data.tma";
constexpr std::string_view kTitleFile = "descr";
using assets::kConfigFile;

/// Whether the mission's title has changed since it was loaded.
bool isRetitled(const Mission& mission) {
  return mission.title() != assets::titleOf(mission.descr(), mission.source());
}

/// The first line of `descr` is the title.
Result<Buffer> retitled(Bytes descr, const std::string& source, const std::string& title) {
  if (!descr.empty() && assets::titleOf(descr, source) == title) {
    return Buffer(descr.begin(), descr.end());
  }
  Buffer bytes = HANGAR_TRY(parkan::encodeText(title));
  const Bytes rest =
      descr.subspan(std::min(charactersOf(descr).find_first_of("\r\n"), descr.size()));
  bytes.insert(bytes.end(), rest.begin(), rest.end());
  return bytes;
}

/// Everything that the package needs from the scene, collected before any file is read.
struct PackagePlan {
  std::string folder;
  GameFiles game;
  /// Refs of the files to copy, by their names in `folder`.
  std::map<std::string, std::string> copies{};
  /// Refs of the unit designs to copy, by their paths in the game's folder.
  std::map<std::string, std::string> designs{};
  std::string source{};
  std::string title{};
  parkan::Mission mission{};
  std::vector<Prop> props{};
  std::optional<MapExport> map{};
  std::string mapFolder{};
  std::optional<Image> minimap{};

  std::string pathOf(std::string_view name) const { return text("{}/{}", folder, name); }
  /// `name` in the letter case that the copied folder uses.
  std::string inFolderCase(std::string_view name) const {
    const auto found = std::ranges::find_if(
        copies, [&](const auto& copy) { return equalIgnoringCase(copy.first, name); });
    return found != copies.end() ? found->first : std::string(name);
  }
};

void planCopies(PackagePlan& plan, Scene& scene, bool inPlace, const LogicFiles& logic) {
  const Mission& header = *Mission::of(scene);
  const std::string from = asciiLower(assets::folderOf(header.pattern()));
  for (const assets::Listed& listed : scene.library().list()) {
    if (listed.ref.contains(':') || !asciiLower(listed.ref).starts_with(from)) continue;
    const std::string name = listed.ref.substr(from.size());
    const bool isEdited = std::ranges::any_of(
        logic.texts, [&](const auto& file) { return equalIgnoringCase(file.first, name); });
    const bool changes = isEdited || equalIgnoringCase(name, kTitleFile) ||
                         (plan.minimap && equalIgnoringCase(name, kConfigFile));
    if (!equalIgnoringCase(name, kMissionFile) && (changes || !inPlace))
      plan.copies[name] = listed.ref;
  }
  if (const std::string sky = otherSkyOf(scene); !sky.empty()) {
    plan.copies[plan.inFolderCase("sky.ske")] = sky;
    plan.copies[plan.inFolderCase("sky.wea")] = sky.substr(0, sky.rfind('.')) + ".wea";
  }
}

Result<PackagePlan> planPackage(Scene& scene, const std::string& folder) {
  MissionDraft draft = HANGAR_TRY(draftMission(scene));
  LogicFiles logic = HANGAR_TRY(draftLogic(scene, draft));
  const Mission& header = *draft.header;
  const bool inPlace = folder.empty() && !header.isOwn();
  const std::string own = HANGAR_TRY(ownFolderOf(header));
  if (!inPlace && !scene.library().find(header.pattern())) {
    return fail(Fault::Missing, "a new mission is a copy of {}: drop the game's folder first",
                assets::folderOf(header.pattern()));
  }
  if (!inPlace) HANGAR_TRY(checkNewFolder(header, folder));
  PackagePlan plan{.folder = "MISSIONS/" + (inPlace ? own : folder),
                   .game = {assets::installOf(header.source())},
                   .source = header.source(),
                   .title = header.title()};
  plan.mission = draft.mission;
  plan.props = HANGAR_TRY(propsIn(scene));

  const Terrain* terrain = missionTerrainOf(scene);
  if (terrain != nullptr && terrain->isShaped() && !terrain->faces()) {
    return fail(Fault::Missing, "the ground was changed from {}, which has not loaded",
                terrain->asset());
  }
  if (draft.writesMap) {
    plan.map.emplace(*terrain, plan.game.install);
    plan.mapFolder = MapExport::newFolderOf(*terrain);
  }
  if (draft.hasOtherMap && terrain->faces()) plan.minimap = land::minimapOf(*terrain->faces());
  planCopies(plan, scene, inPlace, logic);
  for (auto& [name, bytes] : logic.texts)
    plan.game.files[plan.pathOf(plan.inFolderCase(name))] = std::move(bytes);
  plan.game.files.merge(logic.scripts);
  plan.designs = std::move(logic.designs);
  // A `descr` file puts the mission into the game's menu. So a mission without one gets one only if
  // it goes to a new folder or was retitled.
  if (!plan.copies.contains(plan.inFolderCase(kTitleFile)) &&
      (!inPlace || !header.descr().empty() || isRetitled(header))) {
    plan.game.files[plan.pathOf(kTitleFile)] =
        HANGAR_TRY(retitled(header.descr(), plan.source, plan.title));
  }
  return plan;
}

/// Adds the minimap to the game's minimap archive. If that was not dropped, the minimap goes into a
/// new archive, which replaces no game file.
Result<> addMinimap(PackagePlan& plan, const assets::Library& library) {
  const auto config = plan.game.files.find(plan.pathOf(plan.inFolderCase(kConfigFile)));
  if (config == plan.game.files.end() && !library.find(plan.source) && plan.copies.empty()) {
    return fail(Fault::Missing,
                "another map needs another minimap in mission.cfg: drop the game's folder first");
  }
  Buffer texture = HANGAR_TRY(parkan::writeTexture(
      {.header = {.format = parkan::PixelFormat::Rgb565}, .levels = {*plan.minimap}}));
  const std::string stem = nameByContent("map", 3, texture);
  std::string archive = "ui/minimap.lib";
  if (library.find(plan.game.install + archive)) {
    plan.game.addEntry(archive, stem + ".tex", parkan::kTextureType, std::move(texture));
  } else {
    archive = text("ui/{}.lib", stem);
    plan.game.files[archive] = HANGAR_TRY(parkan::writeNres(
        std::array{parkan::NresItem{parkan::kTextureType, stem + ".tex", {}, texture}}));
  }
  parkan::Config settings(config != plan.game.files.end() ? config->second : Bytes());
  const std::string stored = assets::storedPathOf(archive, "");
  for (const parkan::Config::Entry& entry :
       std::initializer_list<parkan::Config::Entry>{{"desc", "\"resource\""},
                                                    {"library", text("\"{}\"", stored)},
                                                    {"libtype", "\"multi\""},
                                                    {"type", "1"},
                                                    {"minimap", text("\"{}.tex\"", stem)}}) {
    // Keep an entry that differs only in letter case.
    if (equalIgnoringCase(settings.block("minimap").valueOf(entry.key),
                          parkan::Config::unquoted(entry.value)))
      continue;
    settings.set("minimap", entry);
  }
  plan.game.files[plan.pathOf(plan.inFolderCase(kConfigFile))] = HANGAR_TRY(settings.bytes());
  return {};
}

/// Writes `data.tma`, with the props as scenery. Returns the refs of props that lose features.
Later<Result<std::vector<std::string>>> writeMissionFile(assets::Library& library,
                                                         PackagePlan& plan) {
  Result<std::vector<std::string>> lossy;
  if (!plan.props.empty()) {
    const std::string archive = text("{}{}", plan.game.install, parkan::kPrototypeArchive);
    if (!library.find(archive))
      co_return fail(Fault::Missing,
                     "models become scenery in the game's {}: drop the game's folder first",
                     archive);
    const Result<Buffer> prototypes = co_await moddedFileRead(library, archive);
    lossy = prototypes.and_then([&](const Buffer& file) {
      return addProps(plan.props, file, library, plan.mission, plan.game);
    });
  }
  Result<Buffer> file = parkan::writeMission(plan.mission);
  if (!file) co_return std::unexpected(file.error());
  plan.game.files[plan.pathOf(kMissionFile)] = *std::move(file);
  co_return lossy;
}

Later<Result<MissionPackage>> buildPackage(assets::Library& library, PackagePlan plan) {
  for (const auto& [path, ref] : plan.designs) {
    Result<Buffer> bytes = co_await bytesRead(library, ref);
    if (!bytes) co_return std::unexpected(bytes.error());
    plan.game.files[path] = *std::move(bytes);
  }
  for (const auto& [name, ref] : plan.copies) {
    // An edited version is already there.
    if (plan.game.files.contains(plan.pathOf(name))) continue;
    Result<Buffer> bytes = co_await bytesRead(library, ref);
    if (bytes && equalIgnoringCase(name, kTitleFile))
      bytes = retitled(*bytes, plan.source, plan.title);
    if (!bytes) co_return std::unexpected(bytes.error());
    plan.game.files[plan.pathOf(name)] = *std::move(bytes);
  }
  if (plan.map) {
    Result<GameFiles> map = co_await MapExport::write(library, *plan.map);
    if (!map) co_return std::unexpected(map.error());
    for (auto& [name, bytes] : map->files)
      plan.game.files[text("{}/{}", plan.mapFolder, name)] = std::move(bytes);
    plan.game.entries.merge(map->entries);
  }
  if (const Result<> added = plan.minimap ? addMinimap(plan, library) : Result<>(); !added) {
    co_return std::unexpected(added.error());
  }
  const Result<std::vector<std::string>> lossy = co_await writeMissionFile(library, plan);
  if (!lossy) co_return std::unexpected(lossy.error());
  co_return MissionPackage{std::move(plan.game), *lossy};
}

}  // namespace

std::string otherSkyOf(Scene& scene) {
  const std::string& pattern = Mission::of(scene)->pattern();
  const std::vector<Sky*> skies = scene.tree().listed<Sky>();
  if (skies.empty() || skies.front()->sky() == nullptr) return {};
  const std::string& ref = skies.front()->asset();
  const bool isOwn = equalIgnoringCase(assets::folderOf(ref), assets::folderOf(pattern));
  return isOwn || assets::mountOf(ref) != assets::mountOf(pattern) ? "" : ref;
}

Later<Result<MissionPackage>> packageMission(Scene& scene, std::string folder) {
  Result<PackagePlan> plan = planPackage(scene, folder);
  if (!plan) co_return std::unexpected(plan.error());
  co_return co_await buildPackage(scene.library(), *std::move(plan));
}

}  // namespace hangar
