#include "assets/mounts/namesakes.hpp"
#include "shelf.hpp"

namespace hangar::assets {
namespace {

struct Mounted : Shelf {
  DroppedFiles::List install(const std::string& name, std::string_view without = {}) {
    DroppedFiles::List list = files.folder(corpusPath("damaged/intact"), name + "/");
    std::erase_if(list, [&](const DroppedFile& file) {
      return !without.empty() && file.path.ends_with(without);
    });
    return list;
  }

  Lines mounts() const {
    Lines names;
    for (const Mount& mount : library.mounts()) names.push_back(mount.name);
    return names;
  }

  bool hasCalibrationTextures() const { return library.find("Textures.lib:GREEN.0").has_value(); }
};

TEST_CASE_METHOD(Mounted,
                 "A second install never fills the holes of the first, nor the first its") {
  drop(install("Whole"));
  const Shared<Model> rock = model("static.rlb:rock.msh");
  const Report report = drop(install("Copy", "static.rlb"));
  CHECK(report.notes == Lines{"Copy is now the install, in place of Whole"});
  CHECK(mounts() == Lines{"Copy"});
  CHECK(rock->state == State::Missing);
  CHECK(files.check(library).problems.at(0).ref == "static.rlb");
}

TEST_CASE_METHOD(Mounted, "A mount that is removed uncovers what lay under it") {
  drop(install("Game"));
  const Shared<Texture> rock = texture("Textures.lib:ROCK.0");
  drop({calibration("Textures.lib", "Mod/Textures.lib")});
  drop({calibration("Textures.lib", "Mod/Textures.lib")});
  CHECK(mounts() == Lines{"Game", "Mod"});
  CHECK(rock->state == State::Missing);
  library.unmount(library.mounts().back().id);
  CHECK(rock->state == State::Ready);
  library.unmount(library.mounts().back().id);
  CHECK(refs() == kNothing);
}

TEST_CASE_METHOD(Mounted, "A mod in the same drop as the game wins") {
  DroppedFiles::List list = install("Game");
  const std::string path = GENERATE("Textures.lib", "A mod/Textures.lib", "Textures (1).lib");
  list.insert(GENERATE(false, true) ? list.begin() : list.end(), calibration("Textures.lib", path));
  CHECK(drop(list).replaced == Lines{"Textures.lib"});
  CHECK(hasCalibrationTextures());
}

TEST_CASE_METHOD(Mounted, "An install replaces the same files of earlier overlays, and no others") {
  drop({calibration("Textures.lib"), calibration("bases.rlb")});
  drop(install("Game"));
  CHECK_FALSE(hasCalibrationTextures());
  CHECK(library.find("bases.rlb"));
}

TEST_CASE_METHOD(Mounted, "Files that were saved or copied out of their place find it") {
  drop(install("Game"));
  const auto placed = [&](const Lines& paths) {
    DroppedFiles::List list;
    for (const std::string& path : paths)
      list.push_back(path.ends_with(".tma") ? textFile(path, "") : archive(path, {}));
    return drop(list).taken;
  };
  CHECK(placed({"minimap.lib"}) == Lines{"ui/minimap.lib"});
  CHECK(placed({"Downloads/minimap(2).lib"}) == Lines{"ui/minimap.lib"});
  CHECK(placed({"Textures - копия.lib"}) == Lines{"Textures.lib"});
  CHECK(placed({"Material - Copy.lib", "Material.lib"}) ==
        Lines{"Material - Copy.lib", "Material.lib"});
  CHECK(placed({"my own.rlb"}) == Lines{"my own.rlb"});
  CHECK(placed({"hero (1).dat"}) == Lines{"UNITS/UNITS/HERO/hero.dat"});
  CHECK(placed({"From Ann/Single.07/data.tma", "From Ann/Single.07/descr"}) ==
        Lines{"MISSIONS/Single.07/data.tma", "MISSIONS/Single.07/descr"});
  CHECK(placed({"Isle/Land.msh", "Isle/Land1.wea"}) ==
        Lines{"DATA/MAPS/Isle/Land.msh", "DATA/MAPS/Isle/Land1.wea"});
  CHECK(placed({"CAMPAIGN.06/descr", "CAMPAIGN.06/Mission.01/data.tma"}) ==
        Lines{"MISSIONS/CAMPAIGN/CAMPAIGN.06/descr",
              "MISSIONS/CAMPAIGN/CAMPAIGN.06/Mission.01/data.tma"});
  CHECK(placed({"Mission.01/data.tma"}) ==
        Lines{"MISSIONS/CAMPAIGN/CAMPAIGN.06/Mission.01/data.tma"});
  CHECK(drop({archive("minimap.lib", {})}).notes == Lines{"minimap.lib is used as ui/minimap.lib"});
}

TEST_CASE_METHOD(Mounted, "A drop says which of its entries a mod still lies over") {
  drop(install("Game"));
  Mod mod = library.blankMod("Textures.lib:ROCK.0").value();
  mod.bytes = std::make_shared<const Buffer>(calibrationEntry("Textures.lib", "GREEN.0"));
  library.exchangeMod(mod.ref, mod);
  CHECK(drop({calibration("Textures.lib")}).underMods == Lines{mod.ref});
  CHECK(drop({calibration("bases.rlb")}).underMods == kNothing);
}

TEST_CASE_METHOD(Mounted, "What a Mac adds to a folder is left out") {
  DroppedFiles::List list = install("Game");
  for (const DroppedFile& file : install("Game")) {
    const std::size_t leaf = file.path.rfind('/') + 1;
    list.push_back(textFile(std::string(file.path).insert(leaf, "._"), "\5\26\7"));
  }
  list.push_back(textFile("Game/.DS_Store", "Bud1"));
  const Report report = drop(list);
  CHECK(messagesOf(report.problems) == kNothing);
  CHECK(report.taken.size() == install("Game").size());
}

TEST_CASE("A model finds a file however its exporter spelled the path") {
  Namesakes files;
  for (const char* ref : {"@project/Kit/Obj/car.obj", "@project/Other/van.obj"})
    files.add({ref, Kind::Model}, {});
  for (const char* ref : {"@project/Kit/Maps/Body.png", "@project/Kit/Old/Body.png", "Glass.png",
                          "@project/Other/Glass.png"}) {
    files.add({ref, Kind::Texture}, {});
  }
  const auto find = [&](std::string_view path) {
    return files.find("@project/Kit/Obj/car.obj", path);
  };
  for (const char* path : {"../Maps/Body.png", R"(..\maps\BODY.PNG)", R"(C:\Users\a\Maps\Body.png)",
                           "/home/a/maps/body.png", "./Maps/Body.png"}) {
    CHECK(find(path) == "@project/Kit/Maps/Body.png");
  }
  CHECK(find("../Old/Body.png") == "@project/Kit/Old/Body.png");
  CHECK(find("../../Other/Glass.png") == "@project/Other/Glass.png");
  CHECK(find("Glass.png") == "@project/Kit/Obj/Glass.png");
  CHECK(find("../../../../Glass.png") == "@project/Glass.png");
  CHECK(find("https://example.com/a.png") == "@project/Kit/Obj/a.png");
}

}  // namespace
}  // namespace hangar::assets
