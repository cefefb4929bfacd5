#include "core/language.hpp"

#include <set>

#include "core/label.hpp"
#include "editor/inspecting/inspection.hpp"
#include "mission/feature.hpp"
#include "support/corpus.hpp"
#include "ui/commands/command_palette.hpp"
#include "ui/gui/interface.hpp"
#include "user.hpp"

namespace hangar::ui {
namespace {

/// A few words of Russian, from before the application starts until it has ended.
struct InRussian {
  InRussian() {
    Json catalogue = Json::parse(R"({
      "messages": {"File": "Файл", "Undo": "Отменить", "Hierarchy": "Иерархия", ",": " ",
                   "{} before {}": "{1} после {0}", "Full detail": "Полная", "Level {}": "Уровень {}",
                   "Orbit": "Облёт"},
      "nouns": {"file": ["файл", "файла", "файлов"]}})");
    for (int count = 0; count < 200; ++count) {
      const int digit = count / 10 % 10 == 1 ? 0 : count % 10;
      catalogue["forms"].push_back(digit == 1 ? 0 : digit >= 2 && digit <= 4 ? 1 : 2);
    }
    useCatalogue(catalogue.dump());
  }
  InRussian(const InRussian&) = delete;
  InRussian& operator=(const InRussian&) = delete;
  ~InRussian() { useCatalogue(""); }
};

/// The parts of the application that have words in tables.
struct Tables {
  TestHost host;
  Engine engine{host};
  Editor editor{engine, missionFeature()};
  PageApi api{editor};
  Interface interface{editor, api, host.openEditorSurface()};
};

TEST_CASE_METHOD(InRussian, "Words, patterns, causes and plurals come from the catalogue") {
  CHECK(std::string(tr("File")) == "Файл");
  CHECK(std::string(tr("Not there")) == "Not there");
  CHECK(tr("{} before {}", "File", 2) == "2 после File");
  CHECK(fail(Fault::Missing, "{} before {}", 1, 2).error().cause == "2 после 1");
  CHECK(counted(21, "file") == "21 файл");
  CHECK(counted(112, "file") == "112 файлов");
  CHECK(counted(12'003, "file") == "12 003 файла");
}

TEST_CASE_METHOD(Tables, "The palette finds a command in both languages") {
  const InRussian russian;
  for (const char* search : {"undo", "отмен"}) {
    const auto found = searchCommands(editor.commands(), search);
    CHECK(std::ranges::contains(found, "edit.undo", &Command::id));
  }
}

TEST_CASE_METHOD(User, "Widgets have the same names in every language") {
  const InRussian russian;
  settle();
  CHECK(sees("menu/File"));
  CHECK(sees("tab/Hierarchy"));

  call("selection.set", Json::array({add("Rock", {{"asset", "gone.rlb:gone.msh"}}, "Model")}));
  surface.pixels = {1400, 1400};
  app.refresh();
  click("inspector/lod");
  CHECK(sees("inspector/lod/Full detail"));
  click("inspector/lod/Level 1");
  key("F1");
  CHECK(sees("shortcuts/Orbit"));
}

TEST_CASE_METHOD(InRussian, "A user's name is shown as typed, even if the catalogue has it") {
  CHECK(verbatim("File").shown == "File");
  CHECK(translated("Level {}", 2) == Label{"Level 2", "Уровень 2"});
}

TEST_CASE_METHOD(Tables,
                 "The Russian catalogue has the words of every command, node type and property") {
  const Buffer file = readFile(corpusPath("../../assets/languages/ru.po"));
  std::set<std::string> missing;
  const auto check = [&](std::string_view words) {
    const bool isEnglish = std::ranges::any_of(words, [](char c) { return c >= 'a' && c <= 'z'; });
    if (isEnglish && !charactersOf(file).contains(text("\nmsgid {}\n", Json(words).dump())))
      missing.emplace(words);
  };
  for (const Command& command : editor.commands().all()) {
    // One that is put together from a name has had its parts looked up.
    const bool isPutTogether =
        std::ranges::any_of(std::array{"example.", "language.", "align", "distribute"},
                            [&](const char* part) { return command.id.contains(part); });
    if (!isPutTogether) check(command.label);
    check(command.help);
    check(command.menu);
  }
  for (const NodeType* type : editor.engine().nodeTypes().types()) {
    check(readable(type->name));
    check(type->help);
    for (const Property& property : type->properties) {
      if (property.hints.hidden) continue;
      check(labelOf(property));
      check(property.hints.help);
      for (const std::string_view choice : property.hints.choices) check(readable(choice));
    }
  }
  CAPTURE(missing);
  CHECK(missing.empty());
}

}  // namespace
}  // namespace hangar::ui
