#pragma once

#include <algorithm>
#include <cstring>

#include "editor/editor_fixture.hpp"
#include "editor/scene_view/scene_views.hpp"
#include "editor/scene_view/subject.hpp"
#include "support/checks.hpp"

namespace hangar {

constexpr Modifiers kShift{.shift = true};
constexpr Modifiers kControl{.control = true};
constexpr Modifiers kAlt{.alt = true};

inline Quat turnAbout(Vec3 axis, float degrees) {
  return glm::angleAxis(glm::radians(degrees), glm::normalize(axis));
}

/// A Scene view of 800 by 600 pixels, and a user's hands. A ray stands in for the GPU's picture of
/// object ids, which the browser tests check.
struct ViewFixture : EditorFixture {
  SceneViews views{editor};
  SceneView& view = views.active();
  Vec2 mouse{0};
  Modifiers held{};

  ViewFixture() {
    editor.view().place = {.size = {800, 600}};
    look({6, -9, 5}, Vec3(0));
    host.recorder.onRead = [this](std::string_view, PixelRect rect) {
      Image ids = Image::blank(rect.size);
      const auto hit = raycast(editor.scene(), editor.view().projector().rayThrough(mouse),
                               [this](NodeId id) { return pickable(editor.scene(), id); });
      if (hit) std::memcpy(ids.rgba.data(), &hit->node, sizeof(NodeId));
      return ids;
    };
  }

  // The scene.

  NodeId make(std::string_view type, const Transform& local = {}, NodeId parent = 0) {
    const auto id = call("scene.add", type, Json::object(), parent).get<NodeId>();
    REQUIRE(editor.scene().node(id)->as<Spatial>()->setLocal(local));
    return id;
  }
  NodeId box(Vec3 position = Vec3(0)) { return make("Primitive", {position}); }
  NodeId selectedBox(const Transform& local = {}, NodeId parent = 0) {
    const NodeId id = make("Primitive", local, parent);
    select({id});
    return id;
  }
  void set(NodeId id, std::string_view property, const Value& value) {
    REQUIRE(editor.scene().node(id)->set(property, value));
  }
  void select(std::initializer_list<NodeId> ids) { editor.selection().set(ids); }
  std::vector<NodeId> selected() const {
    return {editor.selection().ids().begin(), editor.selection().ids().end()};
  }
  Vec3 position(NodeId id) const { return spatial(id).world()[3]; }
  const Transform& local(NodeId id) const { return spatial(id).local(); }
  std::size_t steps() const { return editor.history().position(); }

  // The picture.

  EditorCamera& camera() const { return editor.document().camera; }
  void look(Vec3 eye, Vec3 target) {
    camera() = EditorCamera::looking(eye, target);
    frame();
  }
  void frame(float seconds = 1.0F / 60) {
    view.update(seconds);
    engine.requestRender();
    host.runFrames(engine);
  }
  Vec2 pixelOf(Vec3 point) const {
    const std::optional<Vec2> pixel = editor.view().projector().pixelOf(point);
    REQUIRE(pixel);
    return *pixel;
  }
  /// Null if the gizmo shows no handle of this name.
  const GizmoHandle* handle(std::string_view name) {
    frame();
    if (!view.overlay().gizmo) return nullptr;
    const auto& handles = view.overlay().gizmo->handles;
    const auto found = std::ranges::find_if(
        handles, [&](const GizmoHandle& each) { return each.part.name() == name; });
    return found != handles.end() ? &*found : nullptr;
  }
  const OverlayFrame::Gizmo& gizmo() {
    frame();
    REQUIRE(view.overlay().gizmo);
    return *view.overlay().gizmo;
  }
  Vec2 gripOf(std::string_view name) {
    const GizmoHandle* found = handle(name);
    REQUIRE(found != nullptr);
    return view.overlay().gizmo->projection.at(found->grip());
  }

  // The hands. No frame passes between events unless a test asks for one.

  void send(PointerEvent::Action action, Button button, Vec2 to, bool reachable = true) {
    PointerEvent event;
    event.action = action;
    event.button = button;
    event.position = to;
    event.movement = to - std::exchange(mouse, to);
    event.modifiers = held;
    view.pointer(event, reachable);
  }
  void moveTo(Vec2 pixel) { send(PointerEvent::Action::Move, Button::Left, pixel); }
  void moveBy(Vec2 travel) { moveTo(mouse + travel); }
  void press(Vec2 pixel, Button button = Button::Left) {
    moveTo(pixel);
    send(PointerEvent::Action::Press, button, pixel);
  }
  void release(Button button = Button::Left) { send(PointerEvent::Action::Release, button, mouse); }
  void click(Vec2 pixel) {
    press(pixel);
    release();
  }
  void drag(Vec2 from, Vec2 to, Button button = Button::Left) {
    press(from, button);
    moveTo((from + to) / 2.0F);
    moveTo(to);
    release(button);
  }
  /// Takes hold of a handle, and checks that it is the one that answers.
  void grab(std::string_view name) {
    press(gripOf(name));
    REQUIRE(gizmo().state.dragged());
    REQUIRE(gizmo().state.hot->name() == name);
  }
  void dragBy(std::string_view name, Vec2 travel) {
    grab(name);
    moveBy(travel);
    release();
  }
  void scroll(Vec2 notches, bool pinch = false) {
    WheelEvent event;
    event.position = mouse;
    event.notches = notches;
    event.pinch = pinch;
    event.modifiers = held;
    view.wheel(event, true);
  }
  /// As the interface does it: a key that no gesture takes may be a shortcut.
  void key(const std::string& name, bool down, const std::string& code) {
    KeyEvent event;
    event.down = down;
    event.name = name;
    event.code = code;
    event.modifiers = held;
    const bool taken = view.inGesture();
    view.key(event);
    const Command* command = editor.commands().find(event);
    if (down && !taken && command != nullptr) editor.run(*command);
  }
  void tap(const std::string& name) {
    for (const bool down : {true, false}) key(name, down, "Key" + name);
  }
  void hold(Modifiers modifiers) {
    held = modifiers;
    key("Control", true, "ControlLeft");
  }
};

}  // namespace hangar
