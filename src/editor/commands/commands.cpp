#include "editor/commands/commands.hpp"

#include <algorithm>
#include <cassert>

namespace hangar {

std::string Shortcut::label(bool mac) const {
  std::string spelled;
  if (modifiers.control) spelled += mac ? "Cmd+" : "Ctrl+";
  if (modifiers.alt) spelled += mac ? "Option+" : "Alt+";
  if (modifiers.shift) spelled += "Shift+";
  return spelled.append(key);
}

void Commands::add(Command command) {
  assert(std::ranges::none_of(commands_, [&](const Command& old) {
    return old.id == command.id ||
           std::ranges::find_first_of(old.shortcuts, command.shortcuts) != old.shortcuts.end();
  }));
  commands_.push_back(std::move(command));
}

const Command* Commands::find(std::string_view id) const {
  const auto found = std::ranges::find(commands_, id, &Command::id);
  return found == commands_.end() ? nullptr : &*found;
}

const Command* Commands::find(const KeyEvent& press) const {
  if (!press.down) return nullptr;
  const Shortcut pressed{press.name, press.modifiers};
  for (const Command& command : commands_) {
    if (std::ranges::contains(command.shortcuts, pressed) && (command.repeats || !press.repeat)) {
      return &command;
    }
  }
  return nullptr;
}

}  // namespace hangar
