// The known answers of tests/corpus, which a second implementation worked out.

#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "fixtures.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "parkan/archive/rsli.hpp"
#include "parkan/model/control_points.hpp"
#include "parkan/model/model.hpp"
#include "parkan/model/wear.hpp"
#include "parkan/signature.hpp"
#include "parkan/surface/material.hpp"
#include "parkan/surface/texture.hpp"

namespace hangar::parkan {
namespace {

constexpr float kTolerance = 0.005F;

const Json& expected(const char* list) {
  static const Json all =
      Json::parse(charactersOf(readFile(corpusPath("calibration/expected.json"))));
  REQUIRE(!all.at(list).empty());
  return all.at(list);
}

bool matches(Vec3 actual, const Json& wanted) {
  return near(actual,
              {wanted.at(0).get<float>(), wanted.at(1).get<float>(), wanted.at(2).get<float>()},
              kTolerance);
}

std::string withExtension(const std::string& ref, std::string_view extension) {
  return ref.substr(0, ref.rfind('.')).append(extension);
}

Json listNres(Bytes file) {
  Json list = Json::array();
  for (const NresItem& item : must(must(readNres(file)).items())) {
    const auto [attr1, attr2, attr3] = item.attributes;
    const std::string letters(charactersOf(std::as_bytes(std::span(&item.type, 1))));
    list.push_back({{"name", item.name},
                    {"type", item.type < 256 ? Json(item.type) : Json(letters)},
                    {"attrs", {attr1, attr2, attr3}},
                    {"size", item.payload.size()},
                    {"crc32", crc32(item.payload)}});
  }
  return list;
}

Json listRsli(Bytes file) {
  Json list = Json::array();
  for (const RsliEntry& entry : must(readRsli(file))) {
    list.push_back({{"name", entry.name},
                    {"method", std::to_underlying(entry.packing)},
                    {"size", entry.size},
                    {"crc32", crc32(must(unpackRsli(entry, slice(file, must(entry.payload)))))}});
  }
  return list;
}

TEST_CASE("Every archive has its known entries") {
  for (const Json& archive : expected("archives")) {
    CAPTURE(archive.at("path"));
    const Buffer file = installed(archive.at("path").get<std::string>());
    const bool nres = signatureOf(file) == Signature::Nres;
    CHECK(archive.at("format") == (nres ? "NRes" : "RsLi"));
    CHECK(archive.at("entries") == (nres ? listNres(file) : listRsli(file)));
  }
}

TEST_CASE("Every NRes archive is rebuilt byte for byte, search table and all") {
  for (const Json& listed : expected("archives")) {
    if (listed.at("format") != "NRes" || listed.at("entries").empty()) continue;
    CAPTURE(listed.at("path"));
    const Buffer file = installed(listed.at("path").get<std::string>());
    NresArchive archive = must(readNres(file));
    const std::vector<NresItem> items = must(archive.items());
    CHECK(crc32(must(rewriteNres(archive, items))) == crc32(file));
    // Now the items look edited, so the archive cannot simply be copied.
    ++archive.entries[0].type;
    CHECK(crc32(must(rewriteNres(archive, items))) == crc32(file));
  }
}

TEST_CASE("Every texture has its known pixels and cells") {
  const Palette palette = must(readPalette(resource("gamefont.rlb:PAL.PAL").bytes));
  for (const Json& wanted : expected("textures")) {
    const std::string ref = wanted.at("texture");
    const Texture texture = must(readTexture(texturePart(resource(ref).bytes), &palette));
    Json cells = Json::array();
    for (const auto& [origin, size] : texture.cells) {
      cells.push_back({{"x", origin.x}, {"y", origin.y}, {"width", size.x}, {"height", size.y}});
    }
    const Image& top = texture.levels.at(0);
    CHECK(wanted == Json{{"texture", ref},
                         {"format", std::to_underlying(texture.header.format)},
                         {"size", {top.size.x, top.size.y}},
                         {"levels", texture.levels.size()},
                         {"cells", cells},
                         {"rgbaCrc32", crc32(std::as_bytes(std::span(top.rgba)))}});
  }
}

TEST_CASE("Every material has its known looks, and is written back byte for byte") {
  const Buffer library = installed("Material.lib");
  for (const Json& wanted : expected("materials")) {
    CAPTURE(wanted.at("material"));
    const Resource stored = must(entryOf(library, wanted.at("material").get<std::string>()));
    const Material material = must(readMaterial(stored.bytes, stored.attributes));
    CHECK(must(writeMaterial(material)) == stored.bytes);
    CHECK(wanted.at("version") == material.version);
    CHECK(wanted.at("blendClass") == std::to_underlying(material.blend()));
    Json modes = Json::array();
    for (const Track& track : material.tracks) modes.push_back(std::to_underlying(track.mode));
    CHECK(wanted.at("trackModes") == modes);

    for (const Json& moment : wanted.at("phases")) {
      CAPTURE(moment);
      const model::Look look = lookAt(neutralOf(material), moment.at("track"), moment.at("timeMs"));
      CHECK(moment.at("texture") == material.phases.at(look.phase).texture);
      CHECK(moment.at("cell") == material.phases.at(look.phase).cell);
      CHECK(matches(look.colours.ambient * 255.0F, moment.at("ambient")));
      CHECK(matches(look.colours.diffuse * 255.0F, moment.at("diffuse")));
      CHECK(matches(look.colours.specular * 255.0F, moment.at("specular")));
      CHECK(near(look.colours.opacity, moment.at("opacity").get<float>(), kTolerance));
    }
  }
}

TEST_CASE("Every model has its known shapes and control points") {
  for (const Json& wanted : expected("models")) {
    const std::string ref = wanted.at("model");
    CAPTURE(ref);
    const Mesh model = must(readModel(resource(ref).bytes));
    CHECK(wanted.at("frameCount") == model.frameCount);
    CHECK(wanted.at("storedTriangles") == model.indices.size() / 3);
    const Wear wear = must(readWear(resource(withExtension(ref, ".wea")).bytes));
    for (const Batch& batch : model.batches) CHECK(batch.material < wear.materials.size());

    std::vector<Mat4> matrices(model.nodes.size());
    for (const Json& pose : wanted.at("poses")) {
      CAPTURE(pose);
      matrices = poseAt(model, pose.at("frame").get<float>());
      const Box drawn = model::boxOf({model, matrices, {}, pose.at("state"), pose.at("lod")});
      const Json& box = pose.at("box");
      CHECK(pose.at("triangles") == model.triangleCount(pose.at("state"), pose.at("lod")));
      REQUIRE(drawn.empty() == box.is_null());
      if (box.is_null()) continue;
      CHECK(matches(drawn.min, box.at("min")));
      CHECK(matches(drawn.max, box.at("max")));
    }

    matrices = poseAt(model);
    const auto points = must(readControlPoints(resource(withExtension(ref, ".cpt")).bytes));
    REQUIRE(points.size() == wanted.at("controlPoints").size());
    for (std::size_t index = 0; const Json& point : wanted.at("controlPoints")) {
      CHECK(point.at("name") == points[index].name);
      CHECK(matches(placeControlPoint(points[index++], matrices).origin, point.at("position")));
    }
  }
}

TEST_CASE("The bound of all frames holds every model in every frame, and is not much larger") {
  for (const Json& wanted : expected("models")) {
    CAPTURE(wanted.at("model"));
    const Mesh model = must(readModel(resource(wanted.at("model").get<std::string>()).bytes));
    std::vector<Mat4> matrices(model.nodes.size());
    Box seen;
    for (int step = -1; step <= 4 * model.frameCount; ++step) {
      matrices = poseAt(model, static_cast<float>(step) / 4);
      for (int cell = 0; cell < kStateCount * kViewCount; ++cell) {
        seen.include(model::boxOf({model, matrices, {}, cell / kViewCount, cell % kViewCount}));
      }
    }
    const Box bound = boundOfAllFrames(model);
    CHECK(glm::length(bound.size()) < 2 * glm::length(seen.size()));
    seen.include(bound);
    CHECK(seen == bound);
  }
}

TEST_CASE("Each accident to these formats is refused for its own reason") {
  struct Accident {
    std::string name;
    std::string archive;
    std::string entry;
    Fault fault;
  };
  const auto open = [](const std::string& folder, const Accident& accident) -> Result<> {
    const Buffer file = readFile(corpusPath("damaged") / folder / accident.archive);
    const Resource entry = HANGAR_TRY(entryOf(file, accident.entry));
    if (accident.entry.ends_with(".0")) HANGAR_TRY(readTexture(entry.bytes));
    if (accident.entry.ends_with(".msh")) HANGAR_TRY(readModel(entry.bytes));
    if (accident.archive == "Material.lib") HANGAR_TRY(readMaterial(entry.bytes, entry.attributes));
    return {};
  };
  for (const Accident& accident : std::vector<Accident>{
           {"cut-off-download", "Textures.lib", "ROCK.0", Fault::CutOff},
           {"zero-length-file", "Material.lib", "ROCK", Fault::CutOff},
           {"text-renamed", "effects.rlb", "puff", Fault::Damaged},
           {"newlines-converted", "static.rlb", "rock.msh", Fault::Damaged},
           {"entry-count-too-large", "sounds.lib", "beep.wav", Fault::Damaged},
           {"offset-wraps", "Textures.lib", "ROCK.0", Fault::Damaged},
           {"packed-cut-off", "sprites.lib", "COCKPIT.TEX", Fault::CutOff},
           {"unknown-packing", "sprites.lib", "LOGO.TEX", Fault::Unsupported},
           {"texture-cut-off", "Textures.lib", "ROCK.0", Fault::CutOff},
           {"texture-too-large", "Textures.lib", "ROCK.0", Fault::OverLimit},
           {"texture-format-unknown", "Textures.lib", "ROCK.0", Fault::Unsupported},
           {"phase-count-too-large", "Material.lib", "ROCK", Fault::CutOff},
           {"model-zeroed", "static.rlb", "rock.msh", Fault::Damaged},
           {"model-stream-missing", "static.rlb", "rock.msh", Fault::Damaged},
           {"vertex-out-of-range", "static.rlb", "rock.msh", Fault::Damaged},
           {"slot-out-of-range", "static.rlb", "rock.msh", Fault::Damaged}}) {
    CAPTURE(accident.name);
    CHECK(open("intact", accident));
    CHECK(faultOf(open("cases/" + accident.name, accident)) == accident.fault);
  }
}

}  // namespace
}  // namespace hangar::parkan
