#pragma once

#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "node/input.hpp"

namespace hangar {

struct Shortcut {
  std::string_view key;  ///< A `KeyEvent::name`.
  Modifiers modifiers{};

  /// "Ctrl+Shift+Z", or with Cmd on a Mac.
  std::string label(bool mac) const;
  bool operator==(const Shortcut&) const = default;
};

struct Command {
  std::string id;  ///< Such as "edit.undo".
  std::string label;
  /// "File", "Edit", "Add", "View", "Tools", "Game", "Window", "Help" or "Asset".
  std::string_view menu{};
  /// Within a menu, commands of one section stand together, between separators.
  std::string_view section{};
  std::string_view icon{};  ///< A name from `assets/icons.txt`.
  std::string_view help{};
  std::vector<Shortcut> shortcuts{};  ///< The first is the one shown.
  bool repeats = false;               ///< While its key is held.
  bool inInspector = false;           ///< Has an Inspector button while enabled.
  bool whileTyping = false;           ///< Its first shortcut works in a text field too.
  std::function<Result<>()> run{};
  std::function<bool()> enabled{};  ///< Always, if empty.
  std::function<bool()> checked{};  ///< For a switch or a choice.

  bool isEnabled() const { return !enabled || enabled(); }
};

/// The one table behind menus, shortcuts, the command palette and the shortcut sheet.
class Commands {
 public:
  /// Its id and shortcuts must be new.
  void add(Command command);
  /// Like `add`, but the command goes first in its menu.
  void addFirst(Command command) { commands_.push_front(std::move(command)); }
  const std::deque<Command>& all() const { return commands_; }
  const Command* find(std::string_view id) const;
  /// The command that this key press stands for, or null.
  const Command* find(const KeyEvent& press) const;

 private:
  std::deque<Command> commands_;
};

}  // namespace hangar
