#include "mission/mod/clashes.hpp"

#include <algorithm>
#include <charconv>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "mission/file/folders.hpp"
#include "project/content.hpp"

namespace hangar {
namespace {

/// "Single.02" for "Single.03". Empty for the first of a series, or a name with no number.
std::string folderBefore(std::string_view folder) {
  const std::string_view digits = folder.substr(folder.rfind('.') + 1);
  int number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number > 1 ? text("{}{:02}", folder.substr(0, folder.size() - digits.size()), number - 1)
                    : "";
}

}  // namespace

Later<Clashes> clashesOfMods(assets::Library& library, std::string install) {
  Clashes clashes;
  const assets::Mods mods = library.mods();
  for (const auto& [key, mod] : mods) {
    const Result<assets::Listed> file = library.find(assets::fileOf(mod.ref));
    if (!file || assets::mountOf(mod.ref) != assets::mountOf(install)) continue;
    if (mod.archiveSize != 0 && mod.archiveSize != file->size) {
      clashes.push_back(tr(
          "{} is known by its place in another edition of that archive, so its change is left out.",
          mod.ref));
      continue;
    }
    if (mod.original.empty()) continue;
    const Result<Buffer> present = co_await assets::droppedBytesRead(library, mod.ref);
    const bool isInstalled = mod.bytes ? present == *mod.bytes : !present;
    if (isInstalled || mod.original == project::originalOf(present)) continue;
    clashes.push_back(
        present ? tr("This game has another {} than the project was made with. The project's "
                     "takes its place.",
                     mod.ref)
                : tr("This game has no {}, which the project changes. It is added.", mod.ref));
  }
  co_return clashes;
}

Later<Clashes> clashesOfMission(const Mission& mission, const ModMission& entry, std::string hash,
                                std::span<const ModMission> all) {
  assets::Library& library = mission.scene()->library();
  Clashes clashes;
  if (!mission.isOwn() && !hash.empty()) {
    const Result<Buffer> present = co_await assets::bytesRead(library, mission.source());
    if (present && project::hashOf(*present) != hash)
      clashes.push_back(
          tr("This game has another {} than “{}” was made from.", mission.source(), entry.name));
  }
  if (entry.folder.empty()) co_return clashes;
  if (library.find(refOfFolder(mission, entry.folder) + "data.tma"))
    clashes.push_back(tr("This game has a mission in {} already. “{}” takes its place.",
                         entry.folder, entry.name));
  const std::string before = folderBefore(entry.folder);
  const auto fillsIt = [&](const ModMission& other) {
    return !other.leftOut && equalIgnoringCase(other.folder, before);
  };
  if (!before.empty() && !library.find(refOfFolder(mission, before) + "descr") &&
      std::ranges::none_of(all, fillsIt))
    clashes.push_back(
        tr("This game has no {}, so its menu will stop before {}.", before, entry.folder));
  co_return clashes;
}

Clashes clashesOfDesign(const assets::Library& library, std::string_view ref,
                        const assets::Build& build) {
  std::vector<std::string> lacking;
  for (std::size_t index = 0; index < build.parts.size(); ++index) {
    if (!build.parts[index]) lacking.push_back(build.assembly.components[index].prototype.name);
  }
  if (lacking.empty() || !library.find(build.archive)) return {};
  return {tr("This game lacks parts of {}: {}.", assets::leafOf(ref), firstFew(lacking))};
}

}  // namespace hangar
