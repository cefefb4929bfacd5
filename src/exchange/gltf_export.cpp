#include "exchange/gltf_export.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <glm/gtc/color_space.hpp>

#include "exchange/gltf_materials.hpp"
#include "exchange/gltf_models.hpp"
#include "scene/ground/ground_materials.hpp"
#include "scene/ground/ground_mesh.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/window_coordinates.hpp"

namespace hangar {
namespace {

using Use = GltfFile::Use;
using Indices = std::vector<std::size_t>;

/// The vertices of one primitive.
struct Corners {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
  std::vector<Vec2> uvs;

  void add(Vec3 position, Vec3 normal, Vec2 uv, Vec4 cell) {
    positions.push_back(yUp(position));
    normals.push_back(yUp(unitOr(normal, kUp)));
    uvs.push_back(uv * Vec2(cell) + Vec2(cell.z, cell.w));
  }
  Json write(GltfFile& file) const {
    return {{"POSITION", file.accessor(positions, Use::Position)},
            {"NORMAL", file.accessor(normals, Use::Attribute)},
            {"TEXCOORD_0", file.accessor(uvs, Use::Attribute)}};
  }
};

class Exporter {
 public:
  Result<Buffer> run(const Scene& scene, std::span<Node* const> tops) && {
    Indices roots;
    for (Node* top : tops) addNode(*top, nullptr, roots);
    if (!finite_)
      return fail(Fault::BadRequest, "something is too far away or too large to export");
    if (roots.empty()) return fail(Fault::BadRequest, "there is nothing to export");
    imported_.finish(roots);
    file_.add("scenes", {{"name", scene.name()}, {"nodes", roots}});
    if (!channels_.empty()) {
      file_.add("animations",
                {{"name", "Timeline"}, {"channels", channels_}, {"samplers", samplers_}});
    }
    return std::move(file_).finish();
  }

 private:
  /// `space` is the exported ancestor that becomes the node's parent, or null for the world.
  void addNode(Node& node, const Spatial* space, Indices& siblings) {
    if (node.as<WindowCoordinates>() != nullptr) return;
    const auto* spatial = node.as<Spatial>();
    if (spatial != nullptr && !spatial->shown()) return;
    Json described{{"name", node.name()}};
    Indices children;
    std::vector<Transform> places;
    if (spatial != nullptr) places = placesOf(*spatial, space);
    if (const auto* drawn = node.as<Drawn>()) addParts(*drawn->item(), children);
    if (const auto* camera = node.as<Camera>())
      described["camera"] = addCamera(camera->viewpoint().lens);
    if (const auto* light = node.as<Light>())
      described["extensions"][file_.extension(GltfFile::kLights)]["light"] = addLight(*light);
    if (auto* terrain = node.as<Terrain>(); terrain != nullptr && terrain->layerBit() != 0) {
      if (space != nullptr) places = placesFor(glm::inverse(space->world()), Vec3(1));
      if (const auto mesh = addGround(*terrain)) described["mesh"] = *mesh;
      space = nullptr;  // Terrain is in map coordinates, and ignores its ancestors' transforms.
    }
    for (const NodePtr& child : node.children()) {
      addNode(*child, spatial != nullptr ? spatial : space, children);
    }
    const auto has = [&](const char* key) { return described.contains(key); };
    if (children.empty() && !has("mesh") && !has("camera") && !has("extensions")) return;
    if (!children.empty()) described["children"] = children;
    if (!places.empty()) place(described, places.back());
    if (places.size() > 1) {
      const Indices inner{file_.add("nodes", std::move(described))};
      described = {{"name", node.name() + " (shear)"}, {"children", inner}};
      place(described, places.front());
    }
    siblings.push_back(file_.add("nodes", std::move(described)));
  }

  /// The node's transform relative to `space`. This is its local transform, unless the node is
  /// shown at another position or its parent is not exported.
  static std::vector<Transform> placesOf(const Spatial& node, const Spatial* space) {
    const Mat4 above = space != nullptr ? space->world() : Mat4(1);
    Transform local = node.local();
    local.rotation = glm::normalize(local.rotation);
    if (above * local.matrix() == node.world()) return {local};
    return placesFor(glm::inverse(above) * node.world(), local.scale);
  }

  /// A glTF node cannot shear, so a sheared matrix is split into two nested transforms.
  static std::vector<Transform> placesFor(const Mat4& matrix, Vec3 scaleLike) {
    const Transform fit = Transform::nearestTo(matrix, scaleLike);
    if (haveSameAxes(fit.matrix(), matrix)) return {fit};
    const auto [outer, inner] = splitShear(matrix);
    return {outer, inner};
  }

  void place(Json& described, const Transform& place) {
    finite_ = finite_ && std::isfinite(glm::length(place.position + place.scale) +
                                       glm::length(place.rotation));
    described["translation"] = toList(yUp(place.position));
    described["rotation"] = toList(yUp(place.rotation));
    described["scale"] = {place.scale.x, place.scale.z, place.scale.y};
  }

  std::size_t addCamera(const Lens& lens) {
    Json clip{{"znear", lens.nearClip}, {"zfar", std::max(lens.farClip, 2 * lens.nearClip)}};
    if (lens.orthographic()) {
      clip["xmag"] = clip["ymag"] = lens.orthoHeight / 2;
    } else {
      clip["yfov"] = glm::radians(lens.fovDegrees);
    }
    const char* type = lens.orthographic() ? "orthographic" : "perspective";
    return file_.add("cameras", {{"type", type}, {type, clip}});
  }

  std::size_t addLight(const Light& light) {
    const LightSource source = light.source();
    const float intensity = std::max({source.colour.r, source.colour.g, source.colour.b, 1e-6F});
    // An illuminance of pi lux renders a white surface as white.
    Json described{
        {"type", "directional"},
        {"color", toList(glm::min(glm::convertSRGBToLinear(source.colour / intensity), 1.0F))},
        {"intensity", glm::pi<float>() * intensity}};
    if (source.range > 0) {
      const float distance = source.range / 4;
      described["type"] = "point";
      described["range"] = source.range;
      described["intensity"] = glm::pi<float>() * intensity * distance * distance;
    }
    if (source.isSpot()) {
      described["type"] = "spot";
      // glTF requires the inner cone angle to be smaller than the outer.
      described["spot"] = {{"innerConeAngle", std::min(source.cone.x, source.cone.y * 0.99F)},
                           {"outerConeAngle", source.cone.y}};
    }
    return file_.add(GltfFile::kLights, std::move(described));
  }

  void addParts(const DrawItem& item, Indices& roots) {
    if (!item.model || item.absent) return;
    const model::Mesh& model = item.model->data;
    if (!model.hasTimeline()) return roots.push_back(imported_.add(*item.model));
    std::vector<Mat4> pose;
    item.pose(pose);
    Indices written;
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
      const model::MeshNode& part = model.nodes[index];
      const Mat4 own = part.parent ? glm::inverse(pose[*part.parent]) * pose[index] : pose[index];
      Json described{{"name", part.name.empty() ? text("part {}", index) : part.name}};
      place(described, {own[3], glm::quat_cast(Mat3(own))});
      const model::Slot* slot = model.slotOf(part, item.state, std::max(item.lod, 0));
      if (const auto mesh = slot != nullptr ? meshOf(item, *slot) : std::nullopt)
        described["mesh"] = *mesh;
      written.push_back(file_.add("nodes", std::move(described)));
      if (part.parent) {
        file_.at("nodes", written[*part.parent])["children"].push_back(written.back());
      } else {
        roots.push_back(written.back());
      }
      if (part.firstCell && model.frameCount > 1) animate(item, part, written.back());
    }
  }

  std::optional<std::size_t> meshOf(const DrawItem& item, const model::Slot& slot) {
    const GltfMaterials::Request look{
        .skin = item.skin ? assets::valueOf(item.skin->texture) : nullptr,
        .clan = item.clan,
        .tint = {item.tint.r, item.tint.g, item.tint.b},
        .tiling = item.skin ? std::array{item.skin->tiling.x, item.skin->tiling.y}
                            : std::array{1.F, 1.F}};
    const auto [known, isNew] = meshes_.try_emplace({&slot, look});
    if (!isNew) return known->second;
    Json primitives = Json::array();
    for (const model::Batch& batch : item.model->data.batchesOf(slot)) {
      if (!batch.isPortal() && batch.indexCount > 0)
        primitives.push_back(primitiveOf(*item.model, batch, look));
    }
    if (!primitives.empty())
      known->second = file_.add("meshes", {{"primitives", std::move(primitives)}});
    return known->second;
  }

  Json primitiveOf(const assets::Model& model, const model::Batch& batch,
                   GltfMaterials::Request look) {
    look.material = assets::valueOf(model.materialOf(batch));
    if (const auto* lightmap = model.lightmapOf(batch)) look.lightmap = lightmap->value.get();
    const auto [material, cell] = materials_.of(look);

    Corners corners;
    std::vector<Vec2> lightmapUvs;
    std::vector<std::uint32_t> indices;
    std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
    for (const std::uint32_t index : model.data.indicesOf(batch)) {
      const auto [known, isNew] = renumbered.try_emplace(index, corners.positions.size());
      indices.push_back(known->second);
      if (!isNew) continue;
      const model::Vertex& vertex = model.data.vertices[index];
      corners.add(vertex.position, vertex.normal, vertex.uv, cell);
      lightmapUvs.push_back(vertex.secondUv);
    }
    Json attributes = corners.write(file_);
    if (look.lightmap != nullptr)
      attributes["TEXCOORD_1"] = file_.accessor(lightmapUvs, Use::Attribute);
    return {
        {"attributes", attributes}, {"indices", file_.indices(indices)}, {"material", material}};
  }

  /// Exports a part's animation with one key per frame, at the node's playback speed.
  void animate(const DrawItem& item, const model::MeshNode& part, std::size_t node) {
    const model::Mesh& model = item.model->data;
    const float speed =
        std::abs(item.playhead.speed) > 0.01F ? std::abs(item.playhead.speed) : Playhead{}.speed;
    const auto [known, isNew] = timelines_.try_emplace({&part, speed}, samplers_.size());
    if (isNew) {
      std::vector<float> times;
      std::vector<Vec3> translations;
      std::vector<Vec4> rotations;
      for (int frame = 0; frame < model.frameCount; ++frame) {
        const model::Pose pose = model::poseOf(model, part, static_cast<float>(frame));
        times.push_back(static_cast<float>(frame) / speed);
        translations.push_back(part.parent ? yUp(pose.translation) : Vec3(0));
        const Vec4 turn = yUp(pose.rotation);
        rotations.push_back(frame > 0 && glm::dot(turn, rotations.back()) < 0 ? -turn : turn);
      }
      const std::size_t input = file_.accessor(times, Use::Time);
      samplers_.push_back({{"input", input}, {"output", file_.accessor(translations, Use::Keys)}});
      samplers_.push_back({{"input", input}, {"output", file_.accessor(rotations, Use::Keys)}});
    }
    for (std::size_t sampler = known->second; const char* path : {"translation", "rotation"}) {
      channels_.push_back({{"sampler", sampler++}, {"target", {{"node", node}, {"path", path}}}});
    }
  }

  std::optional<std::size_t> addGround(Terrain& terrain) {
    const GroundMesh& mesh = *terrain.mesh();
    const auto [known, isNew] = grounds_.try_emplace(&mesh);
    if (!isNew) return known->second;
    Json primitives = Json::array();
    const auto materials = terrain.materials();
    for (const auto& piece : mesh.pieces) {
      for (const GroundPiece::Group& group : piece->groups) {
        const auto vertices = GroundPiece::verticesOf(piece->facesOf(group));
        primitives.push_back(layerOf(vertices, materials->rows[group.surface.base], false));
        if (const auto overlay = group.surface.overlay) {
          primitives.push_back(layerOf(vertices, materials->rows[*overlay], true));
        }
      }
    }
    if (!primitives.empty())
      known->second = file_.add("meshes", {{"primitives", std::move(primitives)}});
    return known->second;
  }

  /// One material layer of the ground. An overlay is a second mesh, lifted just above the base.
  Json layerOf(std::span<const model::TerrainVertex> vertices, const GroundMaterial& row,
               bool isOverlay) {
    constexpr float kLift = 0.02F;
    const bool isPicture = GroundMaterial::isPicture(row.ref);
    const GltfMaterials::Request look{
        .material = assets::valueOf(isPicture ? row.detail : row.colour),
        .fadesByVertex = isOverlay};
    const auto [material, cell] = materials_.of(look);
    Corners corners;
    std::vector<Vec4> shares;
    for (const model::TerrainVertex& vertex : vertices) {
      corners.add(vertex.position + kUp * (look.fadesByVertex ? kLift : 0), vertex.normal,
                  isPicture ? vertex.detailUv * static_cast<float>(row.repeats) : vertex.uv, cell);
      shares.emplace_back(Vec3(1), std::clamp(vertex.overlayShare, 0.0F, 1.0F));
    }
    Json attributes = corners.write(file_);
    if (look.fadesByVertex) attributes["COLOR_0"] = file_.accessor(shares, Use::Attribute);
    return {{"attributes", attributes}, {"material", material}};
  }

  GltfFile file_;
  GltfMaterials materials_{file_};
  GltfModels imported_{file_, materials_};
  std::map<std::pair<const model::Slot*, GltfMaterials::Request>, std::optional<std::size_t>>
      meshes_;
  std::map<const GroundMesh*, std::optional<std::size_t>> grounds_;
  /// For each part and speed, the index of the first of its two animation samplers.
  std::map<std::pair<const model::MeshNode*, float>, std::size_t> timelines_;
  Json channels_ = Json::array();
  Json samplers_ = Json::array();
  bool finite_ = true;
};

}  // namespace

Result<Buffer> exportGlb(Scene& scene, std::span<Node* const> tops) {
  scene.settle();
  return Exporter().run(scene, tops);
}

}  // namespace hangar
