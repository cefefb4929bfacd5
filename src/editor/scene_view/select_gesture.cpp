#include "editor/scene_view/select_gesture.hpp"

#include <algorithm>
#include <array>

#include "editor/scene_view/screen_bounds.hpp"
#include "editor/scene_view/subject.hpp"
#include "scene/nodes/prefab.hpp"

namespace hangar {
namespace {

constexpr float kClickSlack = 4;  // CSS pixels.
constexpr float kShareToCover = 0.4F;
constexpr std::array kHints{Hint{"Shift", translatable("add")},
                            Hint{"Ctrl", translatable("toggle")},
                            Hint{"Esc", translatable("cancel")}};

bool coversEnough(const Box& box, const Box& thing) {
  // Grow by a pixel each way, so that an icon or a wall seen edge-on has an area too.
  const Vec2 from = Vec2(thing.min) - 1.0F;
  const Vec2 to = Vec2(thing.max) + 1.0F;
  const Vec2 shared = glm::min(to, Vec2(box.max)) - glm::max(from, Vec2(box.min));
  const Vec2 share = glm::max(shared, 0.0F) / (to - from);
  return share.x * share.y >= kShareToCover;
}

/// The node that a click on `id` selects: the whole prefab instance, or the clicked node itself if
/// the instance or a part of it was already selected.
NodeId clickTargetOf(const Scene& scene, NodeId id, std::span<const NodeId> before) {
  const Node* node = id != 0 ? scene.node(id) : nullptr;
  const Prefab* instance = node != nullptr ? Prefab::around(*node) : nullptr;
  const bool isOpen = std::ranges::any_of(before, [&](NodeId each) {
    return instance != nullptr && scene.node(each) != nullptr &&
           scene.node(each)->isWithin(*instance);
  });
  return instance != nullptr && !isOpen ? instance->id() : id;
}

/// Selects `nodes`: alone, added to what was selected `before`, or toggled in it.
void choose(Editor& editor, const std::vector<NodeId>& before, Modifiers held,
            std::span<const NodeId> nodes) {
  std::vector<NodeId> chosen = held.shift || held.control ? before : std::vector<NodeId>{};
  std::unordered_set<NodeId> toggledOff;
  if (held.control) {
    const std::unordered_set<NodeId> were(before.begin(), before.end());
    std::ranges::copy_if(nodes, std::inserter(toggledOff, toggledOff.end()),
                         [&](NodeId id) { return were.contains(id); });
  }
  chosen.insert(chosen.end(), nodes.begin(), nodes.end());
  // During Play, a node may have been removed since the press.
  std::erase_if(chosen, [&](NodeId id) {
    return toggledOff.contains(id) || editor.scene().node(id) == nullptr;
  });
  editor.selection().set(chosen);
}

}  // namespace

SelectGesture::SelectGesture(ViewState& view, ViewportHost& host, const Pointer& press, NodeId icon)
    : editor_(view.editor()),
      view_(view),
      host_(host),
      start_(press.position),
      modifiers_(press.modifiers),
      icon_(icon),
      before_(editor_.selection().ids().begin(), editor_.selection().ids().end()),
      revision_(editor_.selection().revision()) {}

SelectGesture::~SelectGesture() {
  if (!box_ || !valid()) return;
  editor_.selection().set(before_);
  editor_.selection().prune(editor_.scene());
}

void SelectGesture::move(const Pointer& pointer) {
  if (!box_) {
    const float slack = kClickSlack * view_.place.pixelRatio;
    if (glm::distance(pointer.position, start_) <= slack) return;
    findCandidates();
  }
  const Vec2 end = glm::clamp(pointer.position, Vec2(0), Vec2(view_.place.size));
  box_ = {Vec3(glm::min(start_, end), 0), Vec3(glm::max(start_, end), 0)};
  modifiers_ = pointer.modifiers;
  std::vector<NodeId> taken;
  for (const auto& [node, bounds] : candidates_) {
    if (coversEnough(*box_, bounds)) taken.push_back(clickTargetOf(editor_.scene(), node, {}));
  }
  choose(editor_, before_, modifiers_, taken);
  revision_ = editor_.selection().revision();
}

void SelectGesture::finish() {
  if (std::exchange(box_, std::nullopt)) return;
  const auto select = [&editor = editor_, before = before_, held = modifiers_](NodeId node) {
    const bool alone = !held.shift && !held.control;
    choose(editor, before, held,
           std::array{clickTargetOf(editor.scene(), node, alone ? before : std::vector<NodeId>{})});
  };
  icon_ != 0 ? select(icon_) : host_.pick(start_, select);
}

void SelectGesture::describe(Feedback& feedback) const {
  if (!box_) return;
  feedback.box = PixelRect{Vec2(box_->min), Vec2(box_->size())};
  feedback.hints = kHints;
}

void SelectGesture::findCandidates() {
  Scene& scene = editor_.scene();
  const OverlayFrame& frame = host_.frame();
  for (const DrawItem& item : scene.drawItems().items()) {
    const std::optional<Box> bounds = screenBounds(item, frame.projector);
    if (bounds && !bounds->empty() && pickable(scene, item.node)) {
      candidates_.emplace_back(item.node, *bounds);
    }
  }
  for (const SceneIcon& icon : frame.icons) {
    const Vec3 middle(icon.pixel, 0);
    if (!icon.locked) candidates_.emplace_back(icon.node, Box{middle, middle});
  }
}

}  // namespace hangar
