#include "mission/file/folders.hpp"

#include <algorithm>
#include <ranges>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "project/project.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

constexpr std::string_view kMissions = "MISSIONS/";

/// The path may come from an untrusted link, and the zip must not write outside the install.
bool isPlainPath(std::string_view path) {
  const auto isPlain = [](const auto& part) {
    const std::string_view name(part);
    return !name.empty() && !name.ends_with('.') && project::fileNameFor(name) == name;
  };
  return !path.empty() && std::ranges::all_of(std::views::split(path, '/'), isPlain);
}

}  // namespace

Result<std::string> ownFolderOf(const Mission& mission) {
  const std::string above = refOfFolder(mission, {});
  const std::string_view source = assets::folderOf(mission.source());
  if (source.size() > above.size() && equalIgnoringCase(source.substr(0, above.size()), above)) {
    std::string own(source.substr(above.size(), source.size() - above.size() - 1));
    if (isPlainPath(own)) return own;
  }
  return fail(Fault::BadRequest, "{} is not in the game's MISSIONS folder", mission.source());
}

std::string refOfFolder(const Mission& mission, std::string_view folder) {
  return text("{}{}{}{}", assets::installOf(mission.source()), kMissions, folder,
              folder.empty() ? "" : "/");
}

Result<std::string> nextFreeFolder(const Mission& mission, std::span<const std::string> taken) {
  const std::string own = HANGAR_TRY(ownFolderOf(mission));
  const std::size_t dot = own.find_last_not_of("0123456789");
  const bool numbered = dot != std::string::npos && own[dot] == '.';
  const std::string series = numbered ? own.substr(0, dot + 1) : "Single.";
  // The game counts folders upwards and stops at the first without a `descr`.
  for (int number = 1;; ++number) {
    std::string next = text("{}{:02}", series, number);
    const auto isCandidate = [&](std::string_view other) { return equalIgnoringCase(other, next); };
    if (isCandidate(own) || std::ranges::any_of(taken, isCandidate)) continue;
    if (!mission.scene()->library().find(refOfFolder(mission, next) + "descr")) return next;
  }
}

Result<> checkNewFolder(const Mission& mission, std::string_view folder) {
  if (!isPlainPath(folder)) {
    return fail(Fault::BadRequest, "\"{}\" is not the name of a folder, such as Single.03", folder);
  }
  if (equalIgnoringCase(folder, HANGAR_TRY(ownFolderOf(mission)))) {
    return fail(Fault::BadRequest,
                "{} is the mission's own folder: name another, or none to replace it", folder);
  }
  return {};
}

}  // namespace hangar
