#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"
#include "parkan/record.hpp"
#include "parkan/unit/mechanism.hpp"

namespace hangar::parkan {

/// Events on which a controller runs a list of actions. It has 21; these are the ones Hangar uses.
enum class Hook : std::uint8_t { Load = 0, CriticalDamage = 6, Repaired = 7 };

struct Action {
  /// The values are those stored, and there are more. The comments give the arguments.
  enum class Code : std::uint32_t {
    None = 0,
    CreateOnNode = 3,    ///< Node, -, -, id.
    CreateOnPoints = 4,  ///< Three control points, id.
    CreateOnSphere = 5,  ///< -, -, -, id.
    Delete = 8,          ///< Id.
    Start = 10,          ///< Id, time mode.
    Release = 11,        ///< Id.
    BindNode = 14,       ///< Id, node.
    SwitchOn = 18,       ///< Id.
    SwitchOff = 19,      ///< Id.
    Explode = 27,        ///< Node.
  };

  Code code{};
  std::array<std::int32_t, 5> arguments{};
  ResourceName resource{};
  std::uint32_t condition = 0;
  Buffer stored{};  ///< As it was read.

  /// It depends on the ground underfoot.
  bool isConditional() const { return (condition & 0x60000000) != 0; }
  bool createsEffect() const { return code >= Code::CreateOnNode && code <= Code::CreateOnSphere; }
};

/// A `CTLD`.
struct Controller {
  static constexpr std::size_t kHooks = 21;
  /// Past this many lists, or actions in all, a file is refused.
  static constexpr std::size_t kMostActions = 4096;

  Controller() { hooks.fill(-1); }

  Vec3 velocityLimit{0};
  Vec3 spinLimit{0};
  std::array<std::int32_t, kHooks> hooks{};  ///< Indices into `lists`; others run nothing.
  std::vector<std::vector<Action>> lists{};
  Mechanism mechanism{};  ///< It is written only where nothing is `stored`.
  Buffer stored{};        ///< Everything before the hooks, as it was read.

  std::span<const Action> actionsOf(Hook hook) const;
  /// Gives the hook a list of its own.
  void setActions(Hook hook, std::vector<Action> actions);
};

/// Takes whichever of the two known layouts ends exactly where the payload does.
Result<Controller> readController(Bytes payload);
Result<Buffer> writeController(const Controller& controller);

}  // namespace hangar::parkan
