#include "mission/file/props.hpp"

#include <algorithm>
#include <map>

#include "assets/ref.hpp"
#include "editor/scenery/conversion.hpp"
#include "mission/nodes/mission_object.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/model/control_points.hpp"
#include "parkan/model/controller.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar {
namespace {

using parkan::Prototype;
using parkan::ResourceName;
using Record = parkan::MissionObject;

const std::string kSceneryArchive = "static.rlb";

/// Rounds a prop's shape matrix, so that copies which differ only in placement share one mesh.
Mat3 rounded(Mat3 shape) {
  constexpr float kSteps = 512;
  for (int column = 0; column < 3; ++column)
    shape[column] = glm::round(shape[column] * kSteps) / kSteps + 0.0F;
  return shape;
}

class PropWriter {
 public:
  PropWriter(const assets::Library& library, GameFiles& game) : library_(library), game_(game) {}

  Result<> read(Bytes file) {
    const parkan::NresArchive archive = HANGAR_TRY(parkan::readNres(file));
    for (const parkan::NresEntry& entry : archive.entries) {
      if (entry.type != parkan::kSceneryType) continue;
      const Result<Prototype> prototype = archive.payload(entry).and_then(parkan::readPrototype);
      const ResourceName* mesh = prototype ? prototype->find(".msh") : nullptr;
      if (mesh == nullptr) continue;
      prototypeNames_.emplace(assets::keyOf(refOf(*mesh)), entry.name);
      prototypeNames_.emplace(
          assets::keyOf(refOf({std::string(parkan::kPrototypeArchive), entry.name})), entry.name);
      if (!stone_.resources.empty() || !asciiLower(entry.name).contains("stone")) continue;
      stone_ = *prototype;
      attributes_ = entry.attributes;
    }
    return {};
  }

  Result<std::string> prototypeOf(const Prop& prop) {
    const bool isPlain = prop.shape == Mat3(1);
    const std::string key =
        assets::keyOf(prop.ref) +
        (isPlain ? "" : std::string(charactersOf(std::as_bytes(std::span(&prop.shape, 1)))));
    if (const auto found = prototypeNames_.find(key); found != prototypeNames_.end())
      return found->second;
    const std::string_view leaf = assets::bareNameOf(prop.ref);
    Conversion made = HANGAR_TRY(convertToScenery(*prop.model, leaf, prop.shape, game_));
    if (!made.losses.empty()) lossy.push_back(prop.ref);
    Buffer content = made.mesh;
    content.insert(content.end(), made.wear.begin(), made.wear.end());
    std::string stem = prototypeNames_[key] = nameByContent(leaf, 12, content);

    const ResourceName* pattern = stone_.find(".msh");
    const parkan::Attributes ofMesh =
        pattern != nullptr ? library_.blankMod(refOf(*pattern)).value_or(assets::Mod{}).attributes
                           : parkan::Attributes{};
    const Prototype prototype{
        {add(stem + ".msh", parkan::kModelType, std::move(made.mesh), ofMesh),
         add(stem + ".wea", parkan::kWearType, std::move(made.wear), {0, 0, 1}),
         HANGAR_TRY(stoneResourceOr(stem, ".cpt", parkan::kControlPointsType,
                                    parkan::writeControlPoints({}))),
         HANGAR_TRY(stoneResourceOr(
             stem, ".ndp", parkan::kNodeDamageType,
             parkan::writeNodeDamage(std::array{parkan::NodeDamage{.flags = 1, .life = 500'000}}))),
         HANGAR_TRY(
             stoneResourceOr(stem, ".ctl", parkan::kControllerType, parkan::writeController({}))),
         {}}};
    game_.addEntry(std::string(parkan::kPrototypeArchive), stem, parkan::kSceneryType,
                   HANGAR_TRY(parkan::writePrototype(prototype)), attributes_);
    return stem;
  }

  std::vector<std::string> lossy;

 private:
  std::string refOf(const ResourceName& name) const {
    return text("{}{}:{}", game_.install, name.archive, name.name);
  }

  ResourceName add(const std::string& name, std::uint32_t type, Buffer bytes,
                   parkan::Attributes attributes = {}) {
    game_.addEntry(kSceneryArchive, name, type, std::move(bytes), attributes);
    return {kSceneryArchive, name};
  }

  /// Reuses a stone's resource, since stones also have one node and the game is known to accept
  /// their files. If there is none, adds `own`.
  Result<ResourceName> stoneResourceOr(const std::string& stem, const std::string& extension,
                                       std::uint32_t type, Result<Buffer> own) {
    const ResourceName* ofStone = stone_.find(extension);
    if (ofStone != nullptr && library_.find(refOf(*ofStone))) return *ofStone;
    return add(stem + extension, type, HANGAR_TRY(own));
  }

  const assets::Library& library_;
  GameFiles& game_;
  std::map<std::string, std::string> prototypeNames_;  ///< Prototype names, by their models' keys.
  Prototype stone_;
  parkan::Attributes attributes_{};
};

}  // namespace

bool isProp(const Node& node) {
  const auto* model = node.as<Model>();
  return model != nullptr && node.as<MissionObject>() == nullptr && !model->asset().empty() &&
         model->shown();
}

Result<std::vector<Prop>> propsIn(Scene& scene) {
  scene.settle();
  std::vector<const Model*> nodes;
  scene.root().forEach([&](const Node& node) {
    if (isProp(node)) nodes.push_back(node.as<Model>());
  });
  std::vector<Prop> props;
  for (const Model* node : nodes) {
    const auto& asset = node->item()->asset;
    if (!asset || !asset->value)
      return std::unexpected(
          Error{Fault::Missing, tr("{} has not loaded", node->asset()), node->name()});
    const Mat3 axes(node->world());
    const float scale = std::cbrt(std::abs(glm::determinant(axes)));
    if (!(scale > 1e-6F)) continue;  // A model scaled to nothing is invisible.
    const Quat rotation = node->worldRotation();
    props.push_back({node->name(),
                     node->asset(),
                     asset->value,
                     {node->world()[3], rotation, Vec3(scale)},
                     rounded(glm::mat3_cast(glm::inverse(rotation)) * axes / scale)});
  }
  return props;
}

Result<std::vector<std::string>> addProps(std::span<const Prop> props, Bytes prototypes,
                                          const assets::Library& library, parkan::Mission& mission,
                                          GameFiles& game) {
  PropWriter writer(library, game);
  HANGAR_TRY(writer.read(prototypes));
  // The game's property lists are undocumented, so copy them from existing scenery.
  const auto like = std::ranges::find_if(mission.objects, &Record::isScenery);
  const Record pattern = like != mission.objects.end() ? *like : Record{};
  for (const Prop& prop : props) {
    const Result<std::string> prototype = writer.prototypeOf(prop);
    if (!prototype)
      return std::unexpected(
          Error{prototype.error().fault, prototype.error().message(), prop.name});
    mission.objects.push_back({.unknown = pattern.unknown,
                               .resource = *prototype,
                               .owner = pattern.owner,
                               .position = prop.place.position,
                               .angles = parkan::anglesOf(prop.place.rotation),
                               .scale = prop.place.scale,
                               .propertiesMark = pattern.propertiesMark,
                               .properties = pattern.properties});
  }
  return std::move(writer.lossy);
}

}  // namespace hangar
