#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parkan/model/model.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/unit/mechanism.hpp"

// A unit as the game's constructor sees it: parts, and the places in them for other parts.
namespace hangar::parkan {

/// What the files of one prototype say of it.
struct Part {
  struct Node {
    std::string label{};  ///< A socket has one.
    float life = 0;
    float density = 0;
    Bulk bulk{};
  };

  std::string name{};
  std::uint32_t type = 0;  ///< Its prototype's.
  std::vector<Node> nodes{};
  std::vector<Device> devices{};
  std::vector<float> damages{};  ///< Damage per shot, for each of `devices`.
  float topSpeed = 0;            ///< In metres a second.
  float payload = 0;
};

struct Build {
  Assembly assembly{};
  std::vector<std::optional<Part>> parts{};  ///< By component; none where it cannot be read.
};

/// A socket or a slot.
struct Place {
  std::size_t host = 0;    ///< The component that has it.
  std::int32_t mount = 0;  ///< Its number among the host's nodes, or among its devices.
  bool isSocket = false;
  std::string label{};  ///< In lower case. Empty where a file has put a part that has no place.
  std::optional<std::size_t> filled{};  ///< The component that is in it.
  int depth = 0;

  /// Whether the constructor offers that prototype here.
  bool takes(std::string_view prototype) const;
};

/// The places of `part` as the component `host`, all empty: its sockets, then its slots.
std::vector<Place> placesIn(const Part& part, std::size_t host);
/// All places of a unit, each followed by the places of the part fitted in it.
std::vector<Place> placesOf(const Build& build);

/// Whether the constructor can start from a prototype of that name.
bool isChassis(std::string_view prototype);
/// Whether a chassis with a socket of that label flies. Its turret hangs below it.
bool isFlyersSocket(std::string_view label);

}  // namespace hangar::parkan
