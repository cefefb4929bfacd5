#include "mission/file/package.hpp"

#include <algorithm>
#include <memory>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "mission/file/export.hpp"
#include "mission/file/folders.hpp"
#include "parkan/fields.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

constexpr std::string_view kMissionFile = "data.tma";
constexpr std::string_view kTitleFile = "descr";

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

/// Gathers the members as their bytes arrive, and finishes with the last.
struct Gathering {
  std::string folder;
  std::vector<MissionPackage::File> members;
  std::function<void(Result<MissionPackage>)> done;
  std::size_t waiting = 1;
  Result<> outcome{};

  void add(std::string_view name, const Result<Buffer>& bytes) {
    if (!bytes) outcome = std::unexpected(bytes.error());
    if (bytes) members.push_back({text("{}/{}", folder, name), *bytes});
  }

  void arrive() {
    if (--waiting > 0) return;
    std::ranges::stable_sort(members, {}, &MissionPackage::File::path);
    done(outcome.transform([&] { return MissionPackage{folder, std::move(members)}; }));
  }
};

Result<> gather(Scene& scene, Packaging packaging, const std::shared_ptr<Gathering>& package) {
  const Buffer mission = HANGAR_TRY(exportMission(scene));
  const Mission& header = *Mission::of(scene);
  assets::Library& library = scene.library();
  const std::string own = HANGAR_TRY(ownFolderOf(header));
  const std::string source = refOfFolder(header, own);
  const bool inPlace = packaging == Packaging::InPlace;
  if (!inPlace && !library.find(header.source())) {
    return fail(Fault::Missing, "a new mission is a copy of {}: drop the game's folder first",
                source);
  }
  if (!inPlace) HANGAR_TRY(checkNewFolder(header));
  package->folder = "MISSIONS/" + (inPlace ? own : header.folder());
  package->add(kMissionFile, mission);

  bool hasTitleFile = false;
  for (const assets::Listed& listed : library.list()) {
    if (listed.ref.contains(':') || !asciiLower(listed.ref).starts_with(asciiLower(source)))
      continue;
    const std::string name = listed.ref.substr(source.size());
    const bool titled = equalIgnoringCase(name, kTitleFile);
    if (equalIgnoringCase(name, kMissionFile) || (inPlace && !titled)) continue;
    hasTitleFile |= titled;
    ++package->waiting;
    library.bytes(listed.ref,
                  [=, ref = header.source(), title = header.title()](const Result<Buffer>& bytes) {
                    package->add(name, bytes && titled ? retitled(*bytes, ref, title) : bytes);
                    package->arrive();
                  });
  }
  // A mission that had none gets one only for a reason, since it puts it into the game's menu.
  if (!hasTitleFile && (!inPlace || !header.descr().empty() || isRetitled(header))) {
    package->add(kTitleFile, retitled(header.descr(), header.source(), header.title()));
  }
  return {};
}

}  // namespace

bool isRetitled(const Mission& mission) {
  return mission.title() != assets::titleOf(mission.descr(), mission.source());
}

void packageMission(Scene& scene, Packaging packaging,
                    std::function<void(Result<MissionPackage>)> done) {
  const auto package = std::make_shared<Gathering>(Gathering{"", {}, std::move(done)});
  if (const Result<> started = gather(scene, packaging, package); !started) {
    package->outcome = started;
  }
  package->arrive();
}

}  // namespace hangar
