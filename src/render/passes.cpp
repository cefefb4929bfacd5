#include "render/passes.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "render/passes/effects_pass.hpp"
#include "render/passes/mesh_passes.hpp"
#include "render/passes/sky_pass.hpp"
#include "render/passes/text_pass.hpp"
#include "scene/file/foreign.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

/// In version 1 a pipeline had all the standard passes except those listed in its "passesOff".
void upgrade(Node& root, int version) {
  auto* const scene = root.context<Scene>();
  if (version != 1 || scene == nullptr) return;
  RenderConfig config = scene->renderConfig();
  for (PipelineConfig& pipeline : config.pipelines) {
    const Json off = takeForeign(pipeline.foreign, "passesOff");
    if (off.empty()) continue;
    const std::shared_ptr<Passes> passes = Passes::standard(pipeline.name);
    for (const NodePtr& pass : passes->children()) {
      std::ignore = pass->set("enabled", std::ranges::find(off, Json(pass->name())) == off.end());
    }
    root.add(passes);
    pipeline.passes = passes->id();
  }
  std::ignore = scene->setRenderConfig(std::move(config));  // Cannot fail: no name changed.
}

}  // namespace

const NodeType& Passes::nodeType() {
  static const NodeType kType = NodeType::of<Passes>({
      .name = "Passes",
      .icon = "workflow",
      .help = "The steps that draw the scene. Reorder them, switch them off or add more.",
      .base = &SceneNode::nodeType(),
      .upgrade = upgrade,
  });
  return kType;
}

std::shared_ptr<Passes> Passes::standard(std::string name) {
  auto passes = make<Passes>(std::move(name));
  passes->add(make<SkyPass>("Sky"));
  passes->add(make<OpaquePass>("Opaque"));
  passes->add(make<BlendedPass>("Blended"));
  passes->add(make<EffectsPass>("Effects"));
  passes->add(make<TextPass>("Text"));
  return passes;
}

Passes* Passes::choose(Scene& scene, NodeId id) {
  if (Node* node = scene.node(id); node != nullptr && node->as<Passes>() != nullptr) {
    return node->as<Passes>();
  }
  for (Passes* passes : scene.tree().listed<Passes>()) {
    if (!std::ranges::contains(scene.renderConfig().pipelines, passes->id(),
                               &PipelineConfig::passes)) {
      return passes;
    }
  }
  return nullptr;
}

}  // namespace hangar
