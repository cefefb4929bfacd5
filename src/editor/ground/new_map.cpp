#include "editor/ground/new_map.hpp"

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "editor/adding/adding.hpp"
#include "editor/ground/sculpting.hpp"
#include "editor/project/scene_list.hpp"
#include "exchange/png.hpp"
#include "land/height_map.hpp"
#include "land/rows.hpp"
#include "node/node_type.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/camera.hpp"

namespace hangar {
namespace {

Result<> checkRecipe(const MapRecipe& recipe) {
  if (!(recipe.size >= 1 && recipe.size <= limits::kMapSide)) {
    return fail(Fault::OverLimit, "a map's size must be from 1 to {} metres", limits::kMapSide);
  }
  if (recipe.cells < 1 || recipe.cells > limits::kMapCells) {
    return fail(Fault::OverLimit, "a map can have from 1 to {} cells a side", limits::kMapCells);
  }
  for (const float height :
       {recipe.range.x, recipe.range.y, recipe.height, recipe.water.value_or(0)}) {
    if (std::abs(height) <= limits::kMapHeight) continue;
    return fail(Fault::OverLimit, "a map's heights must be within {} metres of 0",
                limits::kMapHeight);
  }
  return {};
}

Later<Result<land::HeightMap>> heightMapAt(assets::Library& library, std::string ref) {
  const Result<Buffer> file = co_await bytesRead(library, ref);
  if (!file) co_return std::unexpected(file.error());
  if (isDeepPng(*file)) {
    co_return readDeepPng(*file).transform_error(
        [&](const Error& error) { return Error{error.fault, error.cause, ref}; });
  }
  const auto texture = library.texture(ref);
  co_await loadsDone(library);
  if (!texture->value) co_return std::unexpected(texture->error);
  co_return land::HeightMap::of(texture->value->levels.front());
}

Result<PropertyValues> valuesOf(const MapRecipe& recipe, const land::Relief& relief,
                                std::span<const Swatch> known, const assets::Library& library) {
  ValueList materials;
  ValueList details;
  std::array<std::uint8_t, 4> rows{};
  for (std::size_t kind = 0;
       const std::string& ref : recipe.cover[0].empty() ? usualCover(known) : recipe.cover) {
    if (!ref.empty()) {
      const Swatch swatch = swatchOf(HANGAR_TRY(library.find(ref)).ref, known);
      const auto place =
          std::ranges::find(materials.items, Value(AssetRef{swatch.ref})) - materials.items.begin();
      rows[kind] = static_cast<std::uint8_t>(land::kFirstAddedRow + place);
      if (place == std::ssize(materials.items)) {
        materials.items.emplace_back(AssetRef{swatch.ref});
        details.items.emplace_back(AssetRef{swatch.detail});
      }
    }
    ++kind;
  }
  while (!details.items.empty() && details.items.back() == Value(AssetRef{}))
    details.items.pop_back();
  const std::vector<SharedBytes> patches = land::patchesOf(
      land::Net(recipe.size, relief.cells), relief, {rows[1], rows[2], rows[3]}, recipe.water);
  return PropertyValues{{"asset", AssetRef{}},
                        {"size", recipe.size},
                        {"cells", relief.cells},
                        {"patches", ValueList{{patches.begin(), patches.end()}}},
                        {"materials", materials},
                        {"details", details},
                        {"liquid", std::string(recipe.water ? "water" : "unchanged")},
                        {"level", recipe.water.value_or(0)}};
}

/// Builds the terrain that `recipe` describes, and returns its property values.
Later<Result<PropertyValues>> terrainValuesFor(assets::Library& library, MapRecipe recipe) {
  if (const Result<> good = checkRecipe(recipe); !good) co_return std::unexpected(good.error());
  const std::vector<Swatch> known = co_await knownSwatches(library);
  const int cells = land::Net::cellsNear(recipe.cells);
  land::Relief relief = land::Relief::flat(cells, recipe.height);
  if (!recipe.heightMap.empty()) {
    const Result<land::HeightMap> picture = co_await heightMapAt(library, recipe.heightMap);
    if (!picture) co_return std::unexpected(picture.error());
    relief = land::reliefOf(*picture, cells, recipe.range);
  } else if (recipe.landform) {
    relief = land::generateRelief(*recipe.landform, cells, recipe.range.y, recipe.seed);
  }
  co_return valuesOf(recipe, relief, known, library);
}

Result<NodeId> putInScene(Editor& editor, const PropertyValues& values) {
  Transaction edit = editor.history().begin(tr("New map"));
  const std::span<Terrain* const> all = editor.scene().ground().terrains();
  Terrain* terrain = workedTerrain(editor);
  if (terrain == nullptr && !all.empty()) terrain = all.front();
  std::optional<Riders> riders;
  if (terrain != nullptr && terrain->faces()) riders.emplace(editor.document(), terrain->faces());
  if (terrain == nullptr) {
    const auto added = make<Terrain>("Terrain");
    HANGAR_TRY(edit.place(added, 0));
    terrain = added.get();
  }
  for (const auto& [name, value] : values) HANGAR_TRY(edit.set(terrain->id(), name, value));
  if (!terrain->faces()) {
    return fail(Fault::OverLimit, "the terrains of one scene can have at most {}",
                counted(limits::kShapedCells, "cell"));
  }
  if (riders) HANGAR_TRY(riders->follow(edit, *terrain->faces(), terrain->faces()->box));
  const NodeId id = terrain->id();
  edit.commit();
  return id;
}

/// Picks a mission's sky from the same source (game or demo) as the terrain's materials.
std::string skyFor(const assets::Library& library, const Terrain& terrain) {
  const bool ofTheGame = assets::mountOf(terrain.added().front().ref).empty();
  std::string chosen;
  for (const assets::Listed& sky : library.list(assets::Kind::Sky)) {
    const std::string key = assets::keyOf(sky.ref);
    if (ofTheGame && key.starts_with("missions/single.")) return sky.ref;
    if (key.starts_with("@demo/missions/")) chosen = sky.ref;
  }
  return chosen;
}

Result<NodeId> putInNewScene(Editor& editor, const MapRecipe& recipe,
                             const PropertyValues& values) {
  constexpr std::array kNames{"Hills", "Island", "Canyons"};
  std::string name = recipe.landform ? kNames[std::to_underlying(*recipe.landform)] : "Plain";
  if (!recipe.heightMap.empty()) name = nameFor({recipe.heightMap});
  auto scene = std::make_unique<Scene>(freeSceneName(editor, name), editor.engine().library());
  const auto terrain = make<Terrain>("Terrain");
  for (const auto& [property, value] : values) HANGAR_TRY(terrain->set(property, value));
  HANGAR_TRY(terrain->set("locked", true));
  scene->root().add(terrain);
  placeNew(scene->root(), "Sky", "Sky", {{"asset", skyFor(scene->library(), *terrain)}});
  const Box box = terrain->faces()->box;
  aimCameraFromAbove(*scene, {box.centre().x, box.size().y * 0.42F, box.min.z + box.size().z / 4},
                     recipe.size * 0.8F);
  // Put the game camera closer: from the editor camera's distance it would see only fog.
  const Vec3 eye(box.centre().x, box.size().y / 8, std::max(box.max.z, recipe.size / 20));
  HANGAR_TRY(scene->root().find("Camera")->as<Spatial>()->setLocal({eye, facing({0, 1, -0.3F})}));
  HANGAR_TRY(addScene(editor, std::move(scene)));
  editor.project().keepScene();
  return terrain->id();
}

}  // namespace

std::array<std::string, 4> usualCover(std::span<const Swatch> known) {
  const auto ofTheGame = [&](std::size_t place) {
    return place < known.size() && assets::mountOf(known[place].ref).empty() ? known[place].ref
                                                                             : "";
  };
  // The game's files do not say which material is grass or rock, so take the first two.
  if (!ofTheGame(0).empty()) return {ofTheGame(0), "", ofTheGame(1), ""};
  const auto demo = [](std::string_view name) {
    return text("{}Material.lib:{}", assets::kDemoMount, name);
  };
  return {demo("MEADOW"), demo("SAND"), demo("ROCK"), demo("SNOW")};
}

Later<Result<NodeId>> createTerrain(Editor& editor, MapRecipe recipe) {
  const Result<PropertyValues> values =
      co_await terrainValuesFor(editor.engine().library(), std::move(recipe));
  co_return values.and_then([&](const PropertyValues& made) { return putInScene(editor, made); });
}

Later<Result<NodeId>> createMapScene(Editor& editor, MapRecipe recipe) {
  const Result<PropertyValues> values =
      co_await terrainValuesFor(editor.engine().library(), recipe);
  co_return values.and_then(
      [&](const PropertyValues& made) { return putInNewScene(editor, recipe, made); });
}

void aimCameraFromAbove(Scene& scene, Vec3 focus, float distance) {
  const float pitch = glm::radians(32.7F);
  const Vec3 eye = focus + Vec3(0, -std::cos(pitch), std::sin(pitch)) * distance;
  const EditorCamera view = Document::of(scene).camera = EditorCamera::looking(eye, focus);
  const auto camera = make<Camera>("Camera");
  std::ignore = camera->setLocal({eye, view.viewpoint.rotation});
  std::ignore = camera->set("nearClip", 0.5F);
  std::ignore = camera->set("farClip", 6000.0F);
  scene.root().add(camera, 1);
}

}  // namespace hangar
