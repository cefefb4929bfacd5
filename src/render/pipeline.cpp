#include "render/pipeline.hpp"

#include "core/limits.hpp"
#include "render/passes.hpp"
#include "render/renderer.hpp"
#include "scene/scene.hpp"

namespace hangar {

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

Pipeline::Pipeline(const PipelineConfig& config)
    : Pipeline(declare<PassSlot>(config.name, config.subtree)) {
  followed_ = config.passes;
  copyPasses(*Passes::standard());
}

void Pipeline::follow(Scene& scene) {
  if (!followed_ || std::exchange(sceneRevision_, scene.revision()) == scene.revision()) return;
  static const std::shared_ptr<const Passes> kStandard = Passes::standard();
  const Passes* const chosen = Passes::choose(scene, *followed_);
  copyPasses(chosen != nullptr ? *chosen : *kStandard);
}

void Pipeline::copyPasses(const Node& passes) {
  std::vector<const Node*> originals;
  decltype(copied_) described;
  passes.forEach([&](const Node& node) {
    if (node.as<Pass>() == nullptr || originals.size() == limits::kPasses) return;
    originals.push_back(&node);
    std::vector<Value>& values = described.emplace_back(&node.type(), 0).second;
    for (const Property& property : node.type().properties) values.push_back(node.get(property));
  });
  if (described == copied_) return;
  copied_ = std::move(described);
  while (slot().childCount() > 0) slot().children().back()->detach();
  for (const Node* original : originals) slot().add(cloneAlone(*original));
  rebuilt.emit();
}

SceneFrame Pipeline::syncFrame(const View& view) const {
  const Node* const subtree = slot().subtreeIn(view);
  return view.scene != nullptr ? SceneFrame::of(*view.scene, subtree, view.timeMs)
                               : SceneFrame::of(subtree);
}

void Pipeline::draw(Renderer& renderer, const SceneFrame& frame, const View& view, Canvas canvas) {
  renderer.log = view.log;
  if (view.log != nullptr) view.log->calls.clear();
  Shot shot(renderer, frame, view, std::move(canvas));
  shot.castShadows();
  slot().provide(&shot);
  tree_.syncFrame();
  renderer.stageBegan.emit(view.scene != nullptr ? Stage::MeshDraw : Stage::Overlay);
  shot.begin();
  tree_.drawFrame();
  renderer.log = nullptr;
  renderer.device().endPass();
  slot().provide<Shot>(nullptr);
}

}  // namespace hangar
