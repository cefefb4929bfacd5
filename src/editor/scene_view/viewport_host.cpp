#include "editor/scene_view/viewport_host.hpp"

#include "core/frustum.hpp"
#include "editor/scene_view/gesture.hpp"
#include "editor/scene_view/overlay/overlay_builder.hpp"
#include "editor/scene_view/screen_bounds.hpp"
#include "editor/scene_view/subject.hpp"
#include "render/passes/grid_pass.hpp"
#include "render/passes/mesh_passes.hpp"

namespace hangar {
namespace {

template <class OnlyPass>
std::shared_ptr<Pipeline> pipelineOf(const std::string& name) {
  return std::make_shared<Pipeline>(declare<PassSlot>(name).with({declare<OnlyPass>(name)}));
}

}  // namespace

ViewportHost::ViewportHost(ViewState& state)
    : editor_(state.editor()), state_(state), grid_(make<GridPass>("grid")) {
  scene_.pipeline = std::make_shared<Pipeline>(PipelineConfig{.name = "scene view"});
  scene_.pipeline->rebuilt.connect(receiver_, [this] { insertGrid(); });
  insertGrid();

  silhouette_.pipeline = pipelineOf<SilhouettePass>("silhouette");
  silhouette_.hasDepth = false;
  ids_.pipeline = pipelineOf<ObjectIdPass>("ids");
  picture_.pipeline = pipelineOf<OverlayPass>("overlay");
  picture_.pipeline->slot().provide<const Overlay>(&overlay_);
  picture_.hasDepth = false;
}

void ViewportHost::insertGrid() {
  // The grid is drawn after the last opaque pass, and so before the blended passes.
  PassSlot& slot = scene_.pipeline->slot();
  std::size_t place = slot.childCount();
  while (place > 0 && slot.children()[place - 1]->as<OpaquePass>() == nullptr) --place;
  slot.add(grid_, place > 0 ? place : Node::kLast);
}

View ViewportHost::view() const {
  return {.scene = &editor_.scene(),
          .viewpoint = state_.camera().viewpoint,
          .size = state_.place.size,
          .pixelRatio = state_.place.pixelRatio};
}

OverlayFrame& ViewportHost::refresh(const std::optional<GizmoState>& gizmo) {
  const Projector projector = state_.projector();
  const float ratio = state_.place.pixelRatio;
  frame_ = {.projector = projector,
            .pixelRatio = ratio,
            .icons = buildIcons(editor_.scene(), projector, ratio),
            .points = markControlPoints(state_),
            .orientation = OrientationGizmo::of(projector, ratio)};
  if (!gizmo) return frame_;
  if (const auto projection = GizmoProjection::of(projector, gizmo->pivot, ratio)) {
    frame_.gizmo = {*gizmo, *projection, buildHandles(*gizmo, *projection)};
  }
  return frame_;
}

void ViewportHost::hide() {
  if (!scene_.isDraft()) return;
  RenderTarget blank(scene_.config);
  blank.pipeline = scene_.pipeline;
  scene_ = std::move(blank);
}

void ViewportHost::draw(bool withGrid, bool withFog) {
  RenderingManager& rendering = editor_.engine().rendering();
  if (grid_->enabled() != withGrid) std::ignore = grid_->set("enabled", withGrid);
  scene_.view = view();
  scene_.view.fog = withFog;
  scene_.view.screenText = false;
  scene_.view.mode = state_.mode;
  scene_.view.log = state_.frameLog;
  // Push the fog back: maps are far wider than the fog distance, so an overview would be all fog.
  scene_.view.leastSkyFogEnd = 3 * state_.camera().focusDistance;
  rendering.draw(scene_);
  overlay_.backdrop = scene_.picture();

  const std::pair outlined(scene_.serial(), editor_.selection().revision());
  if (std::exchange(outlined_, outlined) != outlined) {
    drawSilhouette();
    picture_.invalidate();
  }
  std::vector<Overlay::Vertex> triangles = buildOverlay(state_, frame_);
  if (triangles != overlay_.triangles) {
    overlay_.triangles = std::move(triangles);
    picture_.invalidate();
  }
  picture_.view = {.size = scene_.view.size, .pixelRatio = scene_.view.pixelRatio};
  rendering.draw(picture_);
}

PixelRect ViewportHost::selectionRect() const {
  const Selection& selection = editor_.selection();
  if (selection.empty()) return {};
  Scene& scene = editor_.scene();
  const Projector& projector = frame_.projector;
  const Frustum frustum(projector.worldToClip());
  const DrawItems& all = scene.drawItems();
  Box box;
  for (DrawItems::Index i = 0; i < all.items().size(); ++i) {
    if (all[i].layer == 0 || !frustum.touches(all.bounds()[i])) continue;
    if (!selection.covers(*scene.node(all[i].node))) continue;
    box.include(screenBounds(all[i], projector).value_or(Box{Vec3(0), Vec3(projector.size(), 0)}));
  }
  if (box.empty()) return {};

  // The size is rounded up in coarse steps, since each new size allocates a new render target.
  constexpr float kStep = 64;
  const float margin = 4 * frame_.pixelRatio;
  const Vec2 whole = projector.size();
  const Vec2 from = glm::clamp(glm::floor(Vec2(box.min) - margin), Vec2(0), whole);
  const Vec2 to = glm::clamp(Vec2(box.max) + margin, from, whole);
  const Vec2 size = glm::min(glm::ceil((to - from) / kStep) * kStep, whole);
  return {glm::min(from, whole - size), size};
}

void ViewportHost::drawSilhouette() {
  overlay_.outline.reset();
  const PixelRect rect = selectionRect();
  if (rect.empty()) return;
  silhouette_.view = view();
  silhouette_.view.crop = rect;
  silhouette_.view.shadows = false;
  silhouette_.view.filter = [this](NodeId id) {
    return editor_.selection().covers(*editor_.scene().node(id));
  };
  silhouette_.invalidate();
  editor_.engine().rendering().draw(silhouette_);
  overlay_.outline = {silhouette_.picture(), rect, kSelectedColour};
}

void ViewportHost::pick(Vec2 pixel, std::function<void(NodeId)> done) {
  Scene& scene = editor_.scene();
  const NodeFilter unlocked = [this](NodeId id) { return pickable(editor_.scene(), id); };
  if (!editor_.engine().host().device().readsExactly()) {
    const std::optional<Hit> hit = raycast(scene, state_.projector().rayThrough(pixel), unlocked);
    return done(hit ? hit->node : 0);
  }
  ids_.view = view();
  ids_.view.crop = PixelRect{glm::floor(pixel), Size(1)};
  ids_.view.filter = unlocked;
  ids_.view.shadows = false;
  ++editor_.picksAwaited;
  editor_.engine().rendering().read(ids_).then([&editor = editor_, picked = &scene,
                                                selected = editor_.selection().revision(),
                                                done = std::move(done)](const Result<Image>& ids) {
    --editor.picksAwaited;
    editor.engine().requestRender();
    if (!ids || &editor.scene() != picked || editor.selection().revision() != selected) return;
    const NodeId id = ObjectIdPass::idAt(*ids, Size(0));
    done(pickable(editor.scene(), id) ? id : 0);
  });
}

}  // namespace hangar
