#pragma once

#include "core/json.hpp"
#include "project/content.hpp"
#include "project/project.hpp"

// What is said of an own file or a mod beside its bytes. The browser's storage, the project file
// and links all say it the same way; `docs/projects.md` has the keys.
namespace hangar::project {

Json describe(const assets::OwnFile& file);
Json describe(const assets::Mod& mod);

/// Whether `description` is of a mod, whose content must be held in memory.
bool describesMod(const Json& description);

/// Safe for an untrusted description. `content` is null only for a mod that removes its entry.
Result<> addDescribed(Holdings& holdings, const Json& description, const SharedContent& content);

}  // namespace hangar::project
