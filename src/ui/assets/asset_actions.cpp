#include "ui/assets/asset_actions.hpp"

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
#include "ui/icons.hpp"

namespace hangar::ui {

std::vector<AssetAction> ownFileActions(const std::string& ref, AssetFocus& focus) {
  return {{"rename", tr("Rename"), icon::kPencil,
           [ref, &focus](Editor&) { focus.renameAsked.emit(ref); }},
          {"duplicate", tr("Duplicate"), icon::kCopyPlus,
           [ref](Editor& editor) {
             editor.report(duplicateFile(editor, ref).transform([](auto&&) {}));
           }},
          {"delete", tr("Delete"), icon::kTrash2,
           [ref](Editor& editor) { editor.report(deleteFile(editor, ref)); }}};
}

std::vector<AssetAction> actionsFor(const assets::Library& library, const assets::Listed& asset,
                                    AssetFocus& focus) {
  using assets::Kind;
  const Kind kind = asset.kind;
  const std::string ref = asset.ref;
  const bool isEntry = assets::fileOf(ref) != ref;
  const bool isOwn = assets::mountOf(ref) == assets::kProjectMount;
  const bool modded =
      isEntry ? library.mods().contains(assets::keyOf(ref)) : !modsOf(library, ref).empty();

  std::vector<AssetAction> actions;
  const auto offer = [&](bool applies, AssetAction action) {
    if (applies) actions.push_back(std::move(action));
  };
  offer(kind == Kind::Sound,
        {"play", tr("Play"), icon::kPlay, [ref](Editor& editor) {
           playSound(editor, ref, [&editor](const Result<>& played) { editor.report(played); });
         }});
  offer(canAddAsset(kind), {"add", tr("Add to Scene"), icon::kPlus,
                            [ref](Editor& editor) { editor.report(addAsset(editor, ref)); }});
  offer(startsDesign(asset),
        {"design",
         isOwn     ? tr("Design")
         : isEntry ? tr("Design a Unit")
                   : tr("Design a Copy"),
         icon::kWrench, [ref, &focus](Editor&) { focus.designAsked.emit(ref); }});
  offer(kind == Kind::Prefab, {"edit", tr("Edit Prefab"), icon::kPencil,
                               [ref](Editor& editor) { editor.report(editPrefab(editor, ref)); }});
  offer(kind == Kind::Texture, {"png", tr("Export PNG"), icon::kImageDown,
                                [ref](Editor& editor) { downloadTexture(editor, ref); }});
  offer(kind == Kind::Model || kind == Kind::Unit || kind == Kind::Prototype || kind == Kind::Map,
        {"gltf", tr("Export glTF"), icon::kFileOutput,
         [ref](Editor& editor) { downloadAssetGlb(editor, ref); }});
  const auto pick = [asset](Editor& editor) { pickFileFor(editor, asset); };
  offer(kind != Kind::Archive,
        {"replace", kind == Kind::Texture && !isOwn ? tr("Replace with PNG…") : tr("Replace…"),
         icon::kReplace, pick});
  offer(kind == Kind::Archive, {"entry", tr("Add Entry…"), icon::kFilePlus, pick});
  offer(true, {"save", isEntry ? tr("Extract") : tr("Save"), icon::kDownload,
               [ref](Editor& editor) { downloadAsset(editor, ref); }});
  offer(isEntry, {"remove", tr("Remove"), icon::kTrash2,
                  [ref](Editor& editor) { editor.report(removeEntry(editor, ref)); }});
  offer(modded, {"revert", tr("Revert"), icon::kRotateCcw,
                 [ref](Editor& editor) { editor.report(revertMods(editor, ref)); }});
  for (AssetAction& action : ownFileActions(ref, focus)) offer(isOwn, std::move(action));
  offer(true,
        {"copy", tr("Copy Ref"), icon::kCopy, [ref](Editor& editor) { copyText(editor, ref); }});
  return actions;
}

}  // namespace hangar::ui
