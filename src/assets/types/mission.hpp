#pragma once

#include <string>
#include <string_view>

#include "parkan/world/mission.hpp"

namespace hangar::assets {

constexpr std::string_view kConfigFile = "mission.cfg";
constexpr std::string_view kTipsFile = "Mistips.mis";

/// The text files beside a mission. One that is not there is empty.
struct MissionTexts {
  Buffer config{};
  Buffer briefing{};  ///< The briefing file that `config` names.
  Buffer messages{};
  Buffer tips{};
};

/// A `data.tma`. What it names is not loaded with it, so listing missions is cheap.
struct Mission {
  parkan::Mission data;
  Buffer descr{};  ///< The file of that name beside it; empty if there is none.
  MissionTexts texts{};
  std::string title{};
  std::string map{};  ///< The ref for `Library::map`.
  std::string sky{};  ///< The ref for `Library::sky`.
};

/// The first line of `descr`, or else the name of the mission's folder.
std::string titleOf(Bytes descr, std::string_view missionRef);
/// What stands before the paths that a mission stores, given the ref of its file: "@demo/", the
/// folder of a second install, or nothing.
std::string installOf(std::string_view missionRef);
/// The ref of what a record names.
std::string refOf(const parkan::MissionObject& object, std::string_view install);
/// A ref as the game stores paths.
std::string storedPathOf(std::string ref, std::string_view install);
/// The ref of the mission's `Land.msh`.
std::string mapRefOf(const parkan::Mission& mission, std::string_view install);

}  // namespace hangar::assets
