#include "ui/commands/manual.hpp"

#include <nlohmann/json.hpp>

namespace hangar::ui {

void openManual(Editor& editor, std::string_view page) {
  editor.engine().host().tell("manual", {{"page", page}});
}

void addHelpCommands(Editor& editor) {
  const auto add = [&editor](std::string_view page, std::string label) {
    editor.commands().add({.id = text("help.{}", page),
                           .label = std::move(label),
                           .menu = "Help",
                           .section = "manual",
                           .icon = "book-open",
                           .run = [&editor, page] {
                             openManual(editor, page);
                             return Result<>();
                           }});
  };
  add("index", "Manual");
  add("first-mod", "Your First Mod");
  add("first-game", "Your First Game");
  add("ru", "Руководство на русском");

  // Each language has its native name, so that users find it whatever the present one is.
  for (const auto& [code, name] : {std::pair{"en", "English"}, {"ru", "Русский"}}) {
    editor.commands().add({.id = text("language.{}", code),
                           .label = name,
                           .menu = "Help",
                           .section = "language",
                           .icon = "languages",
                           .run = [&editor, code] {
                             editor.engine().host().tell("language", {{"code", code}});
                             return Result<>();
                           }});
  }
}

}  // namespace hangar::ui
