#include "logic/program.hpp"

#include <algorithm>
#include <bit>

namespace hangar::logic {

const Handler* Program::handler(std::string_view name) const {
  const auto found = std::ranges::find(script.handlers, name, &Handler::name);
  return found != script.handlers.end() ? &*found : nullptr;
}

Variables standardVariables(std::uint32_t edition) {
  Variables all;
  const auto from = [&](std::size_t place) {
    while (all.size() < place) all.push_back({text("unknown{}", all.size())});
  };
  const auto real = [&](std::string name, float value) {
    all.push_back({std::move(name), true, std::bit_cast<std::uint32_t>(value)});
  };
  const auto whole = [&](std::initializer_list<const char*> names, std::uint32_t value = 0,
                         std::uint32_t step = 0) {
    for (const char* name : names) all.push_back({name, false, std::exchange(value, value + step)});
  };
  const auto numbered = [&](std::string_view stem, std::uint32_t first, std::uint32_t last,
                            std::uint32_t step = 0) {
    for (std::uint32_t number = first; number <= last; ++number)
      all.push_back({text("{}{}", stem, number), false, number * step});
  };
  for (int digit = 0; digit <= 9; ++digit) real(text("f{}", digit), static_cast<float>(digit));
  numbered("d", 0, 9, 1);
  whole({"dCurrentProblem", "dCurrentSender"});
  real("fDifficulty", 0.5F);
  from(65);
  whole({"SYSTEM_MESSAGE", "MESSAGE_INFO", "CLAN_HERO_KILLED", "OBJECTIVE_COMPLETE",
         "OBJECTIVE_FAILED", "OBJECTIVE_PROGRESS"},
        0, 1);
  whole({"MISSION_FAILED", "MISSION_COMPLETE"}, 0, 1);
  whole({"ORDER_ROBOT_STOP", "ORDER_ROBOT_GO", "ORDER_ROBOT_ATTACK", "ORDER_ROBOT_PATROL"}, 1, 1);
  from(82);
  whole({"ORDER_ROBOT_CAPTURE"}, 17);
  from(84);
  whole({"ORDER_ROBOT_SHUTDOWN"}, 19);
  from(93);
  whole({"TARGET_BY_LOGIC_ID", "TARGET_BY_PLACE", "TARGET_BY_TYPE", "TARGET_NOT_DEFINED",
         "TARGET_BY_NAME"},
        0x201, 1);
  whole({"INSERT_ORDER_TO_END", "INSERT_ORDER_TO_START", "INSERT_ORDER_REPLACE"}, 1, 1);
  from(120);
  whole({"CLASS_BUILDING"}, 0x80000000);
  whole({"CLASS_ROBOT"}, 0x01000000);
  whole({"CLASS_ANIMAL"}, 0x20000000);
  from(153);
  whole({"NONE", "FALSE"});
  whole({"TRUE"}, 1);
  whole({"ERROR"}, 0xFFFFFFFF);
  whole({"PLAYER_CLAN"});
  from(165);
  for (const char* name : {"fSuccess", "fSurvive", "fTime", "fIndependence"}) real(name, 0.5F);
  from(171);
  whole({"dTemp"});
  numbered("dTemp", 1, 5);
  whole({"dT"});
  numbered("dT", 0, 9);
  numbered("df", 0, 9);
  from(203);
  if (edition > 59) numbered("dTime", 0, 9);
  from(edition > 59 ? 224 : 213);
  whole({"ClanBaseX", "ClanBaseY", "ClanID", "dX", "dY"});
  from(edition > 59 ? 231 : 220);
  return all;
}

std::string_view emptyScript() {
  return R"(handler Init
  ownBase(ClanBaseX, ClanBaseY, ClanID)

handler Problems0

handler Mission

handler Fort_Task_Complete

handler Fort_Captured

handler Mech_GeneratorFound

handler Mech_Mineral_Found

handler Mech_Task_Complete

handler Hero_Teleported
)";
}

bool isConstant(std::string_view name) {
  const bool isDigit =
      name.size() == 2 && (name[0] == 'd' || name[0] == 'f') && name[1] >= '0' && name[1] <= '9';
  return isDigit ||
         std::ranges::none_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

Places placesOf(const Variables& variables) {
  Places places;
  for (std::int32_t place = 0; const Variable& variable : variables)
    places.emplace(variable.name, place++);
  return places;
}

}  // namespace hangar::logic
