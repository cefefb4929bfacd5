#include "ui/mission/flight_preview.hpp"

#include "mission/nodes/briefing_shot.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

FlightPreview::FlightPreview(Editor& editor) : editor_(editor) {
  editor.leaving.connect(receiver_, [this] { stop(); });
}

bool FlightPreview::wasMoved() const {
  const Viewpoint& now = editor_.view().camera().viewpoint;
  return glm::distance(now.eye, shown_.eye) > 0.01F ||
         glm::distance(now.forward(), shown_.forward()) > 0.001F;
}

void FlightPreview::stop() {
  if (!before_) return;
  // Do not restore the camera if the user has moved it since.
  if (!wasMoved()) editor_.view().camera() = *before_;
  before_.reset();
  editor_.engine().requestRender();
}

void FlightPreview::draw() {
  const std::vector<logic::Waypoint> flight = BriefingShot::flightIn(editor_.scene());
  if (flight.empty()) return stop();
  const float duration = logic::durationOf(flight);
  EditorCamera& camera = editor_.view().camera();
  if (before_) seconds_ += std::min(ImGui::GetIO().DeltaTime, 0.25F);
  if (before_ && (seconds_ >= duration || wasMoved())) stop();

  if (iconButton("logic/flight/play", before_ ? icon::kSquare : icon::kPlay,
                 tr("Fly through the briefing in the Scene view"), before_.has_value())) {
    if (seconds_ >= duration) seconds_ = 0;
    before_ ? stop() : void(before_ = camera);
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  const auto held = slider("logic/flight/time", std::min(seconds_, duration), duration,
                           tr("{:.1f} of {:.1f} s", std::min(seconds_, duration), duration));
  if (held) seconds_ = *held;
  if (!held && !before_) return;
  const logic::Moment moment = logic::momentOf(flight, seconds_);
  EditorCamera flying = EditorCamera::looking(moment.eye, moment.target);
  flying.viewpoint.lens = camera.viewpoint.lens;
  if (flying.usable()) camera = flying;
  shown_ = camera.viewpoint;
  requestFrame();
}

}  // namespace hangar::ui
