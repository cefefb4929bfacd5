#include <array>

#include "parkan/model/model.hpp"
#include "shelf.hpp"

namespace hangar::assets {
namespace {

constexpr std::string_view kPanel = "bases.rlb:format_565.msh";
constexpr std::string_view kPanelSkin = "Textures.lib:STRIPES565.0";

/// A model of the calibration install as a loose file.
DroppedFile looseModel(Shelf& shelf, std::string path, std::string_view name = "format_565.msh") {
  return shelf.files.inMemory(std::move(path), calibrationEntry("bases.rlb", name));
}

TEST_CASE("A model gains its materials and textures in whatever order they are dropped") {
  std::array<std::string, 3> order{"Material.lib", "Textures.lib", "bases.rlb"};
  const Answer answer = eitherWay();
  do {
    CAPTURE(order);
    Shelf shelf(answer);
    const Shared<Model> model = shelf.model(kPanel);
    CHECK(model->state == State::Missing);
    CHECK(model->error.message() == "bases.rlb: this file has not been dropped");

    std::shared_ptr<const Model> first;
    for (const std::string& path : order) {
      const std::uint64_t before = shelf.library.revision();
      shelf.drop({shelf.calibration(path)});
      CHECK(shelf.library.revision() > before);
      if (path == "bases.rlb") first = model->value;
    }
    CHECK(skinOf(model) == shelf.texture(kPanelSkin));
    CHECK(skinOf(model)->state == State::Ready);
    CHECK(model->value == first);
    CHECK(model->error == Error{});
  } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("A later drop replaces only the values whose bytes it replaces") {
  Shelf shelf(Answer::WhenPumped);
  shelf.files.dropCalibration(shelf.library);
  const Shared<Model> model = shelf.model(kPanel);
  const Shared<Material> material = readied(model).materials.at(0);
  const Shared<Texture> texture = skinOf(model);
  const auto before = std::tuple(model->value, material->value, texture->value);

  const Buffer green = calibrationEntry("Textures.lib", "GREEN.0");
  bool dropped = false;
  shelf.library.add(
      {shelf.archive("Mod/textures.lib",
                     {{.type = parkan::kTextureType, .name = "stripes565.0", .payload = green}})},
      [&](const Report&) { dropped = true; });
  while (!dropped) shelf.files.answerOne(0);

  // The old picture stays up until the new one has come, and whoever waits gets the new one.
  CHECK(texture->value == std::get<2>(before));
  Size settledSize{0};
  shelf.library.whenSettled(texture, [&] { settledSize = readied(texture).levels[0].size; });
  shelf.files.pump();
  CHECK(settledSize == Size(8, 8));
  CHECK(model->value == std::get<0>(before));
  CHECK(material->value == std::get<1>(before));

  shelf.drop({shelf.archive("Textures.lib", {})});
  CHECK(texture->state == State::Missing);
  CHECK(texture->value == nullptr);
}

TEST_CASE("A drop in the middle of a load is not overtaken by the older bytes") {
  Shelf shelf(Answer::WhenPumped);
  shelf.drop({shelf.files.inMemory("skin.0", calibrationEntry("Textures.lib", "GREEN.0"))});
  const Shared<Texture> texture = shelf.library.texture("skin.0");
  shelf.library.add({shelf.files.inMemory("skin.0", calibrationEntry("Textures.lib", "BANDS.0"))});
  shelf.files.answerOne(GENERATE(0U, 1U));
  shelf.files.pump();
  CHECK(readied(texture).levels[0].size == Size(16, 16));
}

TEST_CASE("What is asked for during a drop waits for it") {
  Shelf shelf(Answer::WhenPumped);
  int changes = 0;
  shelf.library.onChange = [&] { ++changes; };
  shelf.library.add(shelf.files.folder(corpusPath("calibration/install")));
  const Shared<Model> model = shelf.library.model(kPanel);
  Lines calls;
  shelf.library.whenIdle([&] { calls.push_back(text("idle {}", skinOf(model)->loading)); });
  shelf.library.whenSettled(model, [&] { calls.push_back(text("settled {}", model->loading)); });
  CHECK(model->state == State::Pending);
  CHECK(shelf.library.busy());
  CHECK(calls == kNothing);

  const int before = changes;
  CHECK(shelf.files.bytes(shelf.library, "bases.rlb:#0").has_value());
  CHECK(calls == Lines{"settled false", "idle false"});
  CHECK(changes > before);
  CHECK_FALSE(shelf.library.busy());
  CHECK(shelf.told == kNothing);
}

TEST_CASE("A ref gives one asset while it is held, and nothing stays after that") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);
  Shared<Texture> minimap = shelf.texture("ui/minimap.lib:calib_1.tex");
  Shared<Model> model = shelf.model(kPanel);
  const auto before = std::pair(shelf.library.bytesRead(), shelf.library.revision());
  CHECK(shelf.texture("UI\\MINIMAP.LIB:Calib_1.TEX") == minimap);
  CHECK(shelf.model(kPanel) == model);
  CHECK(std::pair(shelf.library.bytesRead(), shelf.library.revision()) == before);

  const std::weak_ptr<const Model> mesh = model->value;
  const std::weak_ptr<const Texture> skin = skinOf(model)->value;
  model.reset();
  CHECK(mesh.expired());
  CHECK(skin.expired());

  shelf.library.model(kPanel);  // Let go of before its bytes have come.
  CHECK(shelf.model(kPanel)->state == State::Ready);
}

TEST_CASE("Answers that come after the library has died are dropped") {
  DroppedFiles files(Answer::WhenPumped);
  Shared<Model> model;
  int calls = 0;
  {
    Library library(files);
    files.dropCalibration(library);
    model = library.model(kPanel);
    library.bytes(kPanel, [&](const Result<Buffer>&) { ++calls; });
    library.check([&](const Report&) { ++calls; });
    library.add(files.folder(corpusPath("damaged/intact")), [&](const Report&) { ++calls; });
  }
  REQUIRE(files.waiting() > 0);
  files.pump();
  CHECK(calls == 0);
  CHECK(model->state == State::Pending);
}

TEST_CASE("A callback may use the library") {
  Shelf shelf(eitherWay());
  Shared<Model> model;
  shelf.library.onProblem = [&](const Error& problem) {
    shelf.library.add({shelf.calibration(problem.ref)});
  };
  shelf.library.add({shelf.calibration("bases.rlb")},
                    [&](const Report&) { model = shelf.library.model(kPanel); });
  shelf.files.pump();
  CHECK(skinOf(model)->state == State::Ready);
}

TEST_CASE("An unknown material falls back to DEFAULT, and then to entry 0") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);
  const Shared<Model> model = shelf.model("bases.rlb:default_material.msh");
  CHECK(skinOf(model) == shelf.texture("Textures.lib:DEFAULT.0"));

  const Buffer mint = calibrationEntry("Material.lib", "MINT");
  shelf.drop({shelf.archive("Material.lib", {{.type = parkan::kMaterialType,
                                              .name = "MINT",
                                              .attributes = {.attr2 = 6},
                                              .payload = mint}})});
  CHECK(skinOf(model) == shelf.texture("Textures.lib:MINT.0"));
  const std::string unknown = "Material.lib:NO_SUCH_MATERIAL: the file has no such entry, so ";
  const std::string namer = " stands in (named by bases.rlb:default_material.wea)";
  CHECK(shelf.told == Lines{unknown + "DEFAULT" + namer, unknown + "MINT" + namer});

  CHECK(shelf.material("Material.lib:NO_SUCH_MATERIAL")->state == State::Missing);
}

TEST_CASE("A loose model takes DEFAULT until the wear beside it has its row") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);
  shelf.drop({looseModel(shelf, "work/Panel.msh")});
  const Shared<Model> model = shelf.model("work/panel.msh");
  CHECK(skinOf(model) == shelf.texture("Textures.lib:DEFAULT.0"));
  CHECK(shelf.told == Lines{"work/Panel.wea: this file has not been dropped"});

  shelf.drop({shelf.textFile("work/panel.wea", "many\r\n")});
  CHECK(skinOf(model) == shelf.texture("Textures.lib:DEFAULT.0"));
  REQUIRE(shelf.told.size() == 2);
  CHECK(shelf.told[1].starts_with("work/panel.wea: "));

  shelf.drop({shelf.textFile("work/PANEL.WEA", "1\r\n0 plum\r\n")});
  CHECK(skinOf(model) == shelf.texture("Textures.lib:PLUM.0"));
  CHECK(shelf.told.size() == 2);
}

TEST_CASE("A batch whose row the wear lacks takes DEFAULT") {
  Shelf shelf;
  shelf.files.dropCalibration(shelf.library);
  shelf.drop(
      {looseModel(shelf, "rows.msh", "wear_rows.msh"), shelf.textFile("rows.wea", "1 0 PLUM")});
  const Shared<Model> model = shelf.model("rows.msh");
  const auto& rows = readied(model).materials;
  REQUIRE(rows.size() > 1);
  CHECK(readied(rows.front()).textures[0] == shelf.texture("Textures.lib:PLUM.0"));
  CHECK(readied(rows.back()).textures[0] == shelf.texture("Textures.lib:DEFAULT.0"));
  CHECK(shelf.told ==
        Lines{text("rows.msh: it uses row {} of a wear that has 1 row, so DEFAULT stands in",
                   rows.size() - 1)});
}

TEST_CASE("A lightmap comes from lightmap.lib and has no stand-in") {
  Shelf shelf;
  shelf.files.dropCalibration(shelf.library);
  const Shared<Model> asset = shelf.model("bases.rlb:lightmap.msh");
  const Model& model = readied(asset);
  const Asset<Texture>* lightmap = model.lightmapOf(model.data.batches.at(0));
  REQUIRE(lightmap == shelf.texture("lightmap.lib:fr_l_bunker_00.0").get());
  CHECK(lightmap->state == State::Ready);
  CHECK(model.lightmapOf({}) == nullptr);
  CHECK(model.lightmapOf({.lightmap = 1}) == nullptr);

  shelf.drop({shelf.archive("lightmap.lib", {})});
  CHECK(lightmap->state == State::Missing);
}

TEST_CASE("A font finds the palette beside it when that comes") {
  Shelf source;
  source.files.dropCalibration(source.library);
  Shelf shelf(eitherWay());
  const auto loose = [&](const std::string& name) {
    return shelf.files.inMemory(name,
                                source.files.bytes(source.library, "gamefont.rlb:" + name).value());
  };
  shelf.drop({loose("arialtex.tft")});
  const Shared<Texture> font = shelf.texture("arialtex.tft");
  CHECK(font->state == State::Failed);
  CHECK(shelf.told == Lines{"arialtex.tft: its palette PAL.PAL is not beside it"});

  shelf.drop({loose("pal.pal")});
  const Shared<Texture> packed = source.texture("gamefont.rlb:ARIALTEX.TFT");
  CHECK(readied(font).levels[0].rgba == readied(packed).levels[0].rgba);
}

TEST_CASE("A problem is told once, however many assets meet it and however often") {
  Shelf shelf(eitherWay());
  shelf.drop({shelf.calibration("bases.rlb")});
  for (int round = 0; round < 2; ++round) {
    for (const std::string& ref : shelf.refs(Kind::Model)) {
      if (ref != "bases.rlb:lightmap.msh") CHECK(shelf.model(ref)->state == State::Ready);
    }
  }
  CHECK(shelf.told == Lines{"Material.lib: this file has not been dropped",
                            "effects.rlb: this file has not been dropped"});
}

TEST_CASE("Asking for the wrong kind fails with the right one") {
  Shelf shelf;
  shelf.files.dropCalibration(shelf.library);
  const Shared<Model> model = shelf.model("textures.lib:green.0");
  CHECK(model->state == State::Failed);
  CHECK(model->error.message() == "Textures.lib:GREEN.0: it is of the kind texture, not model");
  CHECK(shelf.texture("textures.lib:green.0")->state == State::Ready);
}

TEST_CASE("A file that has shrunk since the drop asks to be dropped again") {
  Shelf shelf(eitherWay());
  const DroppedFile textures = shelf.calibration("Textures.lib");
  shelf.drop({textures});
  shelf.files.overwrite(textures.id, Buffer(20));
  const Shared<Texture> texture = shelf.texture(kPanelSkin);
  CHECK(texture->state == State::Failed);
  CHECK(texture->error == Error{Fault::Unreadable,
                                "the file has changed since it was dropped; drop it again",
                                std::string(kPanelSkin)});

  shelf.drop({shelf.calibration("Textures.lib")});
  CHECK(texture->state == State::Ready);
}

TEST_CASE("The demo pack and the install never lend each other anything") {
  Shelf shelf(eitherWay());
  shelf.library.mountDemo({shelf.calibration("bases.rlb"), shelf.calibration("Material.lib")});
  shelf.drop({shelf.calibration("bases.rlb"), shelf.calibration("Textures.lib")});

  const Shared<Model> demo = shelf.model("@DEMO\\bases.rlb:format_565.msh");
  CHECK(skinOf(demo)->error.message() == "@demo/Textures.lib: the demo pack has no such file");
  const Shared<Model> dropped = shelf.model(kPanel);
  CHECK(readied(dropped).materials.at(0)->state == State::Missing);
  CHECK(shelf.refs(Kind::Archive) ==
        Lines{"@demo/bases.rlb", "@demo/Material.lib", "bases.rlb", "Textures.lib"});
}

TEST_CASE("A model can be made in memory") {
  model::Mesh mesh = parkan::readModel(calibrationEntry("bases.rlb", "format_565.msh")).value();
  const Shared<Texture> texture = ready(textureOf(Image::blank({2, 4})));
  const Shared<Material> glass =
      ready(Material::plain({.opacity = 0.5F}, texture, model::Blend::SeeThrough));
  const Shared<Model> model = ready(Model(std::move(mesh), {.materials = {glass}}));

  CHECK(skinOf(model) == texture);
  CHECK(valueOf(texture)->size() == Size(2, 4));
  CHECK(valueOf(glass)->data.blend == model::Blend::SeeThrough);
  CHECK(near(valueOf(model)->bound.size(), {8, 0, 8}, 0.01F));
  CHECK(valueOf(Shared<Model>{}) == nullptr);
}

}  // namespace
}  // namespace hangar::assets
