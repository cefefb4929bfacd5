#pragma once

#include <optional>
#include <string>

#include "assets/mounts/mount.hpp"
#include "project/storage/stored_form.hpp"

// What the first release stored, made into a project and a mount. `Store::readVersion1` gives:
//
//     { scenes: [{ id, name, time, edited, parts: [snapshot, journal pieces...] }],
//       mods:   [{ ref, bytes or null, words: [type, attr1, attr2, attr3, archiveSize] }],
//       files:  [{ path, id, size }] }
namespace hangar::project {

struct Migrated {
  Entry entry;  ///< The same data always gives the same id.
  Project project;
  bool hasTabScene = false;
};

/// One project has all the scenes, since each mod applied to all of them. It opens on `tabScene`,
/// or else on the scene edited last. Snapshots and journals are taken over as they are, unread.
std::optional<Migrated> projectOfVersion1(const Json& stored, std::string_view tabScene);

std::optional<assets::Mount> mountOfVersion1(const Json& stored);

}  // namespace hangar::project
