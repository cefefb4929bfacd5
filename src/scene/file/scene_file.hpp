#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

/// The scene file's text. The members of `editor`, an object, join the id counter under the
/// top-level key of that name.
std::string writeScene(const Scene& scene, const Json& editor);

/// A loose scene, for `GameMode::open`. `editor` gets what stood under that key. The error's ref is
/// the place in the text. `amend` sees the scene as the file's own version has it, before it is
/// upgraded.
Result<std::unique_ptr<Scene>> readScene(std::string_view file, const NodeRegistry& types,
                                         assets::Library& library, Json& editor,
                                         const std::function<void(Scene&)>& amend = {});

/// A scene file with these nodes and nothing else. They are loose, and are numbered anew from 1.
/// References to other nodes are dropped.
std::string writeNodes(std::span<const NodePtr> nodes);
/// The nodes of any scene file, loose and numbered from 1.
Result<std::vector<NodePtr>> readNodes(std::string_view file, const NodeRegistry& types);

/// A place in a scene's tree.
struct Place {
  NodeId parent = 0;
  std::size_t index = Node::kLast;

  bool operator==(const Place&) const = default;
};

/// What the clipboard holds. All its nodes are loose, and have the ids that they had in the source.
struct Clipping {
  std::vector<NodePtr> nodes{};
  std::string source{};         ///< Identifies the scene they were taken from, if known.
  std::vector<Place> places{};  ///< One for each of `nodes`, if `source` is known.
  /// The other nodes that they refer to, without their children.
  std::vector<NodePtr> named{};
};

std::string writeClipping(const Clipping& clipping);
/// From the text of `writeClipping`, or of a whole scene.
Result<Clipping> readClipping(std::string_view clipboard, const NodeRegistry& types);

}  // namespace hangar
