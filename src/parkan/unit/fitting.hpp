#pragma once

#include <functional>
#include <optional>
#include <string>

#include "parkan/unit/build.hpp"
#include "parkan/unit/research.hpp"

// Changes to a design. What they do not touch keeps its bytes and its order.
namespace hangar::parkan {

struct Stock {
  const Research& research;
  /// A prototype's stored spelling, given its name in any letter case; empty if there is none.
  std::function<std::string(const std::string&)> spelled;
};

/// The chassis alone, with the default part in each slot.
Assembly startDesign(const Part& chassis, const Stock& stock);

/// With `part` in that place, or without a place as its chassis. The new part takes over from the
/// old one whatever fits it, and gets the default part in its other slots.
Assembly withPart(const Build& build, const std::optional<Place>& place, const Part& part,
                  const Stock& stock);
/// With that place empty.
Assembly withoutPart(const Build& build, const Place& place);

}  // namespace hangar::parkan
