#pragma once

#include <string>
#include <string_view>

#include "parkan/mission.hpp"

namespace hangar::assets {

/// A `data.tma`. What it names is not loaded with it, so listing missions is cheap.
struct Mission {
  parkan::Mission data;
  std::string title{};  ///< The first line of `descr`, or else the name of its folder.
  std::string map{};    ///< The ref for `Library::map`.
  std::string sky{};    ///< The ref for `Library::sky`.
};

/// The ref for `Library::unit` of an object of the mission whose ref is `mission`.
std::string refOfObject(std::string_view mission, const parkan::MissionObject& object);

}  // namespace hangar::assets
