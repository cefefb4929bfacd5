// The page API's scene.triangles call.

#include <nlohmann/json.hpp>

#include "editor/api/page_api.hpp"
#include "editor/editor.hpp"
#include "model/shape.hpp"
#include "scene/nodes/drawn.hpp"

namespace hangar {
namespace {

Json trianglesOf(const DrawItem& item) {
  const model::Mesh& mesh = item.model->data;
  std::vector<Mat4> pose;
  item.pose(pose, item.world);
  Json numbers = Json::array();
  model::eachBatch({mesh, pose, item.morphWeights(), item.state},
                   [&](const model::Batch& batch, const model::PosedPart& part) {
                     if (!batch.isSurface()) return;
                     for (const std::uint32_t index : mesh.indicesOf(batch)) {
                       const Vec3 corner = part[index];
                       for (int axis = 0; axis < 3; ++axis) numbers.push_back(corner[axis]);
                     }
                   });
  return numbers;
}

}  // namespace

void defineTriangleCalls(PageApi& api, Editor& editor) {
  api.defineAfterLoads("scene.triangles", [&editor](const Argument& arguments) -> Result<Json> {
    const NodeId id = HANGAR_TRY(arguments.at(0, "id").asId());
    const auto* drawn = HANGAR_TRY(editableNode(editor.scene(), id))->as<Drawn>();
    const DrawItem* item = drawn != nullptr ? drawn->item() : nullptr;
    return item != nullptr && item->model ? trianglesOf(*item) : Json::array();
  });
}

}  // namespace hangar
