#include "editor/commands/standard_commands.hpp"

#include <nlohmann/json.hpp>

#include "editor/adding/adding.hpp"
#include "editor/adding/adding_passes.hpp"
#include "editor/adding/examples.hpp"
#include "editor/assets/downloads.hpp"
#include "editor/commands/behaviour_commands.hpp"
#include "editor/commands/clipboard.hpp"
#include "editor/document/operations.hpp"
#include "editor/ground/ground_commands.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/sharing.hpp"
#include "editor/tools/arranging.hpp"
#include "engine/registry.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {
namespace {

/// Adds to `found` each node from `node` down that is safe to delete: neither it nor a descendant
/// is locked or a terrain. Returns whether `node` itself was added.
bool gatherDeletable(const Node& node, std::vector<NodeId>& found) {
  if (node.as<SceneNode>() != nullptr && node.as<SceneNode>()->locked()) return false;
  const auto place = std::ssize(found);
  found.push_back(node.id());
  bool free = node.as<Terrain>() == nullptr;
  for (const NodePtr& child : node.children()) free = gatherDeletable(*child, found) && free;
  if (!free) found.erase(found.begin() + place);
  return free;
}

constexpr Modifiers kControl{.control = true};
constexpr Modifiers kControlShift{.shift = true, .control = true};

/// Wraps an action that cannot fail as a command's function.
template <class Action>
std::function<Result<>()> always(Action action) {
  return [action]() -> Result<> {
    action();
    return {};
  };
}

void addFileCommands(Editor& editor) {
  const auto pick = [&editor](bool folder) {
    return always(
        [&editor, folder] { editor.engine().host().tell("pickFiles", {{"folder", folder}}); });
  };
  const auto ask = [&editor](const char* topic) {
    return always([&editor, topic] { editor.engine().host().tell(topic, Json::object()); });
  };
  assets::Library& library = editor.engine().library();
  editor.commands().add({.id = "file.new",
                         .label = "New Scene",
                         .menu = "File",
                         .section = "new",
                         .icon = "file-plus",
                         .help = "Adds a scene to the project.",
                         .run = [&] {
                           std::unique_ptr<Scene> scene = newScene(library);
                           scene->rename(freeSceneName(editor, scene->name()));
                           return addScene(editor, std::move(scene));
                         }});
  editor.commands().add({.id = "file.openFiles",
                         .label = "Open or Import Files…",
                         .menu = "File",
                         .section = "open",
                         .icon = "file",
                         .help = "A project, scenes, models, pictures, sounds, or a zip of them.",
                         .shortcuts = {{"O", kControl}},
                         .run = pick(false)});
  editor.commands().add({.id = "file.openFolder",
                         .label = "Open or Import a Folder…",
                         .menu = "File",
                         .section = "open",
                         .icon = "folder-open",
                         .help = "The game's folder, a mod, or a pack of models.",
                         .run = pick(true)});
  editor.commands().add({.id = "file.recent",
                         .label = "Recent Projects…",
                         .menu = "File",
                         .section = "open",
                         .icon = "history",
                         .help = "The projects that this browser keeps.",
                         .run = ask("recentProjects")});
  editor.commands().add({.id = "file.save",
                         .label = "Save Project",
                         .menu = "File",
                         .section = "save",
                         .icon = "download",
                         .help = "Downloads its scenes, own files and mods as one zip.",
                         .shortcuts = {{"S", kControl}},
                         .whileTyping = true,
                         .run = always([&editor] { downloadProject(editor); })});
  editor.commands().add({.id = "file.saveScene",
                         .label = "Save Scene File",
                         .menu = "File",
                         .section = "save",
                         .icon = "file-code",
                         .help = "Downloads the open scene alone, as JSON.",
                         .run = always([&editor] { downloadScene(editor); })});
  editor.commands().add({.id = "file.rename",
                         .label = "Rename Scene…",
                         .menu = "File",
                         .section = "save",
                         .icon = "pencil",
                         .run = ask("rename")});
  editor.commands().add({.id = "file.share",
                         .label = "Share…",
                         .menu = "File",
                         .section = "save",
                         .icon = "link",
                         .help = "Copies a link that holds the whole scene.",
                         .run = ask("share")});
  editor.commands().add(
      {.id = "file.publish",
       .label = "Publish",
       .menu = "File",
       .section = "save",
       .icon = "upload",
       .help = "Downloads a site that plays the project, for itch.io or any web server.",
       .run = ask("publish")});
}

void addHistoryCommands(Editor& editor) {
  editor.commands().add({.id = "edit.undo",
                         .label = "Undo",
                         .menu = "Edit",
                         .section = "history",
                         .icon = "undo-2",
                         .shortcuts = {{"Z", kControl}},
                         .repeats = true,
                         .run = always([&editor] { editor.history().undo(); }),
                         .enabled = [&editor] { return editor.history().canUndo(); }});
  editor.commands().add({.id = "edit.redo",
                         .label = "Redo",
                         .menu = "Edit",
                         .section = "history",
                         .icon = "redo-2",
                         .shortcuts = {{"Z", kControlShift}, {"Y", kControl}},
                         .repeats = true,
                         .run = always([&editor] { editor.history().redo(); }),
                         .enabled = [&editor] { return editor.history().canRedo(); }});
}

template <Result<> (*kOperation)(Document&)>
Result<> onDocument(Editor& editor) {
  return kOperation(editor.document());
}

void addSelectionCommands(Editor& editor) {
  const auto add = [&editor](Command command, Result<> (*operation)(Editor&)) {
    command.menu = "Edit";
    command.run = [&editor, operation] { return operation(editor); };
    if (!command.enabled) command.enabled = [&editor] { return !editor.selection().empty(); };
    editor.commands().add(std::move(command));
  };
  add({.id = "edit.cut",
       .label = "Cut",
       .section = "clipboard",
       .icon = "scissors",
       .shortcuts = {{"X", kControl}}},
      cutToClipboard);
  add({.id = "edit.copy",
       .label = "Copy",
       .section = "clipboard",
       .icon = "copy",
       .shortcuts = {{"C", kControl}}},
      copyToClipboard);
  add({.id = "edit.paste",
       .label = "Paste",
       .section = "clipboard",
       .icon = "clipboard-paste",
       .shortcuts = {{"V", kControl}},
       .enabled = [&editor] { return !editor.clipboard.empty(); }},
      pasteFromClipboard);
  add({.id = "edit.duplicate",
       .label = "Duplicate",
       .section = "nodes",
       .icon = "copy-plus",
       .shortcuts = {{"D", kControl}}},
      onDocument<duplicateSelection>);
  add({.id = "edit.repeat",
       .label = "Duplicate Again",
       .section = "nodes",
       .icon = "repeat-2",
       .help = "After you have duplicated and moved something: one more copy, as far again.",
       .shortcuts = {{"D", {.shift = true}}},
       .repeats = true,
       .enabled = [&editor] { return canDuplicateAgain(editor.document()); }},
      onDocument<duplicateAgain>);
  add({.id = "edit.group",
       .label = "Group",
       .section = "nodes",
       .icon = "folder",
       .shortcuts = {{"G", kControl}}},
      onDocument<groupSelection>);
  add({.id = "edit.ungroup",
       .label = "Ungroup",
       .section = "nodes",
       .icon = "folder-open",
       .help = "Puts what the selected groups hold in their place.",
       .shortcuts = {{"G", kControlShift}},
       .enabled =
           [&editor] {
             const Node* primary = editor.scene().node(editor.selection().primary());
             return primary != nullptr && isGroup(*primary);
           }},
      onDocument<ungroupSelection>);
  add({.id = "edit.delete",
       .label = "Delete",
       .section = "nodes",
       .icon = "trash-2",
       .shortcuts = {{"Delete"}, {"Backspace"}}},
      onDocument<deleteSelection>);
  add({.id = "edit.selectAll",
       .label = "Select All",
       .section = "selection",
       .shortcuts = {{"A", kControl}},
       .enabled = [&editor] { return editor.scene().nodeCount() > 0; }},
      [](Editor& target) -> Result<> {
        std::vector<NodeId> all;
        gatherDeletable(target.scene().root(), all);
        target.selection().set(all);
        return {};
      });
  add({.id = "edit.selectNone",
       .label = "Select None",
       .section = "selection",
       .shortcuts = {{"A", {.alt = true}}}},
      [](Editor& target) -> Result<> {
        target.selection().set({});
        return {};
      });
}

/// An entry of the Add menu.
struct Recipe {
  std::string_view type;
  std::string_view label;
  std::string_view section;
  std::string_view icon{};
  PropertyValues values{};
};

/// Turns "WindowCoordinates" into "Window Coordinates".
std::string spaced(std::string_view name) {
  std::string words;
  for (const char letter : name) {
    if (!words.empty() && letter >= 'A' && letter <= 'Z') words += ' ';
    words += letter;
  }
  return words;
}

void addRecipe(Editor& editor, const Recipe& recipe) {
  const NodeType& type = **sceneNodeTypes().find(recipe.type);
  const std::string label = recipe.label.empty() ? spaced(type.name) : std::string(recipe.label);
  std::string id = label;
  std::erase(id, ' ');
  id.replace(0, 1, asciiLower(id.substr(0, 1)));
  editor.commands().add({.id = "add." + id,
                         .label = label,
                         .menu = "Add",
                         .section = recipe.section,
                         .icon = recipe.icon.empty() ? type.icon : recipe.icon,
                         .help = type.help,
                         .run = [&editor, &type, label, values = recipe.values] {
                           if (isForDrawing(type)) return addPasses(editor, type, label);
                           return actsOnParent(type) ? addBehaviour(editor, type)
                                                     : addNode(editor, type, label, values);
                         }});
}

void addNodeCommands(Editor& editor) {
  const auto shape = [](const char* name) { return PropertyValues{{"shape", std::string(name)}}; };
  const std::vector<Recipe> recipes{
      {"Primitive", translatable("Box"), "shapes"},
      {"Primitive", translatable("Sphere"), "shapes", "circle", shape("sphere")},
      {"Primitive", translatable("Cylinder"), "shapes", "cylinder", shape("cylinder")},
      {"Primitive", translatable("Cone"), "shapes", "cone", shape("cone")},
      {"Primitive", translatable("Plane"), "shapes", "square", shape("plane")},
      {"Model", "", "game"},
      {"Unit", "", "game"},
      {"Terrain", "", "game"},
      {"Sky", "", "game"},
      {"Camera", "", "stage"},
      {"Light",
       translatable("Directional Light"),
       "stage",
       "",
       {{"rotation", facing({-0.35F, -0.5F, -0.8F})}, {"shadows", true}}},
      {"Light",
       translatable("Point Light"),
       "stage",
       "lightbulb",
       {{"kind", std::string("point")}}},
      {"Light",
       translatable("Spot Light"),
       "stage",
       "lamp-ceiling",
       {{"kind", std::string("spot")},
        {"rotation", facing(-kUp, kForward)},
        {"intensity", 2.0F},
        {"shadows", true}}},
      {"Environment", "", "stage"},
      {"Effect", "", "stage", "", {{"asset", std::string("@demo/effects.rlb:fire")}}},
  };
  for (const Recipe& recipe : recipes) addRecipe(editor, recipe);
  // Other registered types get an entry automatically. A type without help text cannot be added on
  // its own.
  for (const NodeType* type : sceneNodeTypes().types()) {
    if (!type->help.empty() && !std::ranges::contains(recipes, type->name, &Recipe::type)) {
      const std::string_view section = isForDrawing(*type) ? "passes" : "other";
      addRecipe(editor, {type->name, "", actsOnParent(*type) ? "behaviours" : section});
    }
  }
}

void addGameCommands(Editor& editor) {
  GameMode& game = editor.engine().game();
  const auto running = [&game] { return game.state() != GameState::Editing; };
  editor.commands().add({.id = "game.play",
                         .label = "Play",
                         .menu = "Game",
                         .icon = "play",
                         .help = "Runs a copy of the scene.",
                         .shortcuts = {{"Enter", kControl}},
                         .whileTyping = true,
                         .run = [&game] { return game.play(); },
                         .enabled = [&game] { return game.state() != GameState::Playing; }});
  editor.commands().add({.id = "game.pause",
                         .label = "Pause",
                         .menu = "Game",
                         .icon = "pause",
                         .run = always([&game] { game.pause(); }),
                         .enabled = [&game] { return game.state() == GameState::Playing; }});
  editor.commands().add({.id = "game.step",
                         .label = "Step",
                         .menu = "Game",
                         .icon = "step-forward",
                         .help = "Pauses and advances one tick.",
                         .shortcuts = {{"F10"}, {"."}},
                         .repeats = true,
                         .whileTyping = true,
                         .run = [&game] { return game.step(); },
                         .enabled = running});
  editor.commands().add({.id = "game.stop",
                         .label = "Stop",
                         .menu = "Game",
                         .icon = "square",
                         .help = "Throws the copy away.",
                         .shortcuts = {{"Enter", kControlShift}},
                         .whileTyping = true,
                         .run = always([&game] { game.stop(); }),
                         .enabled = running});
}

}  // namespace

void addStandardCommands(Editor& editor) {
  addFileCommands(editor);
  addExportCommands(editor);
  addHistoryCommands(editor);
  addSelectionCommands(editor);
  addGroundCommands(editor);
  addNodeCommands(editor);
  editor.feature().addCommands(editor);
  addExampleCommands(editor);
  addGameCommands(editor);
}

}  // namespace hangar
