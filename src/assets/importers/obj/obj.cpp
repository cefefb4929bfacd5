#include "assets/importers/obj/obj.hpp"

#include <algorithm>

#include <fast_obj.h>
#include <glm/gtc/type_ptr.hpp>

#include "assets/importers/obj/mtl.hpp"
#include "assets/importers/obj/polygon.hpp"
#include "assets/importers/obj/statements.hpp"
#include "core/encoding.hpp"
#include "core/limits.hpp"

namespace hangar::assets {
namespace {

using Primitive = model::Blueprint::Primitive;
using Parsed = std::unique_ptr<fastObjMesh, decltype(&fast_obj_destroy)>;

Parsed parse(std::string_view geometry) {
  const fastObjCallbacks fromMemory{.file_open = [](const char*, void* rest) { return rest; },
                                    .file_close = [](void*, void*) {},
                                    .file_read =
                                        [](void* file, void* out, std::size_t most, void*) {
                                          auto& rest = *static_cast<std::string_view*>(file);
                                          const std::size_t size =
                                              rest.copy(static_cast<char*>(out), most);
                                          rest.remove_prefix(size);
                                          return size;
                                        }};
  return {fast_obj_read_with_callbacks("", &fromMemory, &geometry), fast_obj_destroy};
}

/// Groups faces by material, and merges identical corners into one vertex.
class FaceSorter {
 public:
  explicit FaceSorter(const fastObjMesh& mesh)
      : primitives(mesh.material_count), mesh_(mesh), latest_(mesh.position_count) {
    const std::span colours(mesh.colors, std::size_t{3} * mesh.color_count);
    if (std::ranges::any_of(colours, [](float value) { return value > 2; })) fullColour_ = 255;
  }

  Result<> add(std::span<const fastObjIndex> corners, std::uint32_t material) {
    points_.clear();
    vertices_.clear();
    for (const fastObjIndex& corner : corners) {
      if (corner.p == 0 || corner.p >= mesh_.position_count) {
        return fail(Fault::Damaged, "a face names a vertex that is not among its {}",
                    counted(mesh_.position_count - 1, "vertex", "vertices"));
      }
      points_.push_back(glm::make_vec3(&mesh_.positions[std::size_t{3} * corner.p]));
      vertices_.push_back(vertexFor(corner, material));
    }
    std::vector<std::uint32_t>& indices = primitives[material].indices;
    if (corners.size() == 3) {
      indices.insert(indices.end(), vertices_.begin(), vertices_.end());
    } else {
      for (const std::uint32_t corner : obj::triangulate(points_))
        indices.push_back(vertices_[corner]);
    }
    return within(emitted_.size() - 1, limits::kModelVertices, "vertices");
  }

  std::vector<Primitive> primitives;  ///< By material.

 private:
  /// An emitted vertex. Vertices at the same position form a linked list.
  struct EmittedVertex {
    std::uint32_t uv = 0;
    std::uint32_t normal = 0;
    std::uint32_t material = 0;
    std::uint32_t vertex = 0;
    std::uint32_t earlier = 0;  ///< The next list entry in `emitted_`; 0 ends the list.
  };
  /// Caps the search for an identical vertex: any number may share a position, and a duplicate is
  /// harmless.
  static constexpr int kMostSearchSteps = 16;

  std::uint32_t vertexFor(const fastObjIndex& corner, std::uint32_t material) {
    // Some exporters name UVs and normals that they do not write.
    const std::uint32_t uv = corner.t < mesh_.texcoord_count ? corner.t : 0;
    const std::uint32_t normal = corner.n < mesh_.normal_count ? corner.n : 0;
    std::uint32_t at = latest_[corner.p];
    for (int step = 0; at != 0 && step < kMostSearchSteps; ++step, at = emitted_[at].earlier) {
      const EmittedVertex& other = emitted_[at];
      if (other.uv == uv && other.normal == normal && other.material == material)
        return other.vertex;
    }

    Primitive& primitive = primitives[material];
    const auto vertex = static_cast<std::uint32_t>(primitive.positions.size());
    emitted_.push_back({uv, normal, material, vertex, latest_[corner.p]});
    latest_[corner.p] = static_cast<std::uint32_t>(emitted_.size() - 1);
    primitive.positions.push_back(points_.back());
    primitive.normals.push_back(
        normal != 0 ? glm::make_vec3(&mesh_.normals[std::size_t{3} * normal]) : Vec3(0));
    const Vec2 upwards = glm::make_vec2(&mesh_.texcoords[std::size_t{2} * uv]);
    primitive.uvs[0].emplace_back(upwards.x, 1 - upwards.y);
    if (corner.p < mesh_.color_count) {
      const Vec3 colour = glm::make_vec3(&mesh_.colors[std::size_t{3} * corner.p]);
      primitive.colours.emplace_back(obj::linearOf(colour / fullColour_), 1);
    }
    return vertex;
  }

  const fastObjMesh& mesh_;
  float fullColour_ = 1;
  std::vector<std::uint32_t> latest_;  ///< For each position, the head of its vertex list.
  std::vector<EmittedVertex> emitted_{{}};
  // Scratch space for the current face.
  std::vector<Vec3> points_;
  std::vector<std::uint32_t> vertices_;
};

}  // namespace

Result<Imported> readObj(ModelImport& import, Bytes file) {
  std::string written = withLineFeeds(HANGAR_TRY(unicodeText(file)));
  obj::MaterialLibrary library(import);
  library.read(obj::librariesIn(written));
  HANGAR_TRY(import.load.ready());

  written = HANGAR_TRY(obj::geometryIn(written));
  const Parsed mesh = parse(written);
  FaceSorter sorter(*mesh);
  std::span corners(mesh->indices, mesh->index_count);
  for (std::size_t face = 0; face < mesh->face_count; ++face) {
    HANGAR_TRY(sorter.add(corners.first(mesh->face_vertices[face]), mesh->face_materials[face]));
    corners = corners.subspan(mesh->face_vertices[face]);
  }
  // fast_obj gives up on a face that it cannot read, but keeps its first corners.
  if (!corners.empty()) return fail(Fault::Damaged, "a face has a corner that cannot be read");

  Imported imported{.blueprint = {.shapes = {{}}, .nodes = {{.shape = 0}}}};
  for (std::size_t index = 0; index < sorter.primitives.size(); ++index) {
    Primitive& primitive = sorter.primitives[index];
    if (primitive.indices.empty()) continue;
    primitive.material = static_cast<std::uint32_t>(imported.materials.size());
    imported.materials.push_back(
        library.material(mesh->materials[index].name, !primitive.colours.empty()));
    imported.blueprint.shapes[0].push_back(std::move(primitive));
  }
  if (imported.materials.empty()) return fail(Fault::Damaged, "it has no faces");
  return imported;
}

}  // namespace hangar::assets
