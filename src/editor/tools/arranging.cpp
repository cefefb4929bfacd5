#include "editor/tools/arranging.hpp"

#include <algorithm>
#include <array>

#include "editor/document/acting.hpp"
#include "editor/document/operations.hpp"
#include "editor/scene_view/subject.hpp"
#include "editor/scene_view/surfaces.hpp"
#include "scene/nodes/camera.hpp"
#include "sim/behaviours/follow_camera.hpp"

namespace hangar {
namespace {

float levelOf(const Box& box, int axis, BoxSide side) {
  return (side == BoxSide::Low ? box.min : side == BoxSide::High ? box.max : box.centre())[axis];
}

Result<> shift(Transaction& edit, const Subject& subject, int axis, float distance) {
  if (distance == 0) return {};
  return edit.setLocal(subject.id(), subject.moved(Vec3(0), Mat3(distance)[axis]));
}

/// Applies the step from `first` to `last` once more. Both transforms have the same parent.
Transform extrapolated(const Transform& first, const Transform& last) {
  if (first.rotation == last.rotation && first.scale == last.scale) {
    return {last.position + (last.position - first.position), last.rotation, last.scale};
  }
  const Quat turn = glm::normalize(last.rotation) * glm::inverse(glm::normalize(first.rotation));
  Transform next{last.position + turn * (last.position - first.position),
                 glm::normalize(turn * last.rotation), last.scale};
  for (int axis = 0; axis < 3; ++axis) {
    if (first.scale[axis] != 0) next.scale[axis] *= last.scale[axis] / first.scale[axis];
  }
  return next;
}

/// The node that Duplicate made `copy` from. Null if there is none, or their parents now differ.
const Spatial* originalOf(const Document& document, const Node* copy) {
  const auto found = document.originals.find(copy != nullptr ? copy->id() : 0);
  const Node* original =
      found != document.originals.end() ? document.scene().node(found->second) : nullptr;
  return original != nullptr && original->parent() == copy->parent() ? original->as<Spatial>()
                                                                     : nullptr;
}

const Camera* selectedCamera(Editor& editor) {
  const Spatial* node = movable(editor.scene().node(editor.selection().primary()));
  return node != nullptr && node->as<FollowCamera>() == nullptr ? node->as<Camera>() : nullptr;
}

}  // namespace

Result<> alignSelection(Document& document, int axis, BoxSide side) {
  Scene& scene = document.scene();
  const Node* primary = scene.node(document.selection.primary());
  const Box goal = primary != nullptr ? extentOf(*primary) : Box();
  if (goal.empty())
    return fail(Fault::BadRequest, "select last what the others are to line up with");
  Transaction edit =
      document.history().begin(stepName(tr("Align"), scene, document.selection.ids()));
  for (const Subject& subject : Subject::grab(document, edit)) {
    const Box own = extentOf(*scene.node(subject.id()));
    HANGAR_TRY(shift(edit, subject, axis, levelOf(goal, axis, side) - levelOf(own, axis, side)));
  }
  edit.commit();
  return {};
}

Result<> distributeSelection(Document& document, int axis) {
  Scene& scene = document.scene();
  Transaction edit =
      document.history().begin(stepName(tr("Distribute"), scene, document.selection.ids()));
  std::vector<std::pair<Subject, Box>> row;
  for (const Subject& subject : Subject::grab(document, edit)) {
    row.emplace_back(subject, extentOf(*scene.node(subject.id())));
  }
  if (row.size() < 3)
    return fail(Fault::BadRequest, "select three or more nodes that can be moved");
  std::ranges::stable_sort(row, {},
                           [axis](const auto& each) { return each.second.centre()[axis]; });
  float spare = row.back().second.max[axis] - row.front().second.min[axis];
  for (const auto& [subject, box] : row) spare -= box.size()[axis];
  const float gap = spare / static_cast<float>(row.size() - 1);
  float edge = row.front().second.max[axis];
  for (const auto& [subject, box] : std::span(row).subspan(1, row.size() - 2)) {
    HANGAR_TRY(shift(edit, subject, axis, edge + gap - box.min[axis]));
    edge += gap + box.size()[axis];
  }
  edit.commit();
  return {};
}

bool canDuplicateAgain(const Document& document) {
  return originalOf(document, document.scene().node(document.selection.primary())) != nullptr;
}

Result<> duplicateAgain(Document& document) {
  return duplicateSelection(document, [&](Transaction& edit, const Node& last, const Node& copy) {
    const Spatial* first = originalOf(document, &last);
    if (first == nullptr || copy.parent() != last.parent()) return Result<>();
    const Spatial& placed = *copy.as<Spatial>();
    Transform next = extrapolated(first->local(), placed.local());
    if (document.feature->followsGround(copy)) {
      const Spatial* space = Spatial::spaceOf(copy.parent());
      const Vec3 step = next.position - placed.local().position;
      const Vec2 level = space != nullptr ? Mat3(space->world()) * step : step;
      next.position = Subject(placed, true).moved(Vec3(0), {level, 0}).position;
    }
    return edit.setLocal(copy.id(), next);
  });
}

Result<> alignCameraToView(Editor& editor) {
  const Camera* camera = selectedCamera(editor);
  if (camera == nullptr) return fail(Fault::BadRequest, "first select a camera");
  const Viewpoint& view = editor.view().camera().viewpoint;
  const Spatial* space = Spatial::spaceOf(camera->parent());
  Transform local{view.eye, view.rotation, camera->local().scale};
  if (space != nullptr) {
    local.position = transformPoint(glm::inverse(space->world()), view.eye);
    local.rotation = glm::normalize(glm::inverse(space->worldRotation()) * view.rotation);
  }
  Transaction edit = editor.history().begin(tr("Align {} to the view", camera->name()));
  HANGAR_TRY(edit.setLocal(camera->id(), local));
  edit.commit();
  return {};
}

void addArrangingCommands(Editor& editor) {
  editor.commands().add({.id = "tool.cameraToView",
                         .label = "Align Camera to View",
                         .menu = "Tools",
                         .section = "place",
                         .icon = "video",
                         .help = "Puts the selected camera where the Scene view looks from.",
                         .shortcuts = {{"F", {.shift = true, .control = true}}},
                         .inInspector = true,
                         .run = [&editor] { return alignCameraToView(editor); },
                         .enabled = [&editor] { return selectedCamera(editor) != nullptr; }});

  const auto selects = [&editor](std::size_t least) {
    return [&editor, least] { return editor.selection().ids().size() >= least; };
  };
  constexpr std::array kSides{std::pair{"low", translatable("Low Sides")},
                              std::pair{"middle", translatable("Middles")},
                              std::pair{"high", translatable("High Sides")}};
  for (int axis = 0; axis < 3; ++axis) {
    for (int index = 0; const auto& [id, words] : kSides) {
      const auto side = static_cast<BoxSide>(index++);
      editor.commands().add(
          {.id = text("align.{}.{}", "xyz"[axis], id),
           .label = tr("Align {} on {}", tr(words), "XYZ"[axis]),
           .menu = "Tools",
           .section = "align",
           .help = "Lines the selected nodes up with the one that was selected last.",
           .run = [&editor, axis, side] { return alignSelection(editor.document(), axis, side); },
           .enabled = selects(2)});
    }
    editor.commands().add(
        {.id = text("distribute.{}", "xyz"[axis]),
         .label = tr("Distribute on {}", "XYZ"[axis]),
         .menu = "Tools",
         .section = "distribute",
         .help = "Makes the gaps between three or more selected nodes equal.",
         .run = [&editor, axis] { return distributeSelection(editor.document(), axis); },
         .enabled = selects(3)});
  }
}

}  // namespace hangar
