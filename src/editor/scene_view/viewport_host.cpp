#include "editor/scene_view/viewport_host.hpp"

#include "render/passes/mesh_passes.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

ViewportHost::ViewportHost(Editor& editor) : editor_(editor) {
  ids_.pipeline =
      std::make_shared<Pipeline>(declare<PassSlot>("ids").with({declare<ObjectIdPass>("ids")}));
  editor.engine().rendering().drawingEditor.connect(receiver_, [this] { draw(); });
}

View ViewportHost::view() const {
  return {.scene = &editor_.scene(),
          .viewpoint = editor_.workspace().camera.viewpoint,
          .size = editor_.sceneViewPlace.size,
          .pixelRatio = editor_.sceneViewPlace.pixelRatio};
}

NodeId ViewportHost::pick(Vec2 pixel) {
  const Scene& scene = editor_.scene();
  ids_.view = view();
  ids_.view.crop = PixelRect{glm::floor(pixel), Size(1)};
  ids_.view.filter = [&scene](NodeId id) { return !scene.node(id)->as<SceneNode>()->locked(); };
  const NodeId id = ObjectIdPass::idAt(editor_.engine().rendering().read(ids_), Size(0));
  return scene.node(id) != nullptr ? id : 0;
}

void ViewportHost::draw() {
  if (!std::exchange(requested_, false)) return;
  scene_.view = view();
  editor_.engine().rendering().draw(scene_);
}

}  // namespace hangar
