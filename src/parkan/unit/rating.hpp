#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parkan/unit/build.hpp"
#include "parkan/unit/research.hpp"

namespace hangar::parkan {

/// The figures that the game's constructor shows.
struct Rating {
  /// The game shows these two figures as shares of this much.
  static constexpr float kFullDefence = 24'400;
  static constexpr float kFullOffence = 6550;

  float mass = 0;   ///< In kilograms.
  float spare = 0;  ///< The payload that is left; negative if it carries too much.
  float speed = 0;  ///< In metres a second.
  float defence = 0;
  float offence = 0;  ///< Damage a second.
  float radarRange = 0;
  float energy = 0;  ///< These two are the cost of building it.
  float ore = 0;
};

Rating rate(const Build& build, const Research& research = {});

constexpr std::string_view kNoHerosChassis = translatable("No factory offers the hero's chassis.");

/// Why the game's constructor would refuse the build, in sentences. Research is not required.
std::vector<std::string> refusalsOf(const Build& build, const Research& research = {});

}  // namespace hangar::parkan
