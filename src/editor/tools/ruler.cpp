#include "editor/tools/ruler.hpp"

#include "editor/scene_view/surfaces.hpp"

namespace hangar {
namespace {

std::optional<Vec3> pointAt(const ViewState& view, const Pointer& pointer) {
  return surfaceAt(view.editor().scene(), view.projector(), pointer.position)
      .transform(
          [&](const Hit& hit) { return pointer.modifiers.control ? hit.corner : hit.point; });
}

class RulerDrag final : public Gesture {
 public:
  RulerDrag(const ViewState& view, Vec3 from, std::optional<Measure>& measure)
      : view_(view), from_(from), measure_(measure) {}

  void move(const Pointer& pointer) override {
    if (const std::optional<Vec3> to = pointAt(view_, pointer)) measure_ = {from_, *to};
  }
  void describe(Feedback& feedback) const override { feedback.cursor = "crosshair"; }

 private:
  const ViewState& view_;
  Vec3 from_;
  std::optional<Measure>& measure_;
};

}  // namespace

std::unique_ptr<Gesture> beginRuler(const ViewState& view, const Pointer& press,
                                    std::optional<Measure>& measure) {
  measure.reset();
  const std::optional<Vec3> from = pointAt(view, press);
  return from ? std::make_unique<RulerDrag>(view, *from, measure) : nullptr;
}

}  // namespace hangar
