#include "ui/scene_view/scene_view_hud.hpp"

#include <algorithm>
#include <array>

#include <imgui_internal.h>

#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::array kAxisInks{colour::kAxisX, colour::kAxisY, colour::kAxisZ};

ImU32 blend(ImU32 from, ImU32 to, float share) {
  return ImColor(ImLerp(ImColor(from).Value, ImColor(to).Value, share));
}

void markSpot(std::string_view name, Vec2 centre) {
  mark(name, toIm(centre - px(2)), toIm(centre + px(2)));
}

void drawOrientation(Vec2 origin, const OverlayFrame& frame) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const OrientationGizmo& gizmo = frame.orientation;
  if (gizmo.radius == 0) return;
  const Vec2 centre = origin + gizmo.centre;
  list.AddCircleFilled(toIm(centre), gizmo.radius, faded(colour::kBackground, 0.35F), 48);
  const ScopedFont font(Weight::Semibold, kSmallTextSize);
  for (const auto& [side, pixel, depth] : gizmo.knobs) {
    const Vec2 at = glm::round(origin + pixel);
    const bool hovered = frame.hovered == OverlayTarget(side);
    const ImU32 ink = blend(kAxisInks.at(side.axis), colour::kRaised, (depth + 1) * 0.2F);
    const float radius = gizmo.knobRadius;
    if (side.positive) {
      list.AddLine(toIm(centre - 0.5F), toIm(at - 0.5F), ink, px(2));
      list.AddCircleFilled(toIm(at), radius, ink, 24);
    } else {
      list.AddCircleFilled(toIm(at), radius * 0.85F, blend(ink, colour::kPanel, 0.72F), 24);
      list.AddCircle(toIm(at), radius * 0.85F, ink, 24, frame.pixelRatio * 1.2F);
    }
    if (hovered) list.AddCircle(toIm(at), radius + px(1), colour::kText, 24, px(1.5F));
    if (side.positive || hovered || depth < -0.999F) {
      drawCentred(toIm(at - radius), toIm(at + radius),
                  std::string_view("XYZ").substr(side.axis, 1),
                  side.positive ? colour::kBackground : colour::kText);
    }
    markSpot(text("orientation/{}{}", side.positive ? '+' : '-', "xyz"[side.axis]), at);
  }
}

/// A name that would cover an earlier one is left out.
void drawPointNames(Vec2 origin, const OverlayFrame& frame) {
  const ScopedFont font(Weight::Regular, kSmallTextSize);
  std::vector<ImRect> taken;
  for (const auto& [name, ray] : frame.points) {
    const std::optional<Vec2> pixel = frame.projector.pixelOf(ray.origin);
    if (!pixel) continue;
    const ImVec2 min = ImFloor(toIm(origin + *pixel) + px(7, -8));
    const ImRect plate(min, min + ImVec2(textWidth(name) + px(8), px(16)));
    if (std::ranges::any_of(taken, [&](const ImRect& other) { return other.Overlaps(plate); }))
      continue;
    taken.push_back(plate);
    drawPlate(plate.Min, plate.Max, faded(colour::kBackground, 0.7F));
    drawCentred(plate.Min, plate.Max, name);
    markSpot("point/" + name, origin + *pixel);
  }
}

void drawBox(Vec2 origin, PixelRect box) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 min = toIm(origin + Vec2(box.origin));
  const ImVec2 max = min + toIm(box.size);
  list.AddRectFilled(min, max, faded(colour::kAxisZ, 0.16F));
  list.AddRect(min, max, faded(colour::kAxisZ, 0.9F), 0, 0, px(1));
}

/// Draws the text beside a point, but inside the picture.
void drawReadout(const ImRect& area, ImVec2 point, std::string_view words) {
  const ScopedFont font(Weight::Semibold);
  const ImVec2 size(textWidth(words) + px(16), px(24));
  const ImVec2 wanted = point + px(18, 18);
  const ImVec2 min = ImFloor(ImMax(ImMin(wanted, area.Max - size - px(6, 6)), area.Min + px(6, 6)));
  drawPlate(min, min + size, faded(colour::kBackground, 0.88F));
  drawCentred(min, min + size, words);
  mark(text("readout/{}", words), min, min + size);
}

void drawSpot(Vec2 pixel) {
  ImGui::GetWindowDrawList()->AddCircleFilled(toIm(pixel), px(5), colour::kBackground);
  ImGui::GetWindowDrawList()->AddCircleFilled(toIm(pixel), px(3.5F), colour::kAccent);
}

void drawMeasure(const ImRect& area, const Projector& projector, const Measure& measure) {
  const Vec2 origin = toVec(area.Min);
  const std::optional<Vec2> from = projector.pixelOf(measure.from);
  const std::optional<Vec2> to = projector.pixelOf(measure.to);
  if (!from || !to) return;
  ImGui::GetWindowDrawList()->AddLine(toIm(origin + *from), toIm(origin + *to), colour::kAccent,
                                      px(2));
  drawSpot(origin + *from);
  drawSpot(origin + *to);
  const Vec3 span = glm::abs(measure.to - measure.from);
  drawReadout(
      area, toIm(origin + (*from + *to) / 2.0F),
      tr("{:.2f} m   X {:.2f}   Y {:.2f}   Z {:.2f}", glm::length(span), span.x, span.y, span.z));
}

std::string spelt(std::string_view keys, bool mac) {
  std::string words(keys);
  if (!mac) return words;
  for (const auto& [usual, apple] :
       {std::pair<std::string_view, std::string_view>{"Ctrl", "Cmd"}, {"Alt", "Option"}}) {
    if (const std::size_t at = words.find(usual); at != std::string::npos) {
      words.replace(at, usual.size(), apple);
    }
  }
  return words;
}

}  // namespace

void drawHints(PixelRect rect, std::span<const Hint> hints, bool mac) {
  const ImRect area(toIm(rect.origin), toIm(rect.origin + rect.size));
  const ScopedFont font(Weight::Regular, kSmallTextSize);
  const auto widthOf = [&](const Hint& hint) {
    return textWidth(spelt(tr(hint.keys), mac)) + px(4) + textWidth(tr(hint.action)) + px(12);
  };
  float width = px(4);
  std::size_t count = 0;
  while (count < hints.size() && width + widthOf(hints[count]) < area.GetWidth() - px(16)) {
    width += widthOf(hints[count++]);
  }
  if (count == 0 || area.GetHeight() < px(200)) return;

  const ImVec2 min(area.Min.x + px(8), area.Max.y - px(28));
  const ImVec2 max = min + ImVec2(width, px(20));
  drawPlate(min, max, faded(colour::kBackground, 0.86F));
  float x = min.x + px(8);
  for (const Hint& hint : hints.first(count)) {
    const std::string keys = spelt(tr(hint.keys), mac);
    drawText({x, min.y}, max, keys);
    drawText({x + textWidth(keys) + px(4), min.y}, max, tr(hint.action), colour::kDim);
    x += widthOf(hint);
  }
}

void drawSceneHud(PixelRect rect, const OverlayFrame& frame, const Feedback& feedback) {
  const Vec2 origin = rect.origin;
  const ImRect area(toIm(origin), toIm(rect.origin + rect.size));
  ImGui::PushClipRect(area.Min, area.Max, true);
  drawPointNames(origin, frame);
  drawOrientation(origin, frame);
  if (feedback.box) drawBox(origin, *feedback.box);
  if (!feedback.readout.empty()) {
    drawReadout(area, ImGui::IsMousePosValid() ? ImGui::GetMousePos() : area.GetCenter(),
                feedback.readout);
  }
  if (feedback.measure) drawMeasure(area, frame.projector, *feedback.measure);
  if (const auto pixel =
          feedback.vertex ? frame.projector.pixelOf(*feedback.vertex) : std::nullopt) {
    drawSpot(origin + *pixel);
  }
  if (frame.gizmo) {
    for (const GizmoHandle& handle : frame.gizmo->handles) {
      markSpot("gizmo/" + handle.part.name(), origin + frame.gizmo->projection.at(handle.grip()));
    }
  }
  ImGui::PopClipRect();
}

void drawViewName(PixelRect rect, const Viewpoint& viewpoint, bool active) {
  const bool flat = viewpoint.lens.orthographic();
  std::string name = flat ? tr("Orthographic") : tr("Perspective");
  constexpr std::array kSides{translatable("Right"), translatable("Left"), translatable("Back"),
                              translatable("Front"), translatable("Top"),  translatable("Bottom")};
  for (int side = 0; side < 6; ++side) {
    const float towards = viewpoint.forward()[side / 2] * (side % 2 == 0 ? -1.0F : 1.0F);
    if (towards > 0.9999F)
      name = text("{}, {}", tr(kSides.at(side)), flat ? tr("orthographic") : tr("perspective"));
  }
  const ImVec2 min = toIm(rect.origin);
  const ImVec2 max = toIm(rect.origin + rect.size);
  if (active)
    ImGui::GetWindowDrawList()->AddRect(min, max, faded(colour::kAccent, 0.7F), 0, 0, px(1));
  const ScopedFont font(Weight::Regular, kSmallTextSize);
  const ImVec2 size(textWidth(name) + px(12), px(20));
  if (size.x + px(128) > max.x - min.x) return;  // The tools and the axes have the corners.
  const ImVec2 corner = ImFloor({(min.x + max.x - size.x) / 2, min.y + px(6)});
  drawPlate(corner, corner + size, faded(colour::kBackground, 0.8F));
  drawCentred(corner, corner + size, name);
}

}  // namespace hangar::ui
