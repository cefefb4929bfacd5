#include "project/storage/stored_form.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include <nlohmann/json.hpp>

#include "project/descriptions.hpp"
#include "project/fields.hpp"

namespace hangar::project {

namespace keys {

std::string entry(std::string_view id) { return text("{}{}", kEntries, id); }
std::string picture(std::string_view id) { return text("{}{}", kPictures, id); }
std::string parts(std::string_view id) { return text("parts/{}/", id); }
std::string scene(std::string_view id, SceneId scene) {
  return text("{}scene/{}/", parts(id), scene);
}
std::string piece(std::string_view id, SceneId scene, std::size_t number) {
  return text("{}{:08}", keys::scene(id, scene), number);
}
std::string holdings(std::string_view id) { return parts(id) + "asset/"; }
std::string pins(std::string_view id) { return text("{}{}/", kPins, id); }
std::string content(std::string_view hash) { return text("{}{}", kContents, hash); }
Store::Keys all(std::string_view id) { return {entry(id), picture(id), parts(id), pins(id)}; }

}  // namespace keys

namespace {

constexpr unsigned kVersion = 2;

/// Joins the stored pieces of each scene. Pieces are found by key, so a damaged entry loses none.
void takeScenes(Store::Texts& texts, Stored& stored) {
  const std::string folder = keys::parts(stored.entry.id) + "scene/";
  Project& project = stored.project;
  project.scenes = stored.entry.scenes;
  for (auto& [key, piece] : texts) {
    if (!key.starts_with(folder)) continue;
    SceneId id = 0;
    std::from_chars(&key[folder.size()], key.data() + key.size(), id);
    if (project.scene(id) == nullptr) project.scenes.push_back({.id = id, .name = "Untitled"});
    SceneRecord& scene = *project.scene(id);
    if (key == keys::piece(stored.entry.id, id, 0)) {
      scene.snapshot = std::make_shared<const std::string>(std::move(piece));
    } else {
      scene.journal += piece;
    }
  }
  for (SceneRecord& scene : project.scenes) {
    if (!scene.snapshot) scene.snapshot = std::make_shared<const std::string>();
  }
}

Later<Result<>> readHoldings(Store& store, assets::FileReader& reader, Stored& stored) {
  const std::string folder = keys::holdings(stored.entry.id);
  std::vector<Json> descriptions;
  Store::Keys wanted;
  for (const auto& [key, record] : stored.records) {
    if (!key.starts_with(folder)) continue;
    descriptions.push_back(parseJson(record).value_or(Json()));
    wanted.push_back(keys::content(textIn(descriptions.back(), "hash")));
  }
  if (wanted.empty()) co_return {};
  const Result<Store::Files> opened = co_await store.openFiles(std::move(wanted));
  if (!opened) co_return std::unexpected(opened.error());
  std::map<std::string, assets::DroppedFile> files;
  for (const assets::DroppedFile& file : *opened) files.emplace(file.path, file);

  Holdings holdings;
  for (const Json& description : descriptions) {
    const std::string hash = textIn(description, "hash");
    SharedContent content;
    if (const auto found = files.find(keys::content(hash)); found != files.end()) {
      assets::Content made{hash, found->second.size, found->second.id};
      if (describesMod(description)) {
        Result<Buffer> bytes = co_await readWhole(reader, found->second);
        // Fail rather than skip the mod: the next save would erase it, and the error may be
        // temporary.
        if (!bytes) co_return std::unexpected(bytes.error());
        made.held = std::make_shared<const Buffer>(*std::move(bytes));
      }
      content = std::make_shared<const assets::Content>(std::move(made));
    }
    const Result<> added = addDescribed(holdings, description, content);
    if (!added) stored.problems.push_back(added.error());
  }
  stored.project.holdings = std::make_shared<const Holdings>(std::move(holdings));
  co_return {};
}

}  // namespace

std::string textOf(const Entry& entry) {
  Json json = Json::object();
  json["version"] = kVersion;
  json["name"] = entry.name;
  json["title"] = entry.title;
  json["open"] = entry.open;
  json["created"] = entry.created;
  json["time"] = entry.time;
  json["size"] = entry.size;
  json["files"] = entry.files;
  json["unstored"] = entry.unstored;
  json["edited"] = entry.edited;
  Json& scenes = json["scenes"] = Json::array();
  for (const SceneRecord& scene : entry.scenes) {
    Json& said = scenes.emplace_back(Json::object());
    said["id"] = scene.id;
    said["name"] = scene.name;
    if (!scene.mission.empty()) said["mission"] = scene.mission;
    if (!scene.missionHash.empty()) said["missionHash"] = scene.missionHash;
    if (scene.draft) said["draft"] = true;
  }
  return lineOf(json);
}

Entry entryFrom(std::string_view id, std::string_view words) {
  const Json json = parseJson(words).value_or(Json());
  Entry entry{.id = std::string(id),
              .name = textIn(json, "name"),
              .title = textIn(json, "title"),
              .open = static_cast<SceneId>(countIn(json, "open")),
              .created = countIn(json, "created"),
              .time = countIn(json, "time"),
              .size = countIn(json, "size"),
              .files = static_cast<std::size_t>(countIn(json, "files")),
              .unstored = static_cast<std::size_t>(countIn(json, "unstored")),
              // An unreadable entry counts as edited, since a draft may be erased.
              .edited = flagIn(json, "edited") || !json.contains("edited"),
              .version = static_cast<unsigned>(countIn(json, "version"))};
  for (const Json& scene : listIn(json, "scenes")) {
    entry.scenes.push_back({.id = static_cast<SceneId>(countIn(scene, "id")),
                            .name = textIn(scene, "name"),
                            .mission = textIn(scene, "mission"),
                            .missionHash = textIn(scene, "missionHash"),
                            .draft = flagIn(scene, "draft")});
  }
  return entry;
}

Later<Result<Stored>> readStored(Store& store, assets::FileReader& reader, std::string id) {
  Result<Store::Texts> texts = co_await store.read(keys::all(id));
  if (!texts) co_return std::unexpected(texts.error());
  if (!texts->contains(keys::entry(id))) co_return fail(Fault::Missing, "it is no longer stored");

  Stored stored{.entry = entryFrom(id, texts->at(keys::entry(id)))};
  if (stored.entry.version > kVersion) {
    co_return fail(Fault::Unsupported,
                   "it was stored by a newer Hangar: its format is version {}, and this one reads "
                   "up to version {}",
                   stored.entry.version, kVersion);
  }
  stored.project = {
      .name = stored.entry.name, .open = stored.entry.open, .picture = (*texts)[keys::picture(id)]};
  takeScenes(*texts, stored);
  for (auto& [key, record] : *texts) {
    if (key.starts_with(keys::holdings(id)) || key.starts_with(keys::kPins))
      stored.records.emplace(key, std::move(record));
  }
  const Result<> read = co_await readHoldings(store, reader, stored);
  if (!read) co_return std::unexpected(read.error());
  if (stored.entry.unstored > 0) {
    stored.problems.push_back(
        {Fault::Missing, tr("{} not been stored when its tab closed; drop the same files again",
                            counted(stored.entry.unstored, "file had", "files had"))});
  }
  co_return stored;
}

}  // namespace hangar::project
