#include "project/project_file.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <nlohmann/json.hpp>

#include "assets/dropping/paths.hpp"
#include "assets/ref.hpp"
#include "project/descriptions.hpp"
#include "project/fields.hpp"

namespace hangar::project {
namespace {

constexpr std::string_view kManifest = "hangar-project.json";
constexpr std::string_view kFormat = "hangar-project";
constexpr unsigned kVersion = 1;
constexpr std::string_view kScenes = "scenes/";
constexpr std::string_view kFiles = "files/";
constexpr std::string_view kMods = "mods/";
constexpr std::string_view kSceneEnding = ".hangar.json";

class Members {
 public:
  /// Adds a member and returns its path, with a number after `stem` if the plain path was taken.
  std::string add(const std::string& stem, std::string_view ending, assets::Content content) {
    std::string path = text("{}{}", stem, ending);
    for (int& number = numbers_[assets::keyOf(path)]; !taken_.insert(assets::keyOf(path)).second;) {
      path = text("{} {}{}", stem, ++number + 1, ending);
    }
    list.push_back({path, std::move(content)});
    return path;
  }

  std::string addText(const std::string& stem, std::string_view ending, std::string_view words) {
    const Bytes bytes = bytesOf(words);
    return add(stem, ending, {.held = std::make_shared<const Buffer>(bytes.begin(), bytes.end())});
  }

  std::vector<Member> list;

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> numbers_;
};

/// Reads the zip members that a manifest lists, and then any files that a user has added to the
/// zip.
class MemberReader {
 public:
  MemberReader(assets::FileReader& reader, const Unpacked& unpacked)
      : reader_(reader), folder_(assets::folderOf(unpacked.manifest.path)) {
    for (const assets::DroppedFile& member : unpacked.members) {
      unread_.emplace(assets::keyOf(member.path.substr(folder_.size())), member);
    }
  }

  Later<Loaded> read(Json manifest) {
    Project& project = loaded_.project;
    project.name = textIn(manifest, "name");
    for (const Json& scene : listIn(manifest, "scenes")) {
      const Result<> read = co_await readScene(scene);
      if (note(read) && flagIn(scene, "open")) project.open = project.scenes.back().id;
    }
    for (const char* list : {"files", "mods"}) {
      for (const Json& description : listIn(manifest, list))
        note(co_await readHolding(description));
    }
    while (!unread_.empty()) {
      const std::string key = unread_.begin()->first;
      const std::string path = unread_.begin()->second.path.substr(folder_.size());
      Json description = Json::object();
      description["file"] = path;
      if (key.starts_with(kFiles)) {
        description["ref"] = text("{}{}", assets::kProjectMount, path.substr(kFiles.size()));
        note(co_await readHolding(description));
      } else if (key.ends_with(kSceneEnding)) {
        description["name"] = assets::leafOf(path.substr(0, path.size() - kSceneEnding.size()));
        note(co_await readScene(description));
      }
      unread_.erase(key);
    }
    project.holdings = std::make_shared<const Holdings>(std::move(holdings_));
    co_return std::move(loaded_);
  }

 private:
  bool note(const Result<>& outcome) {
    if (!outcome) loaded_.problems.push_back(outcome.error());
    return outcome.has_value();
  }

  Result<assets::DroppedFile> take(const std::string& path) {
    const auto member = unread_.extract(assets::keyOf(assets::tidyPath(path)));
    if (member) return member.mapped();
    return std::unexpected(Error{Fault::Missing, tr("the project file lacks it"), path});
  }

  Later<Result<Buffer>> bytesAt(std::string path) {
    const Result<assets::DroppedFile> member = take(path);
    if (!member) co_return std::unexpected(member.error());
    co_return co_await readWhole(reader_, *member);
  }

  Later<Result<>> readScene(Json description) {
    const Result<Buffer> snapshot = co_await bytesAt(textIn(description, "file"));
    if (!snapshot) co_return std::unexpected(snapshot.error());
    Result<Buffer> journal;
    if (description.contains("journal")) journal = co_await bytesAt(textIn(description, "journal"));
    if (!journal) loaded_.problems.push_back(journal.error());
    std::vector<SceneRecord>& scenes = loaded_.project.scenes;
    scenes.push_back({.id = static_cast<SceneId>(scenes.size() + 1),
                      .name = textIn(description, "name"),
                      .mission = textIn(description, "mission"),
                      .missionHash = textIn(description, "missionHash"),
                      .snapshot = std::make_shared<const std::string>(charactersOf(*snapshot)),
                      .journal = std::string(charactersOf(journal.value_or(Buffer{})))});
    co_return {};
  }

  Later<Result<>> readHolding(Json description) {
    if (flagIn(description, "removed")) co_return addDescribed(holdings_, description, nullptr);
    if (describesMod(description)) {
      Result<Buffer> bytes = co_await bytesAt(textIn(description, "file"));
      if (!bytes) co_return std::unexpected(bytes.error());
      co_return addDescribed(holdings_, description, contentOf(*std::move(bytes)));
    }
    const Result<assets::DroppedFile> member = take(textIn(description, "file"));
    if (!member) co_return std::unexpected(member.error());
    const Result<SharedContent> content = co_await contentOf(reader_, *member);
    if (!content) co_return std::unexpected(content.error());
    co_return addDescribed(holdings_, description, *content);
  }

  assets::FileReader& reader_;
  std::string folder_;
  std::map<std::string, assets::DroppedFile> unread_;  ///< Keyed by their paths in the zip.
  Holdings holdings_;
  Loaded loaded_;
};

Result<Json> parseManifest(const Buffer& bytes) {
  Json manifest = HANGAR_TRY(parseJson(charactersOf(bytes)));
  if (textIn(manifest, "format") != kFormat) {
    return fail(Fault::Unsupported, R"(this is not a Hangar project: it lacks "format": "{}")",
                kFormat);
  }
  if (const std::uint64_t version = countIn(manifest, "version"); version > kVersion) {
    return fail(Fault::Unsupported,
                "this project is from a newer Hangar: its format is version {}, and this one reads "
                "up to version {}",
                version, kVersion);
  }
  return manifest;
}

}  // namespace

std::vector<Member> membersOf(const Project& project) {
  Members members;
  Json scenes = Json::array();
  for (const SceneRecord& scene : project.scenes) {
    const std::string stem = text("{}{}", kScenes, fileNameFor(scene.name));
    Json& said = scenes.emplace_back(Json::object());
    said["name"] = scene.name;
    said["file"] = members.addText(stem, kSceneEnding, *scene.snapshot);
    if (!scene.journal.empty()) said["journal"] = members.addText(stem, ".journal", scene.journal);
    if (!scene.mission.empty()) said["mission"] = scene.mission;
    if (!scene.missionHash.empty()) said["missionHash"] = scene.missionHash;
    if (scene.id == project.open) said["open"] = true;
  }
  Json files = Json::array();
  for (const auto& [key, file] : project.holdings->files) {
    files.emplace_back(describe(file))["file"] = members.add(
        text("{}{}", kFiles, file.ref.substr(assets::kProjectMount.size())), "", *file.content);
  }
  Json mods = Json::array();
  for (const auto& [key, mod] : project.holdings->mods) {
    Json& said = mods.emplace_back(describe(mod));
    if (!mod.bytes) continue;
    said["file"] = members.add(text("{}{}", kMods, fileNameFor(mod.ref)), "", {.held = mod.bytes});
  }

  JsonMembers manifest;
  manifest.emplace_back("format", kFormat);
  manifest.emplace_back("version", kVersion);
  manifest.emplace_back("name", project.name);
  manifest.emplace_back("scenes", std::move(scenes));
  manifest.emplace_back("files", std::move(files));
  manifest.emplace_back("mods", std::move(mods));
  members.addText(std::string(kManifest), "", layOutJson(objectOf(std::move(manifest))));
  return std::move(members.list);
}

std::vector<Unpacked> takeProjectFiles(std::vector<assets::DroppedFile>& files) {
  std::map<std::string, Unpacked, std::less<>> byFolder;
  for (const assets::DroppedFile& file : files) {
    if (assets::keyOf(assets::leafOf(file.path)) == kManifest)
      byFolder.emplace(assets::keyOf(assets::folderOf(file.path)), Unpacked{file});
  }
  if (byFolder.empty()) return {};
  std::erase_if(files, [&](const assets::DroppedFile& file) {
    const std::string key = assets::keyOf(file.path);
    if (assets::leafOf(key) == kManifest) return true;
    for (auto folder = assets::folderOf(key); !folder.empty(); folder = assets::parentOf(folder)) {
      const auto owner = byFolder.find(assets::parentOf(folder));
      const std::string_view name = assets::lastPartOf(folder);
      if (owner == byFolder.end() || (name != kScenes && name != kFiles && name != kMods)) continue;
      owner->second.members.push_back(file);
      return true;
    }
    return false;
  });
  std::vector<Unpacked> found;
  found.reserve(byFolder.size());
  for (auto& [folder, unpacked] : byFolder) found.push_back(std::move(unpacked));
  return found;
}

Later<Result<Loaded>> readProjectFile(assets::FileReader& reader, Unpacked unpacked) {
  const Result<Buffer> bytes = co_await readWhole(reader, unpacked.manifest);
  if (!bytes) co_return std::unexpected(bytes.error());
  Result<Json> manifest = parseManifest(*bytes);
  if (!manifest) {
    const Error& error = manifest.error();
    co_return std::unexpected(Error{error.fault, error.message(), unpacked.manifest.path});
  }
  MemberReader reading(reader, unpacked);
  co_return co_await reading.read(*std::move(manifest));
}

}  // namespace hangar::project
