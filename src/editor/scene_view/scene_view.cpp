#include "editor/scene_view/scene_view.hpp"

#include <array>

#include "editor/adding/adding.hpp"
#include "editor/scene_view/camera/click_or_drag.hpp"
#include "editor/scene_view/gizmo/gizmo_drag.hpp"
#include "editor/scene_view/hit_tester.hpp"
#include "editor/scene_view/select_gesture.hpp"
#include "editor/scene_view/surfaces.hpp"
#include "editor/scene_view/view_commands.hpp"
#include "editor/tools/ruler.hpp"
#include "editor/tools/vertex_drag.hpp"

namespace hangar {
namespace {

using Mode = CameraController::Mode;

constexpr std::array kHints{
    Hint{translatable("Alt+drag or Ctrl+right-drag"), translatable("orbit")},
    Hint{translatable("Shift+Alt+drag"), translatable("pan")},
    Hint{translatable("Scroll"), translatable("zoom")},
    Hint{translatable("Right-drag"), translatable("look and fly")},
    Hint{"F", translatable("frame")}};
constexpr std::array kViewToolHints{Hint{translatable("Drag"), translatable("pan")}, kHints[0],
                                    kHints[2], kHints[3], kHints[4]};
constexpr std::array kVertexHints{
    Hint{translatable("Drag"), translatable("a corner of the selection onto another corner")},
    Hint{translatable("Click"), translatable("select")}};
constexpr std::array kRulerHints{Hint{translatable("Drag"), translatable("measure")},
                                 Hint{"Ctrl", translatable("from corner to corner")}};
constexpr std::array kTouchHints{Hint{translatable("Drag"), translatable("orbit")},
                                 Hint{translatable("Two fingers"), translatable("zoom and pan")},
                                 Hint{translatable("Tap"), translatable("select")}};

std::span<const Hint> hintsFor(Tool tool, bool touch) {
  if (tool == Tool::View) return kViewToolHints;
  if (tool == Tool::Vertex) return kVertexHints;
  if (tool == Tool::Ruler) return kRulerHints;
  if (touch) return kTouchHints;
  return kHints;
}

std::unique_ptr<Gesture> beginDrag(const Grab& grab) {
  switch (grab.gizmo.hot->tool()) {
    case Tool::Rotate:
      return beginRotate(grab);
    case Tool::Scale:
      return beginScale(grab);
    default:
      return beginMove(grab);
  }
}

}  // namespace

SceneView::SceneView(ViewState& view, ToolSettings& shared)
    : settings(shared), editor_(view.editor()), view_(view), camera_(view), host_(view) {
  editor_.sceneOpened.connect(receiver_, [this] {
    measure_.reset();
    settings.ground.radius = 0;
  });
  editor_.leaving.connect(receiver_, [this] {
    gesture_.reset();
    camera_.arrive();
  });
  editor_.engine().rendering().drawingEditor.connect(receiver_, [this] {
    if (!std::exchange(shown_, false)) {
      gesture_.reset();
      return host_.hide();
    }
    refresh();
    host_.draw(settings.gridIn(editor_.scene()), settings.fog);
  });
}

void SceneView::pointer(const PointerEvent& event, bool reachable) {
  using Action = PointerEvent::Action;
  pointer_ = {event.position, event.movement, event.modifiers};
  editor_.touch = event.touch;
  reachable_ = reachable && event.action != Action::Leave;
  dropStaleGesture();
  if (!gesture_) {
    if (event.action == Action::Press && reachable) press(event.button);
  } else if (event.action == Action::Move) {
    gesture_->move(pointer_);
  } else if (event.action == Action::Release && event.button == button_) {
    std::exchange(gesture_, nullptr)->finish();
  }
}

void SceneView::press(Button button) {
  button_ = button;
  brushing_ = false;
  if (button == Button::Left) {
    gesture_ = beginLeft();
  } else if (button == Button::Right) {
    gesture_ = beginRight();
  } else {
    gesture_ = camera_.begin(Mode::Pan, pointer_);
  }
}

std::unique_ptr<Gesture> SceneView::beginRight() {
  refresh();
  const OverlayTarget target = host_.frame().hovered.value_or(NodeId{0});
  const auto askForMenu = [this, target, pixel = pointer_.position] {
    // On a gizmo handle, the menu is for the current selection.
    const auto* icon = std::get_if<NodeId>(&target);
    if (icon == nullptr) return menuAsked.emit(pixel);
    const auto askAbout = [this, pixel](NodeId node) {
      const Node* found = editor_.scene().node(node);
      if (found != nullptr && !editor_.selection().covers(*found)) editor_.selection().set({node});
      menuAsked.emit(pixel);
    };
    *icon != 0 ? askAbout(*icon) : host_.pick(pixel, askAbout);
  };
  camera_.halt();
  return std::make_unique<ClickOrDrag>(
      view_, askForMenu,
      camera_.begin(pointer_.modifiers.control ? Mode::Orbit : Mode::Look, pointer_));
}

void SceneView::pickAt(Vec2 pixel, NodeId icon) {
  const auto take = [this, ray = view_.projector().rayThrough(pixel)](NodeId node) {
    editor_.engine().requestRender();
    const auto picker = editor_.picker;  // Copied, since `take` may replace the editor's picker.
    return picker && picker->take(node, ray);
  };
  if (icon != 0 && take(icon)) return;
  host_.pick(pixel, [this, take](NodeId node) {
    if (!take(node) && editor_.picker)
      editor_.warn(tr("Not there. {}, or press Esc.", editor_.picker->prompt));
  });
}

std::unique_ptr<Gesture> SceneView::beginLeft() {
  const Modifiers held = pointer_.modifiers;
  if (held.alt) return camera_.begin(held.shift ? Mode::Pan : Mode::Orbit, pointer_);
  if (settings.tool == Tool::View && !editor_.picker) return camera_.begin(Mode::Pan, pointer_);

  refresh();
  const OverlayFrame& frame = host_.frame();
  const OverlayTarget target = frame.hovered.value_or(NodeId{0});
  const auto clickOrOrbit = [this](std::function<void()> click) {
    return std::make_unique<ClickOrDrag>(view_, std::move(click),
                                         camera_.begin(Mode::Orbit, pointer_));
  };
  if (const auto* side = std::get_if<OrientationGizmo::Side>(&target)) {
    camera_.arrive();
    return clickOrOrbit([this, direction = side->direction()] { lookFrom(camera_, direction); });
  }
  camera_.halt();
  if (editor_.picker) {
    const auto* icon = std::get_if<NodeId>(&target);
    return clickOrOrbit([this, node = icon != nullptr ? *icon : 0, pixel = pointer_.position] {
      pickAt(pixel, node);
    });
  }
  brushing_ = settings.worksGround();
  if (brushing_) return groundTools_.begin(pointer_);
  if (settings.tool == Tool::Ruler) return beginRuler(view_, pointer_, measure_);
  if (vertex_) return beginVertexDrag(view_, *vertex_);
  if (const auto* icon = std::get_if<NodeId>(&target)) {
    auto select = std::make_unique<SelectGesture>(view_, host_, pointer_, *icon);
    const bool onAxes =
        glm::distance(pointer_.position, frame.orientation.centre) < frame.orientation.radius;
    if (!editor_.touch && !onAxes) return select;
    return clickOrOrbit([tap = std::shared_ptr<Gesture>(std::move(select))] { tap->finish(); });
  }
  return beginDrag(
      {editor_, view_, settings, frame.gizmo->state, frame.gizmo->projection, pointer_.position});
}

void SceneView::wheel(const WheelEvent& event, bool reachable) {
  if (editor_.touch && event.pinch) gesture_.reset();  // A second finger has joined the first.
  if (gesture_ ? camera_.looking() : reachable) camera_.scroll(event, event.position);
}

void SceneView::key(const KeyEvent& event) {
  camera_.key(event);
  pointer_.movement = Vec2(0);
  const bool modifiersChanged =
      std::exchange(pointer_.modifiers, event.modifiers) != event.modifiers;
  dropStaleGesture();
  if (!gesture_) return;
  if (modifiersChanged) gesture_->move(pointer_);
  if (!event.down) return;

  const Command* command = camera_.looking() ? nullptr : editor_.commands().find(event);
  if (command != nullptr && command->section == kToolSection) editor_.run(*command);
  if (event.name == "Escape") gesture_.reset();
  dropStaleGesture();
}

void SceneView::blur() {
  gesture_.reset();
  camera_.releaseKeys();
  pointer_.modifiers = {};
}

Result<> SceneView::dropAsset(std::string_view ref, Vec2 pixel) {
  return addAsset(editor_, ref, landingAt(pixel).point);
}

Hit SceneView::landingAt(Vec2 pixel) const {
  const Projector projector = view_.projector();
  if (const auto hit = surfaceAt(editor_.scene(), projector, pixel)) return *hit;
  // Nothing was hit, so use the point at the focus distance.
  const EditorCamera& camera = view_.camera();
  const Ray ray = projector.rayThrough(pixel);
  const Vec3 forward = camera.viewpoint.forward();
  return {.point = ray.at(ray.hitPlane(camera.focus(), forward).value_or(0)), .normal = -forward};
}

void SceneView::update(float seconds) {
  camera_.update(seconds);
  dropStaleGesture();
  refresh();
  shown_ = true;
}

void SceneView::dropStaleGesture() {
  if (gesture_ && !gesture_->valid()) gesture_.reset();
}

void SceneView::refresh() {
  const GizmoState* dragged = gesture_ ? gesture_->gizmo() : nullptr;
  OverlayFrame& frame = host_.refresh(
      dragged != nullptr ? *dragged : GizmoState::of(view_, settings, pointer_.modifiers));
  if (assetAt_) frame.landing = landingAt(*assetAt_);
  vertex_.reset();
  const bool hovers = reachable_ && !gesture_ && !assetAt_ && !pointer_.modifiers.alt;
  groundTools_.show(frame,
                    hovers && !editor_.picker ? std::optional(pointer_.position) : std::nullopt,
                    gesture_ && brushing_);
  if (!hovers || settings.tool == Tool::View) return;
  if (settings.tool == Tool::Vertex) vertex_ = selectedVertexAt(view_, pointer_.position);
  frame.hovered = hitTest(frame, pointer_.position);
  if (frame.hovered && std::holds_alternative<GizmoPart>(*frame.hovered)) {
    frame.gizmo->state.hot = std::get<GizmoPart>(*frame.hovered);
  }
}

Feedback SceneView::feedback() const {
  const bool viewing = settings.tool == Tool::View && !editor_.picker;
  Feedback feedback{.hints = hintsFor(settings.tool, editor_.touch), .vertex = vertex_};
  if (settings.worksGround()) feedback.hints = groundTools_.hints();
  static constexpr std::array kPicking{Hint{translatable("Click"), translatable("choose")},
                                       Hint{translatable("Drag"), translatable("orbit")},
                                       Hint{"Esc", translatable("cancel")}};
  if (editor_.picker) feedback.hints = kPicking;
  if (settings.tool == Tool::Ruler) feedback.measure = measure_;
  const std::optional<OverlayTarget>& hovered = host_.frame().hovered;
  if (gesture_) {
    gesture_->describe(feedback);
  } else if (reachable_ && (viewing || pointer_.modifiers.alt)) {
    feedback.cursor = "grab";
  } else if (reachable_ && (vertex_ || editor_.picker || settings.tool >= Tool::Ruler)) {
    feedback.cursor = "crosshair";
  } else if (hovered) {
    feedback.cursor = std::holds_alternative<GizmoPart>(*hovered) ? "grab" : "pointer";
  }
  return feedback;
}

}  // namespace hangar
