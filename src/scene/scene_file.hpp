#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

/// The scene file's text. The members of `editor`, an object, join the id counter under the
/// top-level key of that name.
std::string writeScene(const Scene& scene, const Json& editor);

/// A loose scene, for `GameMode::open`. `editor` gets what stood under that key. The error's ref is
/// the place in the text.
Result<std::unique_ptr<Scene>> readScene(std::string_view file, const NodeRegistry& types,
                                         assets::Library& library, Json& editor);

/// Nodes with all below them, as text for the clipboard.
std::string writeNodes(std::span<const NodePtr> nodes);
/// Loose nodes with no ids, from the text of `writeNodes` or of a whole scene.
Result<std::vector<NodePtr>> readNodes(std::string_view clipboard, const NodeRegistry& types);

}  // namespace hangar
