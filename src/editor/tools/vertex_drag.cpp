#include "editor/tools/vertex_drag.hpp"

#include "editor/document/acting.hpp"
#include "editor/scene_view/subject.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

std::optional<Vec3> vertexAt(const ViewState& view, Vec2 pixel, bool selected) {
  const Editor& editor = view.editor();
  const auto counts = [&](NodeId id) {
    return editor.selection().covers(*editor.scene().node(id)) == selected;
  };
  const auto hit = raycast(editor.scene(), view.projector().rayThrough(pixel), counts);
  return hit ? std::optional(hit->corner) : std::nullopt;
}

class VertexDrag final : public Gesture {
 public:
  VertexDrag(const ViewState& view, Vec3 held)
      : view_(view),
        editor_(view.editor()),
        edit_(editor_.history().begin(
            stepName(tr("Move"), editor_.scene(), editor_.selection().ids()))),
        selectionRevision_(editor_.selection().revision()),
        from_(held),
        to_(held) {
    for (const Subject& grabbed : Subject::grab(editor_.document(), edit_)) {
      subjects_.emplace_back(*editor_.scene().node(grabbed.id())->as<Spatial>(), false);
    }
  }

  void move(const Pointer& pointer) override {
    to_ = vertexAt(view_, pointer.position, false).value_or(to_);
    for (const Subject& subject : subjects_) {
      std::ignore = edit_.setLocal(subject.id(), subject.moved(from_, to_));
    }
  }
  void finish() override { to_ != from_ ? edit_.commit() : edit_.cancel(); }
  bool valid() const override {
    return edit_.active() && editor_.selection().revision() == selectionRevision_;
  }
  void describe(Feedback& feedback) const override {
    feedback.cursor = "grabbing";
    feedback.vertex = to_;
  }

 private:
  const ViewState& view_;
  Editor& editor_;
  Transaction edit_;
  std::vector<Subject> subjects_;
  std::uint64_t selectionRevision_;
  Vec3 from_;
  Vec3 to_;
};

}  // namespace

std::optional<Vec3> selectedVertexAt(const ViewState& view, Vec2 pixel) {
  return vertexAt(view, pixel, true);
}

std::unique_ptr<Gesture> beginVertexDrag(const ViewState& view, Vec3 held) {
  return std::make_unique<VertexDrag>(view, held);
}

}  // namespace hangar
