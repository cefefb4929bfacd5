#include "render/pipeline.hpp"

#include <algorithm>

#include "render/renderer.hpp"
#include "scene/scene.hpp"

namespace hangar {

const NodeType& Pass::nodeType() {
  static const NodeType kType = NodeType::of<Pass>({
      .name = "Pass",
      .base = &Node::nodeType(),
      .properties = {field<&Pass::enabled_>("enabled")},
  });
  return kType;
}

void Pass::drawFrame() {
  shot().renderer.pass = name().empty() ? type().name : name();
  draw();
}

Node* PassSlot::subtreeIn(const View& view) const {
  Node* const top = view.scene != nullptr ? &view.scene->root() : view.content;
  if (top == nullptr) return nullptr;
  if (const auto* wanted = std::get_if<std::string>(&subtree_)) return top->find(*wanted);
  return view.scene != nullptr ? view.scene->node(std::get<NodeId>(subtree_)) : top;
}

Pipeline::Pipeline(const Declaration& slot) {
  tree_.entered.connect(receiver_, [this](Node&) { ++revision_; });
  tree_.left.connect(receiver_, [this](Node&) { ++revision_; });
  tree_.changed.connect(receiver_, [this](Node&, const Property&) { ++revision_; });
  tree_.plant(slot.build());
}

Pipeline::Pipeline(const PipelineConfig& config, const NodeRegistry& passes)
    : Pipeline(declare<PassSlot>(config.name, config.subtree)) {
  for (const NodeType* type : passes.types()) {
    const NodePtr pass = type->create();
    std::ignore = pass->set("enabled", !std::ranges::contains(config.passesOff, type->name));
    slot().add(pass);
  }
}

void Pipeline::draw(Renderer& renderer, const View& view, Handle<gpu::Target> target,
                    MonitorSource monitors) {
  if (view.scene != nullptr) renderer.stageBegan.emit(Stage::Culling);
  Shot shot(renderer, view, slot().subtreeIn(view), std::move(monitors));
  slot().provide(&shot);
  tree_.syncFrame();
  renderer.stageBegan.emit(view.scene != nullptr ? Stage::MeshDraw : Stage::Overlay);
  renderer.device().beginPass(target, Vec4(0));
  shot.sendViewBlock();
  renderer.log = view.log;
  if (view.log != nullptr) view.log->calls.clear();
  tree_.drawFrame();
  renderer.log = nullptr;
  renderer.device().endPass();
  slot().provide<Shot>(nullptr);
}

}  // namespace hangar
