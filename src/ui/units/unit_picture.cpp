#include "ui/units/unit_picture.hpp"

#include <utility>

#include <imgui_internal.h>

#include "scene/nodes/unit.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

std::optional<std::size_t> UnitPicture::draw(std::span<const parkan::Place> places,
                                             std::optional<std::size_t> chosen, float height) {
  const Unit& unit = *stage_.subject()->as<Unit>();
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImVec2(ImGui::GetContentRegionAvail().x, height);
  if (!drawStage("designer", height) || unit.design() == nullptr) return std::nullopt;
  std::vector<Mat4> pose;
  unit.item()->pose(pose, unit.world());
  const auto& parts = unit.design()->parts;

  std::optional<std::size_t> clicked;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const parkan::Place& place = places[index];
    // The model may load a moment after the figures.
    if (!place.isSocket || place.host >= parts.size() || !parts[place.host] || place.mount < 0 ||
        std::cmp_greater_equal(place.mount, parts[place.host]->nodeCount)) {
      continue;
    }
    const std::optional<Vec2> pixel =
        pixelOf(pose[parts[place.host]->firstNode + static_cast<std::size_t>(place.mount)][3]);
    const ImVec2 half = px(10, 10);
    const ImVec2 centre = toIm(glm::floor(pixel.value_or(Vec2(-1e4F))));
    if (!ImRect(min + half, max - half).Contains(centre)) continue;
    if (overlayButton(text("designer/socket/{}", index), centre - half, centre + half))
      clicked = index;
    const bool isLit = chosen == index || ImGui::IsMouseHoveringRect(centre - half, centre + half);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float radius = px(place.filled ? 5 : 9);
    list.AddCircleFilled(centre, radius, isLit ? colour::kAccent : faded(colour::kField, 0.75F));
    list.AddCircle(centre, radius, isLit ? colour::kOnAccent : colour::kText, 0, px(1));
    if (!place.filled)
      drawCentred(centre - half, centre + half, icon::kPlus,
                  isLit ? colour::kOnAccent : colour::kText);
  }
  return clicked;
}

}  // namespace hangar::ui
