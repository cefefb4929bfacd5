#include "editor/scene_view/view_commands.hpp"

#include "editor/scene_view/camera/camera_motion.hpp"
#include "editor/scene_view/gizmo/gizmo.hpp"
#include "editor/scene_view/surfaces.hpp"
#include "editor/tools/arranging.hpp"
#include "scene/nodes/window_coordinates.hpp"

namespace hangar {
namespace {

/// The box around the geometry of `nodes` and their descendants. Nodes without geometry count by
/// their origins.
Box boundsToFrame(const std::vector<Node*>& nodes) {
  Box all;
  for (const Node* top : nodes) {
    Box box = boundsOf(*top);
    if (box.empty()) {
      top->forEach([&](const Node& node) {
        const auto* spatial = node.as<Spatial>();
        if (spatial == nullptr || node.context<const WindowCoordinates>() != nullptr) return;
        box.include(Vec3(spatial->world()[3]));
      });
    }
    all.include(box);
  }
  return all;
}

void frame(Editor& editor, CameraController& camera, const std::vector<Node*>& nodes) {
  Box box = boundsToFrame(nodes);
  if (box.empty()) box = boundsToFrame({&editor.scene().root()});
  Sphere sphere = Sphere::around(box);
  constexpr float kAroundAPoint = 2;
  if (sphere.radius == 0) sphere.radius = kAroundAPoint;
  camera.glideTo(framing(camera.goal(), sphere, editor.view().place.size));
}

class Registrar {
 public:
  explicit Registrar(Editor& editor) : editor_(editor) {}

  void action(Command command, std::function<void()> run) {
    command.run = [&editor = editor_, run = std::move(run)]() -> Result<> {
      run();
      editor.engine().requestRender();
      return {};
    };
    editor_.commands().add(std::move(command));
  }

  void toggle(Command command, bool& value) {
    command.checked = [&value] { return value; };
    action(std::move(command), [&value] { value = !value; });
  }

 private:
  Editor& editor_;
};

void addTools(Editor& editor, ToolSettings& settings) {
  Registrar add(editor);
  const auto tool = [&](Tool which, std::string id, std::string label, std::string_view key,
                        std::string_view icon, std::string_view help) {
    add.action({.id = std::move(id),
                .label = std::move(label),
                .menu = "Tools",
                .section = kToolSection,
                .icon = icon,
                .help = help,
                .shortcuts = {{key}},
                .checked = [&settings, which] { return settings.tool == which; }},
               [&settings, which] { settings.tool = which; });
  };
  tool(Tool::View, "tool.view", translatable("View"), "Q", "hand", translatable("Drag to pan."));
  tool(Tool::Move, "tool.move", translatable("Move"), "W", "move",
       translatable("The dot in the middle drags along surfaces."));
  tool(Tool::Rotate, "tool.rotate", translatable("Rotate"), "E", "rotate-cw",
       translatable("The outer ring turns about the view."));
  tool(Tool::Scale, "tool.scale", translatable("Scale"), "R", "scaling",
       translatable("The cube in the middle scales evenly."));
  tool(Tool::Transform, "tool.transform", translatable("Transform"), "T", "move-3d",
       translatable("Move, rotate and scale in one."));
  tool(Tool::Vertex, "tool.vertex", translatable("Snap Vertices"), "V", "waypoints",
       translatable("Drag a corner of the selection onto a corner of something else."));
  tool(Tool::Ruler, "tool.ruler", translatable("Ruler"), "M", "ruler",
       translatable("Drag from one point to another."));
  tool(Tool::Sculpt, "tool.sculpt", translatable("Sculpt"), "H", "shovel",
       translatable("Raise, lower, smooth and flatten the ground."));
  tool(Tool::Paint, "tool.paint", translatable("Paint Ground"), "P", "paintbrush",
       translatable("Choose a material in the Ground panel."));
  tool(Tool::Scatter, "tool.scatter", translatable("Scatter"), "C", "trees",
       translatable("Strews trees, rocks or any other models."));
  tool(Tool::Place, "tool.place", translatable("Place"), "N", "stamp",
       translatable("Each click adds one more of an asset."));

  add.toggle({.id = "tool.centre",
              .label = "Gizmo at Center",
              .menu = "Tools",
              .section = "gizmo",
              .icon = "locate-fixed",
              .help = "Pivot is the origin of the last node selected. Center is the middle of all.",
              .shortcuts = {{"Z"}}},
             settings.centre);
  add.toggle(
      {.id = "tool.local",
       .label = "Local Axes",
       .menu = "Tools",
       .section = "gizmo",
       .icon = "axis-3d",
       .help = "Global axes are the world's. Local ones are those of the last node selected.",
       .shortcuts = {{"X"}}},
      settings.local);
  add.toggle({.id = "tool.snap",
              .label = "Snap",
              .menu = "Tools",
              .section = "gizmo",
              .icon = "magnet",
              .help = "Move, rotate and scale in steps.",
              .shortcuts = {{"Y"}}},
             settings.snap);
  editor.commands().add(
      {.id = "tool.drop",
       .label = "Drop to Surface",
       .menu = "Tools",
       .section = "place",
       .icon = "arrow-down-to-line",
       .help = "Rests the selection on what is below it.",
       .shortcuts = {{"B"}},
       .run = [&editor] { return dropSelection(editor.document()); },
       .enabled = [&editor] { return GizmoState::of(editor.view(), {}, {}).has_value(); }});
}

void addBrushKeys(Editor& editor, ToolSettings& settings) {
  const auto key = [&](std::string id, std::string label, std::vector<Shortcut> keys, float step,
                       bool isSize) {
    Registrar(editor).action(
        {.id = std::move(id),
         .label = std::move(label),
         .menu = "Tools",
         .section = "brush",
         .shortcuts = std::move(keys),
         .repeats = true,
         .enabled = [&settings] { return settings.worksGround(); }},
        [&editor, &ground = settings.ground, step, isSize] {
          ground.fitTo(editor);
          const Vec2 radii = GroundSettings::radiiFor(editor);
          if (isSize)
            ground.radius = std::clamp(ground.radius * std::pow(1.2F, step), radii.x, radii.y);
          if (!isSize) ground.strength = std::clamp(ground.strength + step / 10, 0.05F, 1.0F);
        });
  };
  constexpr Modifiers kShift{.shift = true};
  key("brush.smaller", translatable("Smaller Brush"), {{"["}}, -1, true);
  key("brush.larger", translatable("Larger Brush"), {{"]"}}, 1, true);
  key("brush.weaker", translatable("Weaker Brush"), {{"[", kShift}}, -1, false);
  key("brush.stronger", translatable("Stronger Brush"), {{"]", kShift}}, 1, false);
}

void addViews(Editor& editor, SceneViews& views) {
  ToolSettings& settings = views.settings;
  Registrar add(editor);
  add.action(
      {.id = "view.frame",
       .label = "Frame Selection",
       .menu = "View",
       .section = "frame",
       .icon = "focus",
       .help = "With nothing selected, frames everything.",
       .shortcuts = {{"F"}}},
      [&] { frame(editor, views.active().camera(), editor.selection().topmost(editor.scene())); });
  add.action({.id = "view.frameAll",
              .label = "Frame Everything",
              .menu = "View",
              .section = "frame",
              .shortcuts = {{"F", {.shift = true}}}},
             [&] { frame(editor, views.active().camera(), {}); });

  const auto side = [&](std::string id, std::string label, std::string_view key, Vec3 direction) {
    add.action({.id = std::move(id),
                .label = std::move(label),
                .menu = "View",
                .section = "sides",
                .help = "Once more for the opposite side.",
                .shortcuts = {{key}}},
               [&views, direction] { lookFrom(views.active().camera(), direction); });
  };
  side("view.front", translatable("Look from Front"), "1", -kForward);
  side("view.right", translatable("Look from Right"), "3", kRight);
  side("view.top", translatable("Look from Top"), "7", kUp);

  const auto orthographic = [&editor] {
    return editor.view().camera().viewpoint.lens.orthographic();
  };
  add.action({.id = "view.orthographic",
              .label = "Orthographic",
              .menu = "View",
              .section = "show",
              .icon = "square",
              .help = "Without perspective, size does not depend on distance.",
              .shortcuts = {{"5"}},
              .checked = orthographic},
             [&editor, &views, orthographic] {
               views.active().camera().arrive();
               EditorCamera& current = editor.view().camera();
               current = withFittingPlanes(withProjection(current, !orthographic()));
             });
  const auto grid = [&]() -> bool& { return settings.gridIn(editor.scene()); };
  add.action({.id = "view.grid",
              .label = "Grid",
              .menu = "View",
              .section = "show",
              .icon = "grid-3x3",
              .shortcuts = {{"G"}},
              .checked = grid},
             [grid] { grid() = !grid(); });
  add.toggle({.id = "view.fog",
              .label = "Fog",
              .menu = "View",
              .section = "show",
              .icon = "cloud-sun",
              .help = "In the Scene view only."},
             settings.fog);

  const auto split = [&](std::size_t count, std::string label, std::string_view icon) {
    add.action({.id = text("view.split{}", count),
                .label = std::move(label),
                .menu = "View",
                .section = "split",
                .icon = icon,
                .help = "Each has a camera, a projection and a view mode of its own.",
                .checked = [&views, count] { return views.count() == count; }},
               [&views, count] { views.setCount(count); });
  };
  split(1, translatable("One View"), "square");
  split(2, translatable("Two Views"), "columns-2");
  split(4, translatable("Four Views"), "grid-2x2");
}

}  // namespace

void addSceneViewCommands(Editor& editor, SceneViews& views) {
  addTools(editor, views.settings);
  addBrushKeys(editor, views.settings);
  addArrangingCommands(editor);
  addViews(editor, views);
}

void lookFrom(CameraController& camera, Vec3 side) {
  const EditorCamera from = camera.goal();
  const bool there = glm::dot(from.viewpoint.forward(), side) < -0.9999F;
  camera.glideTo(aligned(from, there ? side : -side));
}

}  // namespace hangar
