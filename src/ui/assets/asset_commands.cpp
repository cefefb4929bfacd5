#include "ui/assets/asset_commands.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "assets/ref.hpp"
#include "editor/adding/adding.hpp"
#include "editor/assets/asset_stage.hpp"
#include "editor/assets/downloads.hpp"
#include "editor/assets/modding.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/prefabs/prefabs.hpp"
#include "editor/project/own_files.hpp"
#include "mission/units/designing.hpp"
#include "ui/gui/gui.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

using assets::Kind;
using assets::Listed;

bool isEntry(const Listed& asset) { return assets::fileOf(asset.ref) != asset.ref; }
bool isOwn(const Listed& asset) { return assets::mountOf(asset.ref) == assets::kProjectMount; }
bool isGamesTexture(const Listed& asset) { return asset.kind == Kind::Texture && !isOwn(asset); }

bool isModded(const assets::Library& library, const Listed& asset) {
  return isEntry(asset) ? library.mods().contains(assets::keyOf(asset.ref))
                        : !modsOf(library, asset.ref).empty();
}

}  // namespace

void addAssetCommands(Editor& editor, AssetFocus& focus) {
  const assets::Library& library = editor.engine().library();
  const auto add = [&](std::string_view id, const char* label, std::string_view icon,
                       const std::function<bool(const Listed&)>& applies,
                       const std::function<void(const Listed&)>& run) {
    editor.commands().add(
        {.id = text("asset.{}", id),
         .label = label,
         .menu = kAssetMenu,
         .icon = icon,
         .run = [&, run] { return library.find(focus.ref).transform(run); },
         .enabled =
             [&, applies] { return library.find(focus.ref).transform(applies).value_or(false); }});
  };
  const auto is = [](Kind kind) {
    return [kind](const Listed& asset) { return asset.kind == kind; };
  };

  add("play", "Play", "play", is(Kind::Sound), [&](const Listed& asset) {
    playSound(editor, asset.ref, [&editor](const Result<>& played) { editor.report(played); });
  });
  add(
      "add", "Add to Scene", "plus", [](const Listed& asset) { return canAddAsset(asset.kind); },
      [&](const Listed& asset) { editor.report(addAsset(editor, asset.ref)); });

  const auto design = [&](const Listed& asset) { focus.designAsked.emit(asset.ref); };
  add(
      "design", "Design", "wrench",
      [](const Listed& asset) { return startsDesign(asset) && isOwn(asset); }, design);
  add(
      "design.chassis", "Design a Unit", "wrench",
      [](const Listed& asset) { return startsDesign(asset) && !isOwn(asset) && isEntry(asset); },
      design);
  add(
      "design.copy", "Design a Copy", "wrench",
      [](const Listed& asset) { return startsDesign(asset) && !isOwn(asset) && !isEntry(asset); },
      design);
  add("edit", "Edit Prefab", "pencil", is(Kind::Prefab),
      [&](const Listed& asset) { editor.report(editPrefab(editor, asset.ref)); });

  add("png", "Export PNG", "image-down", is(Kind::Texture),
      [&](const Listed& asset) { downloadTexture(editor, asset.ref); });
  add(
      "gltf", "Export glTF", "file-output",
      [](const Listed& asset) {
        return std::ranges::contains(
            std::array{Kind::Model, Kind::Unit, Kind::Prototype, Kind::Map}, asset.kind);
      },
      [&](const Listed& asset) { downloadAssetGlb(editor, asset.ref); });

  const auto pick = [&](const Listed& asset) { pickFileFor(editor, asset); };
  add(
      "replace", "Replace…", "replace",
      [](const Listed& asset) { return asset.kind != Kind::Archive && !isGamesTexture(asset); },
      pick);
  add("replace.texture", "Replace with PNG…", "replace", isGamesTexture, pick);
  add("entry", "Add Entry…", "file-plus", is(Kind::Archive), pick);

  const auto save = [&](const Listed& asset) { downloadAsset(editor, asset.ref); };
  add("save", "Save", "download", std::not_fn(isEntry), save);
  add("save.entry", "Extract", "download", isEntry, save);
  add("remove", "Remove", "trash-2", isEntry,
      [&](const Listed& asset) { editor.report(removeEntry(editor, asset.ref)); });
  add(
      "revert", "Revert", "rotate-ccw",
      [&](const Listed& asset) { return isModded(library, asset); },
      [&](const Listed& asset) { editor.report(revertMods(editor, asset.ref)); });

  add("rename", "Rename", "pencil", isOwn,
      [&](const Listed& asset) { focus.renameAsked.emit(asset.ref); });
  add("duplicate", "Duplicate", "copy-plus", isOwn, [&](const Listed& asset) {
    editor.report(duplicateFile(editor, asset.ref).transform([](auto&&) {}));
  });
  add("delete", "Delete", "trash-2", isOwn,
      [&](const Listed& asset) { editor.report(deleteFile(editor, asset.ref)); });
  add(
      "copy", "Copy Ref", "copy", [](const Listed&) { return true; },
      [&](const Listed& asset) { copyText(editor, asset.ref); });
}

std::vector<const Command*> assetCommandsOf(Editor& editor) {
  std::vector<const Command*> enabled;
  for (const Command& command : editor.commands().all()) {
    if (command.menu == kAssetMenu && command.isEnabled()) enabled.push_back(&command);
  }
  return enabled;
}

std::string_view verbOf(const Command& command) {
  const std::string_view rest = std::string_view(command.id).substr(command.id.find('.') + 1);
  return rest.substr(0, rest.find('.'));
}

void drawAssetMenu(Editor& editor, std::string_view name) {
  for (const Command* command : assetCommandsOf(editor)) {
    if (menuItem(text("{}/{}", name, verbOf(*command)), icon::named(command->icon),
                 tr(command->label)))
      runLater(command->id);
  }
}

}  // namespace hangar::ui
