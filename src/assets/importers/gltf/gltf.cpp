#include "assets/importers/gltf/gltf.hpp"

#include <set>
#include <tuple>

#include <glm/gtc/type_ptr.hpp>

#include "assets/importers/gltf/materials.hpp"
#include "assets/importers/gltf/motion.hpp"
#include "assets/importers/gltf/primitives.hpp"
#include "core/limits.hpp"

namespace hangar::assets {
namespace gltf {
namespace {

using model::Blueprint;
using Nodes = std::vector<const cgltf_node*>;

std::span<const cgltf_primitive> primitivesOf(const cgltf_mesh& mesh) {
  return {mesh.primitives, mesh.primitives_count};
}

std::span<const cgltf_attribute> instancingOf(const cgltf_node& node) {
  return {node.mesh_gpu_instancing.attributes, node.mesh_gpu_instancing.attributes_count};
}

std::size_t instanceCountOf(const cgltf_node& node) {
  return instancingOf(node).empty() ? 1 : instancingOf(node).front().data->count;
}

Quat rotationOf(Vec4 xyzw) { return Quat::wxyz(xyzw.w, xyzw.x, xyzw.y, xyzw.z); }

/// The nodes of the default scene that have a mesh. A file with no scene shows all its nodes.
Nodes shownIn(const Document& document) {
  Nodes nodes;
  if (const cgltf_scene* scene = document->scene != nullptr ? document->scene : document->scenes;
      document->scenes_count > 0) {
    const std::set<const cgltf_node*> roots(scene->nodes, scene->nodes + scene->nodes_count);
    nodes.assign(roots.begin(), roots.end());
    // This loop ends: cgltf has checked that a root has no parent and that no node has two.
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const std::span children(nodes[i]->children, nodes[i]->children_count);
      nodes.insert(nodes.end(), children.begin(), children.end());
    }
  } else {
    for (const cgltf_node& node : std::span(document->nodes, document->nodes_count)) {
      nodes.push_back(&node);
    }
  }
  std::erase_if(nodes, [](const cgltf_node* node) { return node->mesh == nullptr; });
  return nodes;
}

/// Checks the limits from the JSON alone, so that an oversized model is refused quickly.
Result<> checkLimits(const Document& document, const Nodes& shown) {
  std::uint64_t nodes = document->nodes_count;
  HANGAR_TRY(within(nodes, limits::kModelNodes, "nodes"));
  HANGAR_TRY(within(document->materials_count, limits::kModelMaterials, "materials"));
  for (const cgltf_skin& skin : std::span(document->skins, document->skins_count)) {
    HANGAR_TRY(within(skin.joints_count, limits::kModelJoints, "joints in a skin"));
  }
  std::uint64_t triangles = 0;
  for (const cgltf_node* node : shown) {
    if (!instancingOf(*node).empty()) nodes += instanceCountOf(*node);
    HANGAR_TRY(within(nodes, limits::kModelNodes, "nodes and instances"));
    for (const cgltf_primitive& primitive : primitivesOf(*node->mesh)) {
      triangles += std::clamp<std::uint64_t>(sizeOf(primitive), 1, UINT32_MAX) *
                   std::max<std::size_t>(instanceCountOf(*node), 1);
      HANGAR_TRY(within(triangles, limits::kModelTriangles, "triangles"));
    }
  }
  return {};
}

Result<std::vector<Transform>> readInstances(Accessors& accessors, const cgltf_node& node) {
  if (instancingOf(node).empty()) return {};
  std::vector<Transform> instances(instanceCountOf(node));
  for (const std::string_view name : {"TRANSLATION", "ROTATION", "SCALE"}) {
    const cgltf_accessor* accessor = accessorOf(instancingOf(node), name);
    if (accessor == nullptr) continue;
    const Elements* values = HANGAR_TRY(accessors.read(*accessor));
    if (values->size() != instances.size()) {
      return fail(Fault::Damaged, "the lists of a node's instances differ in length");
    }
    for (std::size_t i = 0; i < instances.size(); ++i) {
      const Vec4 value = values->at(i, Vec4(1));
      if (name == "TRANSLATION") instances[i].position = value;
      if (name == "ROTATION") instances[i].rotation = rotationOf(value);
      if (name == "SCALE") instances[i].scale = value;
    }
  }
  return instances;
}

Blueprint::Node readNode(const Document& document, const cgltf_node& node) {
  Blueprint::Node made{.name = stringOf(node.name)};
  if (node.parent != nullptr) made.parent = node.parent - document->nodes;
  made.rest = node.has_matrix != 0 ? Transform::nearestTo(glm::make_mat4(node.matrix))
                                   : Transform{glm::make_vec3(node.translation),
                                               rotationOf(glm::make_vec4(node.rotation)),
                                               glm::make_vec3(node.scale)};
  return made;
}

Result<Blueprint::Shape> readMesh(Document& document, Accessors& accessors,
                                  const cgltf_mesh& mesh) {
  Blueprint::Shape shape;
  for (const cgltf_primitive& primitive : primitivesOf(mesh)) {
    Blueprint::Primitive made = HANGAR_TRY(readPrimitive(document, accessors, primitive));
    if (!made.positions.empty()) shape.push_back(std::move(made));
  }
  return shape;
}

Result<Blueprint> readBlueprint(Document& document, const Nodes& shown) {
  Accessors accessors(document);
  Blueprint blueprint;
  for (const cgltf_node& node : std::span(document->nodes, document->nodes_count)) {
    blueprint.nodes.push_back(readNode(document, node));
  }

  std::map<const cgltf_mesh*, std::uint32_t> shapes;
  for (const cgltf_node* node : shown) {
    if (instanceCountOf(*node) == 0) continue;
    const auto [shape, isNew] = shapes.try_emplace(node->mesh, shapes.size());
    if (isNew) blueprint.shapes.push_back(HANGAR_TRY(readMesh(document, accessors, *node->mesh)));
    Blueprint::Node& made = blueprint.nodes[static_cast<std::size_t>(node - document->nodes)];
    made.shape = shape->second;
    if (node->skin != nullptr) made.skeleton = node->skin - document->skins;
    const std::span weights = node->weights_count > 0
                                  ? std::span(node->weights, node->weights_count)
                                  : std::span(node->mesh->weights, node->mesh->weights_count);
    HANGAR_TRY(document.import.spend(weights.size(), sizeof(float)));
    made.weights.assign(weights.begin(), weights.end());
    made.instances = HANGAR_TRY(readInstances(accessors, *node));
  }

  for (const cgltf_skin& skin : std::span(document->skins, document->skins_count)) {
    blueprint.skeletons.push_back(HANGAR_TRY(readSkin(document, accessors, skin)));
  }
  for (const cgltf_animation& clip : std::span(document->animations, document->animations_count)) {
    blueprint.clips.push_back(HANGAR_TRY(readAnimation(document, accessors, clip)));
  }
  return blueprint;
}

}  // namespace
}  // namespace gltf

Result<Imported> readGltf(ModelImport& import, Bytes file) {
  gltf::Document document(import);
  HANGAR_TRY(document.parse(file));
  const gltf::Nodes shown = gltf::shownIn(document);
  HANGAR_TRY(gltf::checkLimits(document, shown));
  HANGAR_TRY(document.readBuffers());

  // Request all the host's decoding (pictures, Draco) at once. Errors are ignored here, and surface
  // again where each result is used.
  gltf::Materials materials(document);
  materials.decodePictures();
  std::set<const cgltf_mesh*> asked;
  for (const cgltf_node* node : shown) {
    if (!asked.insert(node->mesh).second) continue;
    for (const cgltf_primitive& primitive : gltf::primitivesOf(*node->mesh)) {
      std::ignore = gltf::dracoOf(document, primitive);
    }
  }
  HANGAR_TRY(import.load.ready());

  model::Blueprint blueprint = HANGAR_TRY(gltf::readBlueprint(document, shown));
  return Imported{std::move(blueprint), materials.read()};
}

}  // namespace hangar::assets
