#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "parkan/record.hpp"

// The part of a controller that says how a model moves, and what it is fitted with.
namespace hangar::parkan {

/// A fraction of a stride.
struct MotionState {
  bool anchor = false;  ///< A gait can start at this state.
  bool isLimp = false;  ///< It is only for a unit that has lost a leg.
  Vec2 frames{0};       ///< First and last.
  /// With 0 it lasts as long as the body takes to cover the root node's travel.
  float milliseconds = 0;
  Vec2 speeds{0};  ///< The least and the most, forwards.
};

/// A value from 0 to 1 that plays some frames on one node.
struct NodeChannel {
  static constexpr std::uint32_t kWraps = 1;
  static constexpr std::uint32_t kBackwards = 2;
  static constexpr std::uint32_t kFollowsPitch = 8;  ///< A gun's mount.

  std::int32_t node = 0;
  float first = 0;
  float last = 0;
  float initial = 0;
  float rate = 1;  ///< Change of the value per second.
  float span = 1;  ///< In radians.
  std::uint32_t flags = 0;

  float frameAt(float value) const {
    return glm::mix(first, last, (flags & kBackwards) != 0 ? 1 - value : value);
  }
};

/// What the game calls a component of a controller.
struct Device {
  /// The values are those stored, and there are more. The comments say what is in `values`.
  enum class Kind : std::uint32_t {
    None = 0,
    Turret = 1,
    Gun = 2,         ///< Rounds, -, energy a shot, milliseconds between shots.
    Engine = 5,      ///< Drive.
    Radar = 8,       ///< -, -, -, range.
    Shield = 9,      ///< Strength.
    Battery = 19,    ///< Capacity.
    Deflector = 21,  ///< The share of the shield that counts.
    Armour = 27,     ///< Kilograms for each unit of area, and the share of a hit that gets through.
  };

  Kind kind{};
  std::string label{};  ///< If set, the device is a slot for parts whose names start with it.
  float mass = 0;
  std::array<float, 16> values{};
  ResourceName projectile{};
  std::vector<std::int32_t> channels{};  ///< A turret's first two are yaw and pitch.
};

struct Mechanism {
  static constexpr float kNoLink = 1e6F;

  float payload = 0;  ///< In kilograms.
  std::vector<MotionState> states{};
  std::vector<float> costs{};  ///< Of each change of state: `[to * states.size() + from]`.
  std::vector<NodeChannel> channels{};
  std::vector<Device> devices{};
};

/// The sizes of two kinds of record, which differ between editions.
struct MechanismLayout {
  std::size_t channelSize = 36;
  std::size_t deviceSize = 172;
};

/// `head` is a controller up to its hooks, whose counts have been checked against that layout.
Mechanism readMechanism(Bytes head, MechanismLayout layout);
/// Writes the `head` that `readMechanism` reads, with no action lists counted.
Result<Buffer> writeMechanism(const Mechanism& mechanism);

}  // namespace hangar::parkan
