#pragma once

#include "editor/document/operations.hpp"
#include "editor/editor.hpp"
#include "ui/widgets/widgets.hpp"

// Edits that wait until the frame is built, since a panel may be iterating over the nodes.
namespace hangar::ui {

/// `edit` takes the editor and the node, and is not run if the node has gone.
template <class T>
void editLater(const T& node, const auto& edit) {
  runLater([id = node.id(), edit](Editor& editor) {
    const Node* found = editor.scene().node(id);
    if (found != nullptr && found->as<T>() != nullptr) editor.report(edit(editor, *found->as<T>()));
  });
}

inline void setLater(const Node& node, std::string_view property, const Value& value) {
  editLater(node, [property, value](Editor& editor, const Node& found) {
    return setProperty(editor.document(), std::array{found.id()}, property, value);
  });
}

inline void deleteLater(const Node& node) {
  editLater(node, [](Editor& editor, const Node& found) {
    editor.selection().set({found.id()});
    return deleteSelection(editor.document());
  });
}

}  // namespace hangar::ui
