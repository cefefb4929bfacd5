#include "editor/scene_view/gizmo/gizmo_drag.hpp"

#include <array>
#include <cmath>

#include "editor/document/acting.hpp"

namespace hangar {
namespace {

constexpr std::array kFreeHints{Hint{"Ctrl", translatable("snap")},
                                Hint{"Esc", translatable("cancel")}};
constexpr std::array kSnappingHints{Hint{"Ctrl", translatable("do not snap")},
                                    Hint{"Esc", translatable("cancel")}};

}  // namespace

GizmoDrag::GizmoDrag(const Grab& grab, std::string_view verb)
    : grab_(grab),
      projector_(grab.view.projector()),
      shown_(grab.gizmo),
      edit_(grab.editor.history().begin(
          stepName(verb, grab.editor.scene(), grab.editor.selection().ids()))),
      subjects_(Subject::grab(grab.editor.document(), edit_)),
      selectionRevision_(grab.editor.selection().revision()) {
  shown_.start = shown_.pivot;
}

void GizmoDrag::move(const Pointer& pointer) {
  moved_ = moved_ || pointer.position != grab_.pixel;  // A click does not snap.
  if (moved_) follow(pointer.position, grab_.settings.snap != pointer.modifiers.control);
}

bool GizmoDrag::valid() const {
  const Projector now = grab_.view.projector();
  return edit_.active() && grab_.settings.tool == grab_.gizmo.tool &&
         grab_.editor.selection().revision() == selectionRevision_ &&
         now.size() == projector_.size() && now.viewpoint().eye == projector_.viewpoint().eye &&
         now.viewpoint().rotation == projector_.viewpoint().rotation;
}

void GizmoDrag::describe(Feedback& feedback) const {
  feedback.cursor = "grabbing";
  feedback.hints = grab_.settings.snap ? kSnappingHints : kFreeHints;
  feedback.readout = readout_;
}

void GizmoDrag::apply(const std::function<Transform(const Subject&)>& change, std::string readout) {
  // A node that would leave the range of its properties stays where it last was.
  for (const Subject& subject : subjects_)
    std::ignore = edit_.setLocal(subject.id(), change(subject));
  readout_ = std::move(readout);
}

float snapped(float value, float step) {
  if (step == 0) return value;
  // Dividing gives the float nearest to 0.7, where 7 * 0.1F does not. Adding 0 turns -0 into 0.
  const float perUnit = 1 / step;
  const float steps = std::round(value / step);
  return (perUnit == std::round(perUnit) ? steps / perUnit : steps * step) + 0.0F;
}

}  // namespace hangar
