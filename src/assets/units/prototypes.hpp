#pragma once

#include <string>
#include <vector>

#include "assets/loading/load.hpp"
#include "assets/types/rig.hpp"
#include "parkan/unit/assembly.hpp"

// The steps from a `.dat` to its files, which the loaders of a unit's model and figures share.
namespace hangar::assets {

/// The refs of what a prototype is made of. Only the mesh is never empty.
struct PrototypeFiles {
  std::string mesh{};
  std::string wear{};
  std::string footprint{};
  RigRefs rig{};
};

Result<PrototypeFiles> filesOf(Load& load, const Source& prototype);

/// A `.dat`, with the prototype of each component looked up.
struct UnitFile {
  Source source{};
  parkan::Assembly assembly{};
  std::vector<std::string> archives{};  ///< For each component, dropped or not.
  std::vector<Result<Source>> prototypes{};
};

/// A `.dat` of the project uses the demo pack's parts if only the demo pack has its chassis, and
/// otherwise the game's.
Result<UnitFile> unitFileAt(Load& load, std::string_view ref);

/// The ref of what `user` names; nothing for null.
std::string refNamedBy(Load& load, const Entry& user, const parkan::ResourceName* named);

}  // namespace hangar::assets
