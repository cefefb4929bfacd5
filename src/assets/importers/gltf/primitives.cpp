#include "assets/importers/gltf/primitives.hpp"

#include <numeric>

#include "assets/importers/gltf/materials.hpp"
#include "assets/loading/decoded.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"

namespace hangar::assets::gltf {
namespace {

using Indices = std::vector<std::uint32_t>;
using Primitive = model::Blueprint::Primitive;
using Attributes = std::span<const cgltf_attribute>;

Attributes attributesOf(const auto& owner) { return {owner.attributes, owner.attributes_count}; }

model::Topology topologyOf(cgltf_primitive_type mode) {
  if (mode == cgltf_primitive_type_points) return model::Topology::Points;
  return mode < cgltf_primitive_type_triangles ? model::Topology::Lines
                                               : model::Topology::Triangles;
}

/// Converts a strip, fan or loop to a plain list, and drops an incomplete element at the end.
Indices listOf(Indices indices, cgltf_primitive_type mode) {
  Indices list;
  const std::size_t count = indices.size();
  switch (mode) {
    case cgltf_primitive_type_line_loop:
    case cgltf_primitive_type_line_strip:
      if (mode == cgltf_primitive_type_line_loop && count > 1) indices.push_back(indices.front());
      for (std::size_t i = 1; i < indices.size(); ++i) {
        list.insert(list.end(), {indices[i - 1], indices[i]});
      }
      return list;
    case cgltf_primitive_type_triangle_strip:
      for (std::size_t i = 0; i + 2 < count; ++i) {
        list.insert(list.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
      }
      return list;
    case cgltf_primitive_type_triangle_fan:
      for (std::size_t i = 2; i < count; ++i) {
        list.insert(list.end(), {indices[0], indices[i - 1], indices[i]});
      }
      return list;
    default:
      indices.resize(count - count % std::to_underlying(topologyOf(mode)));
      return indices;
  }
}

Indices inOrder(std::size_t count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0U);
  return indices;
}

/// Returns the vertices to keep, and renumbers `indices` to match. Many primitives may share one
/// large accessor, so a primitive with fewer indices than vertices keeps only the used ones.
Indices keepUsed(Indices& indices, std::size_t vertexCount) {
  if (indices.size() >= vertexCount) return inOrder(vertexCount);
  Indices used = indices;
  std::ranges::sort(used);
  used.erase(std::ranges::unique(used).begin(), used.end());
  for (std::uint32_t& index : indices) {
    index = static_cast<std::uint32_t>(std::ranges::lower_bound(used, index) - used.begin());
  }
  return used;
}

class PrimitiveReader {
 public:
  PrimitiveReader(Document& document, Accessors& accessors, const cgltf_primitive& primitive)
      : document_(document), accessors_(accessors), primitive_(primitive) {}

  Result<Primitive> read() {
    const Attributes attributes = attributesOf(primitive_);
    const cgltf_accessor* positions = accessorOf(attributes, "POSITION");
    if (positions == nullptr) return {};
    if (primitive_.type == cgltf_primitive_type_invalid) {
      return fail(Fault::Damaged, "a primitive has an unknown mode");
    }
    const Decoded* decoded = HANGAR_TRY(dracoOf(document_, primitive_));
    const DracoMesh* draco = decoded != nullptr ? &std::get<DracoMesh>(decoded->value) : nullptr;
    if (draco != nullptr) HANGAR_TRY(provide(*draco));
    vertexCount_ = HANGAR_TRY(accessors_.read(*positions))->size();
    HANGAR_TRY(within(vertexCount_, limits::kModelVertices, "vertices"));

    const cgltf_primitive_type mode =
        draco != nullptr ? cgltf_primitive_type_triangles : primitive_.type;
    Primitive made{
        .topology = topologyOf(mode),
        .material = static_cast<std::uint32_t>(primitive_.material != nullptr
                                                   ? primitive_.material - document_->materials
                                                   : std::ptrdiff_t(document_->materials_count)),
        .indices = listOf(draco != nullptr ? draco->indices : HANGAR_TRY(indices()), mode)};
    if (made.indices.empty()) return {};
    if (std::ranges::max(made.indices) >= vertexCount_) {
      return fail(Fault::Damaged, "an index is past the last of {}",
                  counted(vertexCount_, "vertex", "vertices"));
    }
    kept_ = keepUsed(made.indices, vertexCount_);
    HANGAR_TRY(document_.import.addVertices(kept_.size()));

    made.positions = HANGAR_TRY(gather(attributes, "POSITION", Vec3(0)));
    made.normals = HANGAR_TRY(gather(attributes, "NORMAL", Vec3(0)));
    made.tangents = HANGAR_TRY(gather(attributes, "TANGENT", Vec4(1)));
    made.colours = HANGAR_TRY(gather(attributes, "COLOR_0", Vec4(1)));
    made.uvs[0] = HANGAR_TRY(gather(attributes, "TEXCOORD_0", Vec2(0)));
    made.uvs[1] = HANGAR_TRY(
        gather(attributes, text("TEXCOORD_{}", secondUvSetOf(primitive_.material)), Vec2(0)));
    HANGAR_TRY(readInfluences(made));
    for (const cgltf_morph_target& target :
         std::span(primitive_.targets, primitive_.targets_count)) {
      HANGAR_TRY(document_.import.spend(kept_.size(), sizeof(model::MorphDelta)));
      std::vector<Vec3> moves = HANGAR_TRY(gather(attributesOf(target), "POSITION", Vec3(0)));
      std::vector<Vec3> turns = HANGAR_TRY(gather(attributesOf(target), "NORMAL", Vec3(0)));
      made.targets.push_back({std::move(moves), std::move(turns)});
    }
    return made;
  }

 private:
  Result<> provide(const DracoMesh& mesh) {
    HANGAR_TRY(document_.import.spend(mesh.indices.size(), sizeof(std::uint32_t)));
    for (const cgltf_attribute& packed : attributesOf(primitive_.draco_mesh_compression)) {
      const cgltf_accessor* accessor = accessorOf(attributesOf(primitive_), stringOf(packed.name));
      if (accessor == nullptr) continue;
      // cgltf parses the Draco attribute id as an accessor index, so recover it from the pointer.
      const auto found =
          mesh.attributes.find(static_cast<std::uint32_t>(packed.data - document_->accessors));
      if (found == mesh.attributes.end()) {
        return fail(Fault::Damaged, "a Draco mesh lacks its {}", excerptOf(stringOf(packed.name)));
      }
      HANGAR_TRY(document_.import.spend(found->second.size(), sizeof(float)));
      accessors_.provide(*accessor, found->second);
    }
    return {};
  }

  Result<Indices> indices() {
    if (primitive_.indices == nullptr) return inOrder(vertexCount_);
    const Elements* elements = HANGAR_TRY(accessors_.read(*primitive_.indices));
    Indices indices(elements->size());
    for (std::size_t i = 0; i < indices.size(); ++i) {
      const float index = elements->numbers[i];
      indices[i] = index >= 0 && index < limits::kModelVertices ? static_cast<std::uint32_t>(index)
                                                                : UINT32_MAX;
    }
    return indices;
  }

  /// Empty if there is no such attribute.
  template <class T>
  Result<std::vector<T>> gather(Attributes attributes, std::string_view name, T padding) {
    const cgltf_accessor* accessor = accessorOf(attributes, name);
    if (accessor == nullptr) return {};
    const Elements* elements = HANGAR_TRY(accessors_.read(*accessor));
    if (elements->size() < vertexCount_) {
      return fail(Fault::Damaged, "a primitive has {} but {} of {}",
                  counted(vertexCount_, "vertex", "vertices"), counted(elements->size(), "value"),
                  name);
    }
    HANGAR_TRY(document_.import.spend(kept_.size(), sizeof(T)));
    std::vector<T> values(kept_.size());
    for (std::size_t i = 0; i < kept_.size(); ++i) values[i] = elements->at(kept_[i], padding);
    return values;
  }

  /// Reads up to eight joints for each vertex, and keeps the four with the largest weights.
  Result<> readInfluences(Primitive& made) {
    const Attributes attributes = attributesOf(primitive_);
    std::vector<Vec4> joints = HANGAR_TRY(gather(attributes, "JOINTS_0", Vec4(0)));
    std::vector<Vec4> weights = HANGAR_TRY(gather(attributes, "WEIGHTS_0", Vec4(0)));
    if (joints.empty() || weights.empty()) return {};
    const std::vector<Vec4> moreJoints = HANGAR_TRY(gather(attributes, "JOINTS_1", Vec4(0)));
    const std::vector<Vec4> moreWeights = HANGAR_TRY(gather(attributes, "WEIGHTS_1", Vec4(0)));
    for (std::size_t i = 0; i < std::min(moreJoints.size(), moreWeights.size()); ++i) {
      for (int extra = 0; extra < 4; ++extra) {
        int weakest = 0;
        for (int own = 1; own < 4; ++own) {
          if (weights[i][own] < weights[i][weakest]) weakest = own;
        }
        if (moreWeights[i][extra] <= weights[i][weakest]) continue;
        weights[i][weakest] = moreWeights[i][extra];
        joints[i][weakest] = moreJoints[i][extra];
      }
    }
    made.joints.resize(joints.size());
    for (std::size_t i = 0; i < joints.size(); ++i) {
      for (int own = 0; own < 4; ++own) {
        // Exporters leave arbitrary joint indices where the weight is 0.
        const float joint = weights[i][own] != 0 ? joints[i][own] : 0;
        made.joints[i][own] =
            joint >= 0 && joint < UINT16_MAX ? static_cast<std::uint16_t>(joint) : UINT16_MAX;
      }
    }
    made.weights = std::move(weights);
    return {};
  }

  Document& document_;
  Accessors& accessors_;
  const cgltf_primitive& primitive_;
  std::size_t vertexCount_ = 0;
  Indices kept_;
};

}  // namespace

std::uint64_t sizeOf(const cgltf_primitive& primitive) {
  const cgltf_accessor* corners = primitive.indices != nullptr
                                      ? primitive.indices
                                      : accessorOf(attributesOf(primitive), "POSITION");
  const std::uint64_t count = corners != nullptr ? corners->count : 0;
  if (primitive.type == cgltf_primitive_type_triangles) return count / 3;
  return primitive.type == cgltf_primitive_type_lines ? count / 2 : count;
}

Result<const Decoded*> dracoOf(Document& document, const cgltf_primitive& primitive) {
  if (primitive.has_draco_mesh_compression == 0) return nullptr;
  const cgltf_buffer_view* view = primitive.draco_mesh_compression.buffer_view;
  const Bytes packed = HANGAR_TRY(document.bytesIn(*view));
  // Decode requests are numbered with the images first, so Draco's start at `images_count`.
  const auto number = static_cast<std::size_t>(view - document->buffer_views);
  HANGAR_TRY(document.import.spend(packed.size(), 1));
  return document.import.load.decoded(Codec::Draco, packed, document->images_count + number);
}

Result<Primitive> readPrimitive(Document& document, Accessors& accessors,
                                const cgltf_primitive& primitive) {
  return PrimitiveReader(document, accessors, primitive).read();
}

}  // namespace hangar::assets::gltf
