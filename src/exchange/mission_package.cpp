#include "exchange/mission_package.hpp"

#include <algorithm>
#include <memory>

#include "assets/library.hpp"
#include "core/encoding.hpp"
#include "core/sorting.hpp"
#include "exchange/mission_export.hpp"
#include "parkan/fields.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

constexpr std::string_view kMissionFile = "data.tma";
constexpr std::string_view kTitleFile = "descr";

/// The game counts folders upwards and stops at the first without a `descr`.
std::string nextFreeFolder(const assets::Library& library, const std::string& install,
                           const std::string& folder) {
  const std::size_t dot = folder.find_last_not_of("0123456789");
  const bool numbered = dot != std::string::npos && folder[dot] == '.';
  const std::string series = numbered ? folder.substr(0, dot + 1) : "MISSIONS/Single.";
  for (int number = 1;; ++number) {
    std::string next = text("{}{:02}", series, number);
    if (next != folder && !library.find(text("{}{}/{}", install, next, kTitleFile))) return next;
  }
}

/// The first line of `descr` is the title.
Buffer retitled(Bytes descr, Bytes title) {
  const auto firstLine = [](Bytes file) {
    std::string line = decodeText(file);
    line.resize(std::min(line.find('\n'), line.size()));
    line.erase(line.find_last_not_of(" \t") + 1);
    return line.erase(0, line.find_first_not_of(" \t"));
  };
  if (firstLine(descr) == decodeWindows1251(title)) return {descr.begin(), descr.end()};
  const std::string_view old = charactersOf(descr);
  Buffer bytes(title.begin(), title.end());
  const Bytes rest = descr.subspan(std::min(old.find_first_of("\r\n"), old.size()));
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

  void arrive() {
    if (--waiting > 0) return;
    sortBy(members, &MissionPackage::File::path);
    done(outcome.transform([&] { return MissionPackage{folder, std::move(members)}; }));
  }
};

Result<> gather(Scene& scene, Packaging packaging, const std::shared_ptr<Gathering>& package) {
  Buffer mission = HANGAR_TRY(exportMission(scene));
  const Mission& header = *Mission::of(scene);
  const Buffer title = HANGAR_TRY(parkan::encodeText(header.title()));
  assets::Library& library = scene.library();
  const std::string install = assets::installOf(header.source());
  const std::string source = header.source().substr(0, header.source().find_last_of('/') + 1);
  // A link may say anything, and a zip must not reach outside the install.
  if (!asciiLower(source).starts_with(asciiLower(install) + "missions/") || source.contains("..") ||
      source.contains('\\')) {
    return fail(Fault::BadRequest, "{} is not in the game's MISSIONS folder", header.source());
  }
  if (packaging == Packaging::NewMission && !library.find(header.source())) {
    return fail(Fault::Missing, "a new mission is a copy of {}: drop the game's folder first",
                source);
  }
  const std::string own = source.substr(install.size(), source.size() - install.size() - 1);
  package->folder = packaging == Packaging::InPlace ? own : nextFreeFolder(library, install, own);
  package->members.push_back({text("{}/{}", package->folder, kMissionFile), std::move(mission)});

  std::vector<std::string> names;
  for (const assets::Listed& listed : library.list()) {
    if (listed.ref.contains(':') || !asciiLower(listed.ref).starts_with(asciiLower(source)))
      continue;
    names.push_back(listed.ref.substr(source.size()));
  }
  const auto isTitleFile = [](const std::string& name) {
    return equalIgnoringCase(name, kTitleFile);
  };
  if (packaging == Packaging::NewMission && std::ranges::none_of(names, isTitleFile)) {
    package->members.push_back({text("{}/{}", package->folder, kTitleFile), title});
  }
  for (const std::string& name : names) {
    const bool titled = isTitleFile(name);
    if (equalIgnoringCase(name, kMissionFile) || (packaging == Packaging::InPlace && !titled))
      continue;
    ++package->waiting;
    library.bytes(source + name, [=](const Result<Buffer>& bytes) {
      if (bytes) {
        package->members.push_back(
            {text("{}/{}", package->folder, name), titled ? retitled(*bytes, title) : *bytes});
      } else {
        package->outcome = std::unexpected(bytes.error());
      }
      package->arrive();
    });
  }
  return {};
}

}  // namespace

void packageMission(Scene& scene, Packaging packaging,
                    std::function<void(Result<MissionPackage>)> done) {
  const auto package = std::make_shared<Gathering>(Gathering{"", {}, std::move(done)});
  if (const Result<> started = gather(scene, packaging, package); !started) {
    package->outcome = started;
  }
  package->arrive();
}

}  // namespace hangar
