#include <nlohmann/json.hpp>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "editor/api/image_json.hpp"
#include "editor/api/page_api.hpp"
#include "editor/ground/map_export.hpp"
#include "editor/ground/new_map.hpp"
#include "editor/ground/scattering.hpp"
#include "editor/ground/sculpting.hpp"
#include "editor/ground/stamps.hpp"
#include "scene/file/value_json.hpp"
#include "scene/ground/ground_materials.hpp"

namespace hangar {
namespace {

Result<std::size_t> choiceOf(const Argument& argument, std::string_view what,
                             const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, HANGAR_TRY(argument.as<std::string>()));
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  return fail(Fault::BadRequest, "{} must be one of {}", what, firstFew(names, names.size()));
}

Result<std::optional<float>> optionalNumber(const Argument& argument) {
  if (!argument.given()) return std::nullopt;
  return HANGAR_TRY(argument.as<float>());
}

/// Reads an XY point. A third number is ignored, so that a node's position can be passed.
Result<Vec2> placeOf(const Argument& point) {
  if (point.json().size() == 3) return Vec2(HANGAR_TRY(point.as<Vec3>()));
  return point.as<Vec2>();
}

Result<std::vector<Vec2>> pathOf(const Argument& points, float step) {
  std::vector<Vec2> path;
  double length = 0;
  for (const Argument& point : HANGAR_TRY(points.asList())) {
    path.push_back(HANGAR_TRY(placeOf(point)));
    if (path.size() > 1)
      length += glm::distance(glm::dvec2(path.back()), glm::dvec2(path[path.size() - 2]));
  }
  if (path.empty()) return fail(Fault::BadRequest, "points must have at least one point");
  if (length / step > limits::kStrokeDabs) {
    return fail(Fault::OverLimit, "with this brush a stroke can be at most {:.0f} metres long",
                step * limits::kStrokeDabs);
  }
  return path;
}

Result<MapRecipe> recipeOf(const Argument& options) {
  MapRecipe recipe;
  recipe.size = HANGAR_TRY(options.at("size").as<float>());
  recipe.cells = HANGAR_TRY(options.at("cells").valueOr(recipe.cells));
  recipe.height = HANGAR_TRY(options.at("height").valueOr(0.0F));
  recipe.heightMap = HANGAR_TRY(options.at("heightMap").valueOr(std::string()));
  recipe.range = HANGAR_TRY(options.at("range").valueOr(Vec2(0, recipe.size / 10)));
  recipe.seed = HANGAR_TRY(options.at("seed").valueOr(recipe.seed));
  if (const Argument form = options.at("landform"); form.given()) {
    recipe.landform = static_cast<land::Landform>(
        HANGAR_TRY(choiceOf(form, "landform", {"hills", "islands", "canyons"})));
  }
  if (recipe.landform == land::Landform::Islands) recipe.water = 0;
  if (const Argument materials = options.at("materials"); materials.given()) {
    for (std::size_t kind = 0; kind < recipe.cover.size(); ++kind) {
      recipe.cover[kind] =
          HANGAR_TRY(materials.at(kind, tr("each of materials")).valueOr(std::string()));
    }
    if (recipe.cover[0].empty())
      return fail(Fault::BadRequest, "materials must be a list that starts with a ref");
  }
  return recipe;
}

/// `material` is a ref, or the name of a material in the map or the palette.
Result<Swatch> swatchNamed(const Argument& material, const Terrain& terrain,
                           std::vector<Swatch> known) {
  const std::string wanted = HANGAR_TRY(material.as<std::string>());
  const std::vector<Swatch> own = swatchesOf(terrain);
  known.insert(known.begin(), own.begin(), own.end());
  for (const Swatch& swatch : known) {
    if (asciiLower(swatch.ref).ends_with(":" + asciiLower(wanted))) return swatch;
  }
  return swatchOf(wanted, known);
}

Result<Json> stroke(Editor& editor, const Argument& options, const std::vector<Swatch>& known) {
  const Terrain& terrain = *HANGAR_TRY(requiredTerrain(editor));
  land::Brush brush;
  brush.kind = static_cast<land::Brush::Kind>(
      HANGAR_TRY(choiceOf(options.at("tool"), "tool",
                          {"raise", "lower", "smooth", "flatten", "ramp", "noise", "paint"})));
  brush.radius = HANGAR_TRY(options.at("radius").as<float>());
  brush.strength = HANGAR_TRY(options.at("strength").valueOr(brush.strength));
  brush.height = HANGAR_TRY(optionalNumber(options.at("height")));
  brush.seed = HANGAR_TRY(options.at("seed").valueOr(brush.seed));
  if (!(brush.radius > 0 && brush.radius <= 2 * limits::kMapSide)) {
    return fail(Fault::BadRequest, "radius must be above 0 and at most {}", 2 * limits::kMapSide);
  }
  if (brush.strength < 0 || brush.strength > 1)
    return fail(Fault::BadRequest, "strength must be from 0 to 1");
  const float span = std::max(brush.radius, terrain.landscape()->net().cellSize());
  const std::vector<Vec2> path = HANGAR_TRY(pathOf(options.at("points"), span / 4));
  Swatch swatch;
  if (brush.kind == land::Brush::Kind::Paint)
    swatch = HANGAR_TRY(swatchNamed(options.at("material"), terrain, known));

  Sculpting sculpting = HANGAR_TRY(Sculpting::begin(editor, brush, swatch));
  for (const Vec2 point : path) sculpting.moveTo(point);
  HANGAR_TRY(sculpting.finish());
  return Json();
}

Result<ScatterBrush> scatterBrushOf(const Argument& options) {
  ScatterBrush brush;
  for (const Argument& asset : HANGAR_TRY(options.at("assets").asList())) {
    std::string ref =
        HANGAR_TRY((asset.json().is_object() ? asset.at("ref") : asset).as<std::string>());
    brush.mix.push_back({std::move(ref), HANGAR_TRY(asset.at("weight").valueOr(1.0F))});
  }
  brush.radius = HANGAR_TRY(options.at("radius").as<float>());
  brush.spacing = HANGAR_TRY(options.at("spacing").as<float>());
  brush.seed = HANGAR_TRY(options.at("seed").valueOr(brush.seed)) & 0x3FFFFFFF;
  brush.turnDegrees = HANGAR_TRY(options.at("turn").valueOr(brush.turnDegrees));
  brush.size = HANGAR_TRY(options.at("size").valueOr(brush.size));
  brush.slopeDegrees = HANGAR_TRY(options.at("slope").valueOr(brush.slopeDegrees));
  brush.erases = HANGAR_TRY(options.at("erase").valueOr(false));
  return brush;
}

Result<Json> scatter(Editor& editor, const ScatterBrush& brush, const Argument& points) {
  Scattering scattering = HANGAR_TRY(Scattering::begin(editor, brush));
  for (const Vec2 point :
       HANGAR_TRY(pathOf(points, std::max(brush.radius, brush.spacing / 2) / 4))) {
    HANGAR_TRY(scattering.moveTo({point, limits::kMapHeight}));
  }
  return Json(scattering.finish());
}

Later<Result<Json>> filesOf(Editor& editor) {
  assets::Library& library = editor.engine().library();
  co_await loadsDone(library);
  const Result<Terrain*> terrain = requiredTerrain(editor);
  if (!terrain) co_return std::unexpected(terrain.error());
  const std::string own(assets::folderOf((*terrain)->materials()->archive));
  const Result<GameFiles> game = co_await MapExport::write(library, {**terrain, own});
  if (!game) co_return std::unexpected(game.error());
  JsonMembers files;
  for (const auto& [name, bytes] : game->files) files.emplace_back(name, bytesToJson(bytes));
  co_return objectOf(std::move(files));
}

}  // namespace

void defineGroundCalls(PageApi& api, Editor& editor) {
  using Reply = PageApi::Reply;
  assets::Library& library = editor.engine().library();
  api.defineSlow("terrain.create", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    createTerrain(editor, HANGAR_TRY(recipeOf(arguments.at(0, "options"))))
        .then([reply](const Result<NodeId>& id) {
          reply(id.transform([](NodeId made) { return Json(made); }));
        });
    return {};
  });
  api.defineSlow("terrain.stroke", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    const auto go = [&editor, kept = arguments.json(), reply](const std::vector<Swatch>& known) {
      reply(stroke(editor, Argument(kept).at(0, "options"), known));
    };
    if (arguments.at(0, "options").at("material").given()) {
      knownSwatches(library).then(go);
    } else {
      library.whenIdle([go] { go({}); });
    }
    return {};
  });
  api.defineAfterLoads("terrain.water", [&](const Argument& arguments) -> Result<Json> {
    const std::optional<float> level = HANGAR_TRY(optionalNumber(arguments.at(0, "height")));
    std::optional<Terrain::Liquid> kind;
    if (const Argument named = arguments.at(1, "kind"); named.given()) {
      kind = HANGAR_TRY(choiceOf(named, "kind", {"water", "lava"})) == 0 ? Terrain::Liquid::Water
                                                                         : Terrain::Liquid::Lava;
    }
    editor.history().cancel();
    FieldEdit edit;
    const Terrain& terrain = *HANGAR_TRY(requiredTerrain(editor));
    HANGAR_TRY(
        setLiquid(editor, edit, terrain, level ? kind : Terrain::Liquid::None, level.value_or(0)));
    edit.commit();
    return Json();
  });
  api.defineAfterLoads("terrain.height", [&](const Argument& arguments) -> Result<Json> {
    const Vec2 place = HANGAR_TRY(placeOf(arguments.at(0, "point")));
    const auto height =
        parkan::heightsAt(*HANGAR_TRY(requiredTerrain(editor))->faces(), place).ground;
    return height ? toJson(*height) : Json();
  });
  api.defineSlow("terrain.files", [&](const Argument&, const Reply& reply) -> Result<> {
    filesOf(editor).then(reply);
    return {};
  });
  api.defineSlow("scatter", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    const ScatterBrush brush = HANGAR_TRY(scatterBrushOf(arguments.at(0, "options")));
    library.whenIdle([&editor, &library, brush, kept = arguments.json(), reply] {
      library.whenIdle([&editor, brush, kept, reply, held = loadForStamps(editor, brush.refs())] {
        reply(scatter(editor, brush, Argument(kept).at(0, "options").at("points")));
      });
    });
    return {};
  });
}

}  // namespace hangar
