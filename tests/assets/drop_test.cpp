#include "assets/mounts/read_queue.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "shelf.hpp"

namespace hangar::assets {
namespace {

const std::filesystem::path kInstall = corpusPath("calibration/install");

Lines refsOfInstall() {
  Shelf shelf;
  shelf.drop(shelf.files.folder(kInstall));
  return shelf.refs();
}

/// The refs that files at these paths get.
Lines placed(const Lines& paths) {
  Shelf shelf;
  DroppedFiles::List files;
  for (const std::string& path : paths) files.push_back(shelf.archive(path, {}));
  shelf.drop(files);
  return shelf.refs();
}

TEST_CASE("The install's root is found at any depth, with either slash and in any order") {
  const std::string prefix = GENERATE(as<std::string>{}, "Parkan/", "/Игры/Железная стратегия/",
                                      "C:/data/units/missions/ui/Iron/", "./a//b/", "@demo/");
  Shelf shelf(eitherWay());
  DroppedFiles::List files = shelf.files.folder(kInstall, prefix);
  SECTION("as listed") {}
  SECTION("backwards, with backslashes") {
    std::ranges::reverse(files);
    for (DroppedFile& file : files) std::ranges::replace(file.path, '/', '\\');
  }
  const Report report = shelf.drop(files);
  CHECK(shelf.refs() == refsOfInstall());
  CHECK(report.summary() == "36 files: 44 models, 41 textures, 65 materials");
}

TEST_CASE("An install dropped in pieces is the same install") {
  Shelf shelf;
  for (const auto& item : std::filesystem::directory_iterator(kInstall)) {
    const std::string name = item.path().filename().string();
    shelf.drop(item.is_directory() ? shelf.files.folder(item, name + "/")
                                   : DroppedFiles::List{shelf.files.file(item)});
  }
  CHECK(shelf.refs() == refsOfInstall());
}

TEST_CASE("Part of an install finds its place without the root's archives") {
  CHECK(placed({"Games/Iron/UNITS/UNITS/HERO/a.dat"}) == Lines{"UNITS/UNITS/HERO/a.dat"});
  CHECK(placed({"Iron/Data/Maps/M/land.map"}) == Lines{"Data/Maps/M/land.map"});
  CHECK(placed({"Iron/ui/font.lib"}) == Lines{"ui/font.lib"});
  CHECK(placed({"data/mod/BASES.RLB", "data/mod/notes"}) == Lines{"BASES.RLB", "notes"});
  CHECK(placed({"mod/own.rlb"}) == Lines{"own.rlb"});
  CHECK(placed({"a/bases.rlb", "b/Material.lib"}) == Lines{"bases.rlb", "Material.lib"});
}

TEST_CASE("Files that are no part of the install keep their folders") {
  CHECK(placed({"Games/Iron/bases.rlb", "Games/notes"}) == Lines{"bases.rlb", "Games/notes"});
  CHECK(placed({"Iron/bases.rlb", "Iron/old/bases.rlb"}) == Lines{"bases.rlb", "old/bases.rlb"});
  CHECK(placed({"Games/Iron/bases.rlb", "Games/Iron/guns.rlb", "Games/guns.rlb"}) ==
        Lines{"bases.rlb", "guns.rlb"});
  CHECK(placed({"@Demo/notes", "@project/a"}) == Lines{"_Demo/notes", "_project/a"});
}

TEST_CASE("Of two installs in one drop, the second keeps its folder and its own textures") {
  Shelf shelf;
  DroppedFiles::List files = shelf.files.folder(corpusPath("damaged/intact"), "Games/Part 2/");
  for (const DroppedFile& file : shelf.files.folder(kInstall, "Games/Part 1/"))
    files.push_back(file);
  if (GENERATE(false, true)) std::ranges::reverse(files);
  const Report report = shelf.drop(files);

  REQUIRE(report.problems.size() == 1);
  CHECK(report.problems[0].ref == "Part 2");
  CHECK(report.replaced.empty());
  CHECK(skinOf(shelf.model("bases.rlb:format_565.msh"))->state == State::Ready);
  const Shared<Model> rock = shelf.model("Part 2/static.rlb:rock.msh");
  CHECK(skinOf(rock) == shelf.texture("Part 2/Textures.lib:ROCK.0"));
  CHECK(shelf.told == kNothing);
}

TEST_CASE("A later file of the same path wins") {
  Shelf shelf(eitherWay());
  const DroppedFile first = shelf.textFile("notes.txt", "first");
  const DroppedFile second = shelf.textFile("NOTES.txt", "second");
  SECTION("in one drop") { CHECK(shelf.drop({first, second}).replaced.size() == 1); }
  SECTION("in two, even when the second is asked for before the first is read") {
    shelf.library.add({first});
    CHECK(shelf.drop({second}).summary() ==
          "1 file: no models, textures or materials; 1 file replaced");
  }
  CHECK(shelf.refs() == Lines{"NOTES.txt"});
  CHECK(shelf.files.bytes(shelf.library, "notes.txt").value() == bufferOf("second"));
}

TEST_CASE("A drop reads only headers and directories") {
  Shelf shelf;
  const DroppedFile textures = shelf.calibration("Textures.lib");
  shelf.drop({textures, shelf.calibration("MUSIC/Track02.ogg"), shelf.calibration("sprites.lib")});
  const std::uint64_t atDrop = (3 * 32) + (31 * 64) + (7 * 32) + 6;
  CHECK(shelf.library.bytesRead() == atDrop);

  shelf.texture("Textures.lib:GREEN.0");
  CHECK(shelf.library.bytesRead() == atDrop + shelf.library.find("Textures.lib:GREEN.0")->size);
}

TEST_CASE("Thousands of files are read a few at a time, in whatever order they are answered") {
  const Answer answer = eitherWay();
  Shelf shelf(answer);
  DroppedFiles::List files = shelf.files.folder(kInstall, "Iron/");
  const DroppedFile note = shelf.textFile("", "a note");
  for (int number = 0; number < 3000; ++number) {
    files.push_back({text("Iron/notes/{}/{}.txt", number % 50, number), note.id, note.size});
  }
  Report report;
  shelf.library.add(files, [&](Report done) { report = std::move(done); });

  std::size_t most = 0;
  while (shelf.files.waiting() > 0) {
    most = std::max(most, shelf.files.waiting());
    shelf.files.answerOne(shelf.files.waiting() - 1);
  }
  CHECK(most == (answer == Answer::AtOnce ? 0 : ReadQueue::kInFlight));
  CHECK(report.summary() == "3,036 files: 44 models, 41 textures, 65 materials");
}

TEST_CASE("A file is recognised by its signature, and otherwise by its name") {
  Shelf shelf;
  const Report report = shelf.drop({
      shelf.calibration("Textures.lib", "textures.backup"),
      shelf.calibration("sprites.lib", "sprites"),
      shelf.calibration("DATA/MAPS/Calib_1/Land.msh", "island.msh"),
      shelf.calibration("UNITS/AUTO/mas_l_n1.dat", "design.bin"),
      shelf.calibration("MISSIONS/Single.01/data.tma", "DATA.TMA"),
      shelf.calibration("MISSIONS/Single.01/sky.wea", "sky.wea"),
      shelf.files.inMemory("green.0", calibrationEntry("Textures.lib", "GREEN.0")),
      shelf.files.inMemory("hero.bin", calibrationEntry("bases.rlb", "R_H_02.msh")),
      shelf.files.inMemory("beep", calibrationEntry("sounds.lib", "pcm8_mono.wav")),
      shelf.textFile("paper.tex", "\\documentclass{article}"),
      shelf.textFile("app.js.map", "{}"),
      shelf.textFile("save.dat", "1234"),
      shelf.textFile("empty", ""),
  });
  CHECK(messagesOf(report.problems) == kNothing);
  const auto kindOf = [&](std::string_view ref) { return nameOf(shelf.library.find(ref)->kind); };
  CHECK(kindOf("textures.backup") == "archive");
  CHECK(kindOf("sprites") == "archive");
  CHECK(kindOf("island.msh") == "map");
  CHECK(kindOf("design.bin") == "unit");
  CHECK(kindOf("data.tma") == "mission");
  CHECK(kindOf("sky.wea") == "wear");
  CHECK(kindOf("green.0") == "texture");
  CHECK(kindOf("hero.bin") == "model");
  CHECK(kindOf("beep") == "sound");
  CHECK(shelf.refs(kindNamed("file")) == Lines{"app.js.map", "empty", "paper.tex", "save.dat"});
  CHECK_FALSE(kindNamed("models"));
}

TEST_CASE("A file that is named like an archive and is none says what it is") {
  Shelf shelf;
  const Report report = shelf.drop({
      shelf.textFile("a.rlb", ""),
      shelf.textFile("b.LIB", "<!DOCTYPE html>"),
      shelf.textFile("c.lib", "PK\3\4...."),
      shelf.files.inMemory("d.res", Buffer(100)),
      shelf.textFile("e.msh", "$MeshFormat\n4.1"),
      shelf.textFile("f.dlb", "\1\2\3"),
  });
  const std::string no = ": this is not a Parkan archive: it ";
  CHECK(messagesOf(report.problems) ==
        Lines{"a.rlb: the file is empty", "b.LIB" + no + "holds the text of a web page",
              "c.lib" + no + "is a zip file, so unpack it first",
              "d.res" + no + "starts with nothing but zeros", "e.msh" + no + "holds text",
              "f.dlb" + no + "starts with neither the NRes nor the RsLi signature"});
  CHECK(shelf.files.bytes(shelf.library, "b.lib").value() == bufferOf("<!DOCTYPE html>"));
}

TEST_CASE("Every listed ref finds its own entry, whatever the entries are called") {
  Shelf shelf;
  const Lines entryNames{"twin", "TWIN", "", "#0", "a:b", "x\\y", "x/y", "Щит", "#9"};
  std::vector<parkan::NresItem> items;
  for (const std::string& name : entryNames)
    items.push_back({.name = name, .payload = bytesOf(name)});
  shelf.drop({shelf.archive("Odd:names.rlb", items)});

  Lines contents;
  for (const std::string& ref : shelf.refs(Kind::File)) {
    const Buffer bytes = shelf.files.bytes(shelf.library, ref).value();
    contents.push_back(text("{}={}", leafOf(ref), charactersOf(bytes)));
  }
  CHECK(contents == Lines{"#1=TWIN", "#2=", "#3=#0", "#6=x/y", "#8=#9", "a:b=a:b", "twin=twin",
                          "x\\y=x\\y", "Щит=Щит"});
  CHECK(shelf.library.find("odd_names.rlb:#9").error().fault == Fault::Missing);
  CHECK(shelf.library.find("odd_names.rlb:").error().fault == Fault::Missing);
  CHECK(shelf.library.find("").error().fault == Fault::Missing);
}

TEST_CASE("Input past a limit is refused without being read") {
  Shelf shelf;
  const DroppedFile note = shelf.textFile("note", "a note that is longer than a file's head");

  SECTION("too many files") {
    const Report report = shelf.drop(DroppedFiles::List(limits::kFilesInDrop + 1, note));
    CHECK(messagesOf(report.problems) ==
          Lines{"this drop: it has 50,001 files, and the limit is 50,000 files"});
    CHECK(shelf.refs() == kNothing);
    CHECK(shelf.library.bytesRead() == 0);
  }
  SECTION("too large a file, beside one that is taken") {
    const Report report = shelf.drop({{"huge.rlb", note.id, limits::kFileBytes + 1}, note});
    CHECK(messagesOf(report.problems) ==
          Lines{"huge.rlb: it is larger than the limit of 2 GiB for one file"});
    CHECK(shelf.refs() == Lines{"note"});
  }
  SECTION("too large an entry") {
    shelf.drop({{"film.avi", note.id, limits::kEntryBytes + 1}});
    CHECK(shelf.files.bytes(shelf.library, "film.avi").error().message() ==
          "film.avi: it is larger than the limit of 256 MiB for one entry");
    CHECK(shelf.library.bytesRead() == parkan::kHeadBytes);
  }
}

}  // namespace
}  // namespace hangar::assets
