#include <array>
#include <ranges>

#include <nlohmann/json.hpp>

#include "assets/library.hpp"
#include "editor/project/journal.hpp"
#include "editor/project/journal_replay.hpp"
#include "editor/project/scene_files.hpp"
#include "engine/registry.hpp"
#include "fuzz/target.hpp"
#include "mission/feature.hpp"
#include "project/json_packing.hpp"
#include "project/link.hpp"
#include "scene/file/scene_file.hpp"
#include "sim/script/setting.hpp"

namespace hangar::fuzz {
namespace {

struct NoFiles final : assets::FileReader {
  void read(assets::FileId, std::uint64_t, std::size_t, assets::BytesCallback) override {}
};

const NodeRegistry& allTypes() {
  static const NodeRegistry kTypes = [] {
    NodeRegistry types = sceneNodeTypes();
    missionFeature().addNodeTypes(types);
    return types;
  }();
  return kTypes;
}

/// As the editor does it.
Result<std::string> resaved(std::string_view file) {
  NoFiles files;
  assets::Library library(files);
  Json state;
  const auto scene = HANGAR_TRY(readScene(file, allTypes(), library, state));
  adoptEditorState(*scene, state);
  return saveScene(*scene);
}

std::string_view withoutEditorState(std::string_view file) {
  return file.substr(0, file.rfind("\n  \"editor\""));
}

bool sceneFile(Bytes input) {
  const Result<std::string> saved = resaved(charactersOf(input));
  if (!saved) return false;
  const std::string again = promised(resaved(*saved));
  promise(withoutEditorState(again) == withoutEditorState(*saved), "it changes each time");
  const std::string linked =
      promised(resaved(promised(promised(Link::of({again}, {})).contents()).sceneText));
  promise(withoutEditorState(linked) == withoutEditorState(again), "a link changes it");
  return true;
}

/// A fragment, or else the bytes behind its checksum, which no change would get past.
bool link(Bytes input) {
  const std::optional<Link> found = Link::in(charactersOf(input));
  return (found ? found->contents().transform([](const auto& all) { return all.sceneText; })
                : unpackJson(input))
      .and_then(resaved)
      .has_value();
}

/// A snapshot, a zero byte, and records. They are sealed here, or no change would get past that.
bool journal(Bytes input) {
  const std::string_view all = charactersOf(input);
  const std::size_t cut = all.find('\0');
  if (cut == std::string_view::npos) return false;
  std::string sealed(Journal::kHeading);
  std::uint32_t checksum = 0;
  for (const auto line : std::views::split(all.substr(cut + 1), '\n')) {
    if (line.empty()) continue;
    checksum = checksumOf(std::string_view(line), checksum);
    sealed += text("{:08x} {}\n", checksum, std::string_view(line));
  }
  NoFiles files;
  assets::Library library(files);
  const Result<Replayed> replayed = replayJournal(all.substr(0, cut), sealed, allTypes(), library);
  if (!replayed) return false;
  promised(resaved(saveScene(*replayed->scene)));
  return replayed->recordsLost == 0;
}

std::vector<Buffer> sceneSeeds(const std::filesystem::path& corpus) {
  std::vector<Buffer> seeds{contentsOf(corpus / "scenes/version-1.json"),
                            contentsOf(corpus / "scenes/version-1-shared.hangar.json"),
                            contentsOf(corpus / "scenes/version-1-mission/snapshot.json")};
  for (const NodeType* type : allTypes().types()) {
    const std::string file =
        text(R"({{"format":"hangar-scene","nodes":[{{"type":"{}","name":"a"}}]}})", type->name);
    seeds.push_back(bufferWith(bytesOf(file)));
  }
  return seeds;
}

std::vector<Buffer> linkSeeds(const std::filesystem::path& corpus) {
  std::vector<Buffer> seeds;
  for (const Buffer& file : sceneSeeds(corpus)) {
    seeds.push_back(
        bufferWith(bytesOf(promised(Link::of({std::string(charactersOf(file))}, {})).fragment())));
    seeds.push_back(promised(packJson(charactersOf(file))));
  }
  return seeds;
}

std::vector<Buffer> journalSeeds(const std::filesystem::path& corpus) {
  std::string seed(charactersOf(contentsOf(corpus / "journals/version_1.snapshot.json")));
  seed += '\0';
  const Buffer file = contentsOf(corpus / "journals/version_1.journal");
  for (const auto line : std::views::split(charactersOf(file), '\n') | std::views::drop(1)) {
    const std::string_view record(line);
    seed.append(record.substr(record.find(' ') + 1)) += '\n';
  }
  return {bufferWith(bytesOf(seed))};
}

bool properties(Bytes input) { return !declarationsIn(charactersOf(input)).empty(); }

std::vector<Buffer> propertySeeds(const std::filesystem::path& /*corpus*/) {
  return {
      bufferWith(bytesOf("a = property('a', -2.5)\nproperty(\"b\", vec(1, 2, 3)) -- c\n"
                         "property('d', \"e\\n\")\nproperty('f', true)\nproperty('g')"))};
}

}  // namespace

std::span<const Target> documentTargets() {
  static const std::array kTargets{
      Target{"scene", sceneFile, sceneSeeds}, Target{"link", link, linkSeeds},
      Target{"journal", journal, journalSeeds}, Target{"properties", properties, propertySeeds}};
  return kTargets;
}

}  // namespace hangar::fuzz
