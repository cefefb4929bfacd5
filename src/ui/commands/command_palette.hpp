#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangar {
class Commands;
class Editor;
struct Command;
}  // namespace hangar

namespace hangar::ui {

/// The commands that have every word of `search` in their label or menu, the likeliest first.
std::vector<const Command*> searchCommands(const Commands& commands, std::string_view search);

/// Finds any command by name and runs it.
class CommandPalette {
 public:
  /// Adds the command that opens it.
  explicit CommandPalette(Editor& editor);

  void draw();

 private:
  /// Gives the chosen command, if any.
  const Command* drawMatches(bool searchChanged);

  Editor& editor_;
  bool opening_ = false;
  std::string search_;
  std::size_t highlighted_ = 0;
};

}  // namespace hangar::ui
