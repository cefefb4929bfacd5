#include "editor/scene_view/overlay/overlay_builder.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/frustum.hpp"
#include "editor/scene_view/gizmo/gizmo_painter.hpp"
#include "editor/scene_view/overlay/behaviour_painter.hpp"
#include "editor/scene_view/overlay/brush_painter.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/marker.hpp"

namespace hangar {
namespace {

constexpr Vec3 kLensColour{0.87F, 0.89F, 0.92F};
constexpr Vec3 kPointColour{0.5F, 1, 0.78F};
constexpr Vec3 kLightColour{1, 0.88F, 0.52F};

/// The aspect ratio of the first display, where a camera's view is most likely to be shown.
float gameAspect(const Editor& editor) {
  for (const Display* display : editor.engine().rendering().displays(DisplayList::Scene)) {
    const Vec2 size = display->surface().size();
    if (size.x > 0 && size.y > 0) return size.x / size.y;
  }
  return 16.0F / 9;
}

void paintFrustum(Wires& wires, const Viewpoint& camera, float aspect) {
  const Lens& lens = camera.lens;
  const auto corner = [&](int index, float depth) {
    const float half = lens.orthographic() ? lens.orthoHeight / 2
                                           : std::tan(glm::radians(lens.fovDegrees) / 2) * depth;
    const Vec2 side = std::array{Vec2(-1, 1), Vec2(1, 1), Vec2(1, -1), Vec2(-1, -1)}.at(index % 4);
    return camera.eye + camera.rotation * Vec3(side.x * half * aspect, depth, side.y * half);
  };
  // The far plane is seldom in view, so the frustum's near part is drawn bright to show its shape.
  const float mouth = std::max(std::min(wires.span(camera.eye, 110), lens.farClip), lens.nearClip);
  const Vec4 bright(kLensColour, 0.9F);
  const Vec4 faint(kLensColour, 0.2F);
  for (int i = 0; i < 4; ++i) {
    wires.line(corner(i, lens.nearClip), corner(i + 1, lens.nearClip), bright);
    wires.line(corner(i, lens.nearClip), corner(i, mouth), bright);
    wires.line(corner(i, mouth), corner(i + 1, mouth), bright);
    wires.line(corner(i, mouth), corner(i, lens.farClip), faint);
    wires.line(corner(i, lens.farClip), corner(i + 1, lens.farClip), faint);
  }
  const Vec3 top = (corner(0, mouth) + corner(1, mouth)) / 2.0F;
  const float notch = wires.span(camera.eye, 12);
  for (const float side : {-notch, notch}) {
    wires.line(top + camera.right() * side, top + camera.up() * notch, bright);
  }
}

void paintRays(Wires& wires, const LightSource& sun) {
  const Vec4 colour(kLightColour, 0.85F);
  const float radius = wires.span(sun.position, 22);
  wires.circle(sun.position, sun.direction, radius, colour);
  constexpr int kRays = 8;
  for (int ray = 0; ray < kRays; ++ray) {
    const Quat turn = glm::angleAxis(glm::two_pi<float>() * ray / kRays, sun.direction);
    const Vec3 start = sun.position + turn * anySpoke(sun.direction) * radius;
    wires.line(start, start + sun.direction * radius * 6.0F, colour);
  }
}

void paintRange(Wires& wires, const LightSource& lamp) {
  for (const Vec3 axis : {kRight, kForward, kUp}) {
    wires.circle(lamp.position, axis, lamp.range, {kLightColour, 0.35F});
  }
  // The sphere's silhouette: the circle where the lines of sight are tangent to it.
  const Viewpoint& view = wires.view();
  const Vec4 bright(kLightColour, 0.85F);
  if (view.lens.orthographic())
    return wires.circle(lamp.position, view.forward(), lamp.range, bright);
  const Vec3 toEye = view.eye - lamp.position;
  const float share = lamp.range * lamp.range / glm::dot(toEye, toEye);
  if (share >= 1) return;
  wires.circle(lamp.position + toEye * share, glm::normalize(toEye),
               lamp.range * std::sqrt(1 - share), bright);
}

void paintCone(Wires& wires, const LightSource& spot) {
  const Vec4 colour(kLightColour, 0.85F);
  const Vec3 middle = spot.position + spot.direction * spot.range * std::cos(spot.cone.y);
  const float radius = spot.range * std::sin(spot.cone.y);
  wires.circle(middle, spot.direction, radius, colour);
  for (int side = 0; side < 4; ++side) {
    const Quat turn = glm::angleAxis(glm::half_pi<float>() * side, spot.direction);
    wires.line(spot.position, middle + turn * anySpoke(spot.direction) * radius, colour);
  }
}

void paintMarking(Wires& wires, const Marker& marker, bool selected) {
  const Marking marking = marker.marking();
  const Vec3 centre = marker.world()[3];
  const Vec4 colour(marking.colour, selected ? 1 : 0.6F);
  if (marking.lineTo) wires.line(centre, *marking.lineTo, colour);

  constexpr int kSides = 40;
  for (const float radius : marking.rings) {
    Vec3 previous{0};
    for (int side = 0; side <= kSides; ++side) {
      const float angle = glm::two_pi<float>() * side / kSides;
      Vec3 point = centre + Vec3(std::cos(angle), std::sin(angle), 0) * radius;
      point.z = marker.scene()->ground().heightsAt(point).ground.value_or(centre.z);
      if (side > 0) wires.line(previous, point, colour);
      previous = point;
    }
  }
}

void paintBounds(Wires& wires, Scene& scene, const Projector& projector) {
  // More boxes than this would be unreadable.
  int left = 2000;
  const Frustum frustum(projector.worldToClip());
  const DrawItems& all = scene.drawItems();
  for (DrawItems::Index index = 0; index < all.items().size() && left > 0; ++index) {
    const DrawItem& item = all[index];
    if (item.layer == 0 || !item.model || item.model->bound.empty() ||
        !frustum.touches(all.bounds()[index]))
      continue;
    wires.box(item.box(), item.world, {kPointColour, 0.8F});
    --left;
  }
}

void paintSymbol(Sketch& sketch, const SceneIcon& icon, float pixelRatio, Vec4 ink) {
  const Vec2 centre = glm::round(icon.pixel);
  const auto at = [&](float x, float y) { return centre + Vec2(x, y) * pixelRatio; };
  switch (icon.kind) {
    case SceneIcon::Kind::Corner:
      return sketch.fill(std::array{at(0, -5), at(5, 0), at(0, 5), at(-5, 0)}, ink);
    case SceneIcon::Kind::Base:
      sketch.line(at(-4, -7), at(-4, 7), 1.6F, ink);
      return sketch.fill(std::array{at(-4, -7), at(7, -3), at(-4, 1)}, ink);
    case SceneIcon::Kind::Zone:
      sketch.circle(centre, 6.5F, 1.5F, ink);
      return sketch.disc(centre, 2.5F, ink);
    case SceneIcon::Kind::Deposit:
      return sketch.fill(std::array{at(-4, -5), at(4, -5), at(7, -1), at(0, 7), at(-7, -1)}, ink);
    case SceneIcon::Kind::Camera:
      sketch.fill(std::array{at(-7, -4), at(-6, -5), at(1, -5), at(2, -4), at(2, 4), at(1, 5),
                             at(-6, 5), at(-7, 4)},
                  ink);
      return sketch.fill(std::array{at(3, -1.5F), at(8, -4.5F), at(8, 4.5F), at(3, 1.5F)}, ink);
    case SceneIcon::Kind::Sun:
      for (int ray = 0; ray < 8; ++ray) {
        const float angle = glm::quarter_pi<float>() * ray;
        const Vec2 out = Vec2(std::cos(angle), std::sin(angle)) * pixelRatio;
        sketch.line(centre + out * 5.8F, centre + out * 8.8F, 1.5F, ink);
      }
      return sketch.disc(centre, 3.8F, ink);
    case SceneIcon::Kind::Effect:
      // Two sparkles, each of two slim diamonds.
      for (const Vec3 star : {Vec3(-1.5F, 1, 7.5F), Vec3(5, -5, 3.6F)}) {
        for (const Vec2 arms : {Vec2(star.z, star.z / 3.6F), Vec2(star.z / 3.6F, star.z)}) {
          sketch.fill(std::array{at(star.x - arms.x, star.y), at(star.x, star.y - arms.y),
                                 at(star.x + arms.x, star.y), at(star.x, star.y + arms.y)},
                      ink);
        }
      }
      return;
    case SceneIcon::Kind::Sound:
      sketch.fill(std::array{at(-7, -3), at(-3, -3), at(-3, 3), at(-7, 3)}, ink);
      sketch.fill(std::array{at(-3, -3), at(2, -7), at(2, 7), at(-3, 3)}, ink);
      return sketch.line(at(6, -4), at(6, 4), 1.6F, ink);
    case SceneIcon::Kind::Lamp:
      sketch.disc(at(0, -2.8F), 5.2F, ink);
      sketch.fill(std::array{at(-4, 0), at(4, 0), at(2.4F, 4), at(-2.4F, 4)}, ink);
      return sketch.line(at(-2.4F, 6.5F), at(2.4F, 6.5F), 2.2F, ink);
  }
}

void paintIcon(Sketch& sketch, const SceneIcon& icon, const OverlayFrame& frame, bool selected) {
  const bool hovered = frame.hovered == OverlayTarget(icon.node);
  const float opacity = icon.locked ? 0.45F : 1;
  const Vec2 centre = glm::round(icon.pixel);
  sketch.disc(centre, SceneIcon::kRadius, {0.08F, 0.09F, 0.1F, 0.78F * opacity});
  sketch.circle(centre, SceneIcon::kRadius, selected ? 2 : 1,
                selected ? Vec4(kSelectedColour, 1) : Vec4(1, 1, 1, hovered ? 0.8F : 0.18F));
  paintSymbol(sketch, icon, frame.pixelRatio, {icon.colour, opacity});
}

}  // namespace

std::vector<Overlay::Vertex> buildOverlay(const ViewState& view, const OverlayFrame& frame) {
  const Editor& editor = view.editor();
  Sketch sketch(frame.pixelRatio);
  Wires wires(sketch, frame);
  const Selection& selection = editor.selection();
  for (const Marker* marker : editor.scene().tree().listed<Marker>()) {
    if (marker->shown()) paintMarking(wires, *marker, selection.covers(*marker));
  }
  for (const Spatial* node : editor.scene().tree().listed<Spatial>()) {
    if (!selection.contains(node->id()) || !node->shown()) continue;
    if (const auto* camera = node->as<Camera>()) {
      paintFrustum(wires, camera->viewpoint(), gameAspect(editor));
    } else if (const auto* light = node->as<Light>()) {
      // In the order of `Light::Kind`.
      constexpr std::array kPainters{paintRays, paintRange, paintCone};
      kPainters.at(std::to_underlying(light->kind()))(wires, light->source());
    }
  }
  paintBehaviours(wires, view);
  if (view.mode == ViewMode::Bounds) paintBounds(wires, editor.scene(), frame.projector);
  for (const auto& [name, ray] : frame.points) {
    wires.line(ray.origin, ray.at(1), {kPointColour, 0.9F});
    if (const std::optional<Vec2> pixel = frame.projector.pixelOf(ray.origin)) {
      sketch.disc(*pixel, 4.5F, {0.08F, 0.09F, 0.1F, 0.8F});
      sketch.disc(*pixel, 3, {kPointColour, 1});
    }
  }
  if (const std::optional<Hit>& landing = frame.landing) {
    for (const float pixels : {5.0F, 24.0F, 25.0F}) {
      wires.circle(landing->point, landing->normal, wires.span(landing->point, pixels),
                   {kSelectedColour, 1});
    }
  }
  paintBrush(sketch, frame, editor.scene());
  for (const SceneIcon& icon : frame.icons) {
    paintIcon(sketch, icon, frame, selection.contains(icon.node));
  }
  paintGizmo(sketch, frame);
  return std::move(sketch).finish();
}

}  // namespace hangar
