#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

struct Replayed {
  std::unique_ptr<Scene> scene;  ///< Loose, with its editor state, for `GameMode::open`.
  std::size_t recordsLost = 0;   ///< The first that was damaged, and all after it.
};

/// The scene that `snapshot` and then `journal` describe. A record counts whole or not at all. It
/// fails only for a snapshot that cannot be read and for the journal of a newer release.
Result<Replayed> replayJournal(std::string_view snapshot, std::string_view journal,
                               const NodeRegistry& types, assets::Library& library);

}  // namespace hangar
