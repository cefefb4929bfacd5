#include "assets/ref.hpp"
#include "editor/prefabs/prefabs.hpp"

namespace hangar {
namespace {

/// The selected prefab instance, or else the outermost instance that contains the selected node.
const Prefab* selectedInstance(Editor& editor) {
  const Node* node = editor.scene().node(editor.selection().primary());
  if (node == nullptr || editor.engine().game().state() != GameState::Editing) return nullptr;
  const auto* own = node->as<Prefab>();
  return own != nullptr && !own->isMaster() ? own : Prefab::around(*node);
}

}  // namespace

void addPrefabCommands(Editor& editor) {
  const auto editing = [&editor] { return editor.engine().game().state() == GameState::Editing; };
  editor.commands().add(
      {.id = "prefab.make",
       .label = "Make Prefab",
       .menu = "Edit",
       .section = "prefab",
       .icon = "boxes",
       .help = "Turns the selection into an asset, whose instances all follow it.",
       .run =
           [&editor] {
             return makePrefab(editor).transform([&](const std::string& ref) {
               editor.project().imported.emit(std::string(assets::folderOf(ref)));
             });
           },
       .enabled = [&editor, editing] { return editing() && !editor.selection().empty(); }});
  const auto add = [&editor](Command command, Result<> (*operation)(Editor&, const Prefab&)) {
    command.menu = "Edit";
    command.section = "prefab";
    command.run = [&editor, operation] { return operation(editor, *selectedInstance(editor)); };
    command.enabled = [&editor] { return selectedInstance(editor) != nullptr; };
    editor.commands().add(std::move(command));
  };
  add({.id = "prefab.edit",
       .label = "Edit Prefab",
       .icon = "pencil",
       .help = "Opens it on its own. Every instance follows."},
      [](Editor& target, const Prefab& instance) {
        return editPrefab(target, std::string(instance.asset()));
      });
  add({.id = "prefab.apply",
       .label = "Apply Overrides",
       .icon = "upload",
       .help = "Makes this instance's changes the prefab's."},
      [](Editor& target, const Prefab& instance) { return applyInstance(target, instance.id()); });
  add({.id = "prefab.revert",
       .label = "Revert Overrides",
       .icon = "rotate-ccw",
       .help = "Makes this instance like its prefab again."},
      [](Editor& target, const Prefab& instance) { return revertInstance(target, instance.id()); });
  add({.id = "prefab.unpack",
       .label = "Unpack Prefab",
       .icon = "folder-open",
       .help = "Makes this instance a plain group, which no longer follows."},
      [](Editor& target, const Prefab& instance) { return unpackInstance(target, instance.id()); });
  editor.commands().add(
      {.id = "prefab.finish",
       .label = "Close Prefab",
       .menu = "Edit",
       .section = "prefab",
       .icon = "check",
       .help = "Goes back to the scene. Your changes are in the prefab already.",
       .run = [&editor] { return finishPrefab(editor); },
       .enabled = [&editor,
                   editing] { return editing() && Prefab::masterOf(editor.scene()) != nullptr; }});
}

}  // namespace hangar
