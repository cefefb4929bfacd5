#include "scene/stand_ins.hpp"

#include <set>

#include "assets/ref.hpp"
#include "assets/types/world.hpp"
#include "model/shape.hpp"
#include "scene/asset_refs.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/nodes/unknown.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

bool isPlausibleBox(const Box& box) {
  constexpr float kExtent = 1e6F;
  return !box.empty() && glm::length(box.min) < kExtent && glm::length(box.max) < kExtent;
}

/// The mesh's box, rounded to centimetres to keep share links short.
Box roundedBoxOf(const model::Mesh& mesh) {
  const Box exact = restingBoxOf(mesh);
  // Adding zero turns -0 into 0.
  const auto rounded = [](Vec3 corner) { return glm::round(corner * 100.0F) / 100.0F + 0.0F; };
  return {rounded(exact.min), rounded(exact.max)};
}

}  // namespace

void StandIns::recall(Scene& scene, const std::vector<Remembered>& sizes) {
  auto& entries = scene.extension<StandIns>().entries_;
  for (const Remembered& size : sizes) {
    if (isPlausibleBox(size.box)) entries.insert_or_assign(assets::keyOf(size.ref), Entry{size});
  }
  scene.drawItems_.refreshAll();
}

std::vector<StandIns::Remembered> StandIns::measure(Scene& scene) {
  auto& entries = scene.extension<StandIns>().entries_;
  std::set<std::string> used;
  bool refsUnknown = false;
  scene.root().forEach([&](const Node& node) {
    refsUnknown = refsUnknown || &node.type() == &Unknown::nodeType();
    std::string ref = shapedRefOf(node);
    const std::string key = assets::keyOf(ref);
    if (key.empty() || key.starts_with(assets::kDemoMount) || !used.insert(key).second) return;
    const auto* drawn = node.as<Drawn>();
    const assets::Model* model = drawn != nullptr ? assets::valueOf(drawn->item()->asset) : nullptr;
    const bool hasBody =
        model != nullptr && !(model->design && model->design->parts.front()->missing);
    const Box box = hasBody ? roundedBoxOf(model->data) : Box{};
    if (isPlausibleBox(box)) entries.insert_or_assign(key, Entry{{std::move(ref), box}});
  });

  std::vector<Remembered> sizes;
  for (const auto& [key, entry] : entries) {
    if (refsUnknown || used.contains(key)) sizes.push_back(entry.size);
  }
  return sizes;
}

std::shared_ptr<const assets::Model> StandIns::modelFor(std::string_view ref, assets::State state) {
  const bool missing = state == assets::State::Missing;
  const auto found = entries_.find(assets::keyOf(ref));
  if (found == entries_.end()) {
    static const auto kAwaited = standInModel({Vec3(-0.5F), Vec3(0.5F)}, StandInLook::Awaited);
    return (missing ? kAwaited : placeholderModel())->value;
  }
  Entry& entry = found->second;
  if (std::exchange(entry.state, state) != state) {
    entry.model = standInModel(entry.size.box, missing ? StandInLook::Awaited : StandInLook::Wrong);
  }
  return entry.model->value;
}

}  // namespace hangar
