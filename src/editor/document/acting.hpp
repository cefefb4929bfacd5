#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/document.hpp"

// What the operations share.
namespace hangar {

/// "Box" or "3 nodes", for the name of an undo step.
std::string nameOrCount(const std::vector<Node*>& nodes);
/// "Align Box", "Align 3 nodes". The caller translates `verb`.
std::string stepName(std::string_view verb, const Scene& scene, std::span<const NodeId> ids);

/// Those of `nodes` that `rule` allows, with a note about the others. Fails if it allows none.
Result<std::vector<Node*>> allowedOf(Document& document, std::vector<Node*> nodes,
                                     const std::function<Result<>(const Node&)>& rule);
/// The selection's topmost nodes that may be deleted, cut or duplicated.
Result<std::vector<Node*>> nodesToTake(Document& document);

Result<> deleteNodes(Document& document, const std::vector<Node*>& nodes);

}  // namespace hangar
