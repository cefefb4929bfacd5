#pragma once

#include <optional>

#include "mission/mod/zips.hpp"
#include "ui/assets/asset_commands.hpp"

namespace hangar::ui {

/// Shows what the project would change in the game, with its problems, and gives the two zips.
class ExportDialogue {
 public:
  /// Adds the command that opens it.
  ExportDialogue(Editor& editor, AssetFocus& focus);

  void draw();

 private:
  /// Gathers the mod anew if anything has changed since the last time.
  void follow();
  void drawMission(const ModMission& mission);
  void drawProblems(const ModMission& mission);
  void drawFiles(const GameMod& mod);
  void drawButtons();

  Editor& editor_;
  AssetFocus& focus_;
  bool opening_ = false;
  ModChoices choices_;
  std::string project_;         ///< The id of the project that `choices_` are for.
  std::optional<GameMod> mod_;  ///< Its files have no bytes.
  std::size_t size_ = 0;        ///< The size of those files before they were emptied.
  bool gathering_ = false;
  std::optional<std::pair<std::uint64_t, std::uint64_t>> gathered_;  ///< Edits and index revision.
};

}  // namespace hangar::ui
