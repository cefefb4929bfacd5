#include "ui/panels/displays_panel.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "editor/adding/adding_passes.hpp"
#include "render/passes.hpp"
#include "scene/nodes/camera.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

struct Preset {
  Layout layout;
  std::string_view name;
  const char* glyph;
};
constexpr std::array kPresets{
    Preset{Layout::Single, translatable("Single"), icon::kSquare},
    Preset{Layout::SideBySide, translatable("Side by side"), icon::kColumns2},
    Preset{Layout::Stacked, translatable("Stacked"), icon::kRows2},
    Preset{Layout::Four, translatable("Four"), icon::kGrid2x2},
    Preset{Layout::PictureInPicture, translatable("Picture in picture"), icon::kPictureInPicture2},
};

std::vector<NodeId> camerasOf(Scene& scene) {
  std::vector<NodeId> ids;
  for (const Camera* camera : scene.tree().listed<Camera>()) ids.push_back(camera->id());
  return ids;
}

/// Chooses one of `list` by name, or none, which is the empty name.
template <class List>
bool chooseNamed(std::string_view id, std::string& name, const List& list, const Label& none) {
  std::vector names{none};
  for (const auto& item : list) names.push_back(verbatim(item.name));
  const std::optional<std::size_t> chosen = choice(id, name.empty() ? none : verbatim(name), names);
  if (chosen) name = *chosen == 0 ? "" : names[*chosen].name;
  return chosen.has_value();
}

void drawLayers(LayerMask& layers) {
  const int count = std::popcount(layers);
  if (!beginDropDown("displays/layers",
                     count == kLayerCount ? tr("All") : counted(count, "layer"))) {
    return;
  }
  if (button("displays/layers/all", "", tr("All"))) layers = kAllLayers;
  ImGui::SameLine();
  if (button("displays/layers/none", "", tr("None"))) layers = 0;
  constexpr int kPerRow = 8;
  for (int layer = 0; layer < kLayerCount; ++layer) {
    if (layer % kPerRow != 0) ImGui::SameLine(0, px(2));
    const std::string number = std::to_string(layer);
    if (iconButton("displays/layers/" + number, number.c_str(), tr("Layer {}", number),
                   (layers >> layer & 1) != 0)) {
      layers ^= LayerMask{1} << layer;
    }
  }
  ImGui::EndPopup();
}

}  // namespace

DisplaysPanel::DisplaysPanel(Editor& editor)
    : Panel("Displays", icon::kMonitor, "displays"), editor_(editor) {}

void DisplaysPanel::draw() {
  draft_ = editor_.scene().renderConfig();
  drawList();
  ImGui::SameLine(0, px(16));
  ImGui::BeginChild("settings", {std::min(px(520), ImGui::GetContentRegionAvail().x), 0});
  drawSettings();
  ImGui::EndChild();
  editor_.report(setRenderConfig(editor_, edit_, draft_));
  finishOnRelease(edit_);
}

void DisplaysPanel::drawList() {
  const List list("list", {std::min(px(220), ImGui::GetContentRegionAvail().x * 0.4F), 0});
  if (drawSection(tr("Displays"), "display", tr("Add a display")))
    chosen_ = {Kind::Display, addDisplay(draft_)};
  for (const std::string& display : draft_.displays()) {
    drawRow({Kind::Display, display}, icon::kMonitor);
    for (const ViewportConfig& viewport : draft_.viewports) {
      if (viewport.display != display) continue;
      drawRow({Kind::Viewport, viewport.name}, icon::kAppWindow, px(16));
    }
  }
  if (drawSection(tr("Render targets"), "target", tr("Add a target")))
    chosen_ = {Kind::Target, addTarget(draft_).name};
  for (const TargetConfig& target : draft_.targets)
    drawRow({Kind::Target, target.name}, icon::kImage);
  if (drawSection(tr("Pipelines"), "pipeline", tr("Add a pipeline")))
    chosen_ = {Kind::Pipeline, addPipeline(draft_).name};
  for (const PipelineConfig& pipeline : draft_.pipelines) {
    drawRow({Kind::Pipeline, pipeline.name}, icon::kWorkflow);
  }
}

bool DisplaysPanel::drawSection(std::string_view title, std::string_view noun,
                                std::string_view tip) {
  const float buttonAt = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  ImGui::AlignTextToFramePadding();
  label(title, colour::kDim);
  ImGui::SameLine(buttonAt);
  return iconButton(text("displays/add {}", noun), icon::kPlus, tip);
}

void DisplaysPanel::drawRow(const Item& item, const char* glyph, float indent) {
  constexpr std::array kNouns{"display", "viewport", "target", "pipeline"};
  const std::string id =
      text("displays/{}/{}", kNouns[static_cast<std::size_t>(item.kind)], item.name);
  Row line = row(id, chosen_ == item);
  if (line.pressed) chosen_ = item;
  line.min.x += indent;
  line.takeIcon(glyph);
  line.takeLeft(item.name);
}

void DisplaysPanel::drawSettings() {
  const std::string name = chosen_.name;
  const std::vector<std::string> displays = draft_.displays();
  if (chosen_.kind == Kind::Display && std::ranges::contains(displays, name)) {
    drawDisplay(name);
  } else if (chosen_.kind == Kind::Viewport && named(draft_.viewports, name) != nullptr) {
    const bool removed = drawTitle(tr("viewport"), tr("Remove this viewport"));
    drawViewport(*named(draft_.viewports, name));
    if (removed) removeViewport(draft_, name);
  } else if (chosen_.kind == Kind::Target && named(draft_.targets, name) != nullptr) {
    const bool removed = drawTitle(tr("render target"), tr("Remove this render target"));
    drawTarget(*named(draft_.targets, name));
    if (removed) removeTarget(draft_, name);
  } else if (chosen_.kind == Kind::Pipeline && named(draft_.pipelines, name) != nullptr) {
    const bool removed = drawTitle(tr("pipeline"), tr("Remove this pipeline"));
    drawPipeline(*named(draft_.pipelines, name));
    if (removed) removePipeline(draft_, name);
  } else if (!displays.empty()) {
    chosen_ = {Kind::Display, displays.front()};
    requestFrame();
  } else if (emptyState(icon::kMonitor, translatable("No displays"),
                        translatable("A display is a canvas that shows the scene."),
                        translatable("Add a display"))) {
    chosen_ = {Kind::Display, addDisplay(draft_)};
  }
}

bool DisplaysPanel::drawTitle(std::string_view noun, std::string_view tip) {
  const float buttonAt = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  ImGui::AlignTextToFramePadding();
  {
    const ScopedFont font(Weight::Semibold);
    label(chosen_.name);
  }
  ImGui::SameLine();
  label(noun, colour::kDim);
  ImGui::SameLine(buttonAt);
  return iconButton("displays/remove", icon::kTrash2, tip);
}

void DisplaysPanel::drawDisplay(const std::string& name) {
  const bool removed = drawTitle(tr("display"), tr("Remove this display"));

  fieldLabel(tr("Layout"), tr("Each new viewport takes the next camera of the scene."));
  for (const Preset& preset : kPresets) {
    if (iconButton(text("displays/layout/{}", preset.name), preset.glyph, tr(preset.name))) {
      layOut(draft_, name, preset.layout, camerasOf(editor_.scene()));
    }
    ImGui::SameLine(0, px(2));
  }
  if (iconButton("displays/add viewport", icon::kPlus, tr("Add a viewport"))) {
    const auto depth = static_cast<int>(draft_.viewports.size());
    ViewportConfig& viewport = addViewport(draft_, name);
    viewport.rect = {0.25F, 0.25F, 0.5F, 0.5F};
    viewport.depth = depth;
    chosen_ = {Kind::Viewport, viewport.name};
  }

  if (const Display* display = editor_.engine().rendering().sceneDisplay(name)) {
    Surface& surface = display->surface();
    fieldLabel(tr("Window"));
    const bool out = surface.poppedOut();
    if (button("displays/pop out", icon::kExternalLink, out ? tr("Bring back") : tr("Pop out"))) {
      surface.setPoppedOut(!out);
    }
    ImGui::SameLine(0, px(10));
    ImGui::AlignTextToFramePadding();
    label(tr("{} × {} pixels", surface.size().x, surface.size().y), colour::kDim);
  }
  if (removed) removeDisplay(draft_, name);
}

void DisplaysPanel::drawViewport(ViewportConfig& viewport) {
  drawCamera(cameraOf(draft_, viewport));
  fieldLabel(tr("Rectangle"), tr("Left, top, width and height, as shares of the display."));
  drawNumbers("displays/rect", viewport.rect, {.step = 0.005F}, {0, 1});
  fieldLabel(tr("Depth"), tr("Higher is in front."));
  glm::ivec1 depth(viewport.depth);
  drawNumbers("displays/depth", depth, {.step = 0.05F}, {-1e6F, 1e6F});
  viewport.depth = depth.x;
  fieldLabel(tr("Render target"), tr("With none, the viewport keeps a picture of its own."));
  chooseNamed("displays/target", viewport.target, draft_.targets, translated("None"));
  fieldLabel(tr("Pipeline"));
  std::string pipeline = pipelineOf(draft_, viewport.name);
  if (chooseNamed("displays/pipeline", pipeline, draft_.pipelines, translated("Standard"))) {
    setPipeline(draft_, viewport.name, pipeline);
  }
  fieldLabel(tr("Layers"), tr("It shows only the nodes of these layers."));
  drawLayers(viewport.layers);
}

void DisplaysPanel::drawTarget(TargetConfig& target) {
  drawCamera(target.camera);
  fieldLabel(tr("Fixed size"), tr("Otherwise it follows the viewport that shows it."));
  bool fixed = !target.dynamic();
  if (checkbox("displays/fixed", fixed)) target.size = fixed ? Size(640, 360) : Size(0);
  if (fixed) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    drawNumbers("displays/size", target.size, {.step = 1}, {1, limits::kTextureSide});
  }
  fieldLabel(tr("Anti-aliasing"));
  checkbox("displays/antialiased", target.antialiased);
  fieldLabel(tr("Pipeline"), tr("Used unless a viewport that shows it has a pipeline."));
  chooseNamed("displays/pipeline", target.pipeline, draft_.pipelines, translated("Standard"));
  paragraph(tr("To show it inside the scene, choose it as the Monitor of a shape."));
}

void DisplaysPanel::drawPipeline(PipelineConfig& pipeline) {
  fieldLabel(tr("Draws"), tr("The whole scene, or one node with all below it."));
  const Scene& scene = editor_.scene();
  const auto nameOf = [&](NodeId id) {
    if (id == 0) return translated("Whole scene");
    return scene.node(id) != nullptr ? verbatim(scene.node(id)->name()) : translated("(deleted)");
  };
  std::vector choices{nameOf(0)};
  const NodeId selected = editor_.selection().primary();
  if (selected != 0) choices.push_back(translated("{} (selected)", nameOf(selected).name));
  if (const auto chosen = choice("displays/subtree", nameOf(pipeline.subtree), choices)) {
    pipeline.subtree = *chosen == 0 ? 0 : selected;
  }

  drawPasses(pipeline);
}

void DisplaysPanel::drawPasses(PipelineConfig& pipeline) {
  fieldLabel(
      tr("Passes"),
      tr("The node whose children are its passes. Edit them in the Hierarchy and the Inspector."));
  const std::vector<Passes*> all = editor_.scene().tree().listed<Passes>();
  std::vector choices{translated("The scene's own")};
  for (const Passes* passes : all) choices.push_back(verbatim(passes->name()));
  choices.push_back(translated("New Passes"));
  const auto present = std::ranges::find(all, pipeline.passes, &Node::id);
  const auto chosen = choice(
      "displays/passes", present != all.end() ? verbatim((*present)->name()) : choices[0], choices);
  if (chosen == choices.size() - 1) {
    runLater(
        [name = pipeline.name](Editor& editor) { editor.report(giveOwnPasses(editor, name)); });
  } else if (chosen) {
    pipeline.passes = *chosen == 0 ? 0 : all[*chosen - 1]->id();
  }
}

template <int N, class T>
void DisplaysPanel::drawNumbers(std::string_view name, glm::vec<N, T>& numbers,
                                const NumberLook& look, Vec2 range) {
  const float gap = px(4);
  const float width = (ImGui::CalcItemWidth() - gap * (N - 1)) / N;
  for (int i = 0; i < N; ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth(width);
    const auto number = static_cast<float>(numbers[i]);
    const NumberInput input = numberField(text("{}.{}", name, i), number, look);
    if (!input.typed && !input.dragged) continue;
    if (!edit_.active()) dragStart_ = number;
    const float wanted = input.typed ? *input.typed : dragStart_ + *input.dragged;
    numbers[i] = static_cast<T>(std::clamp(wanted, range.x, range.y));
  }
}

void DisplaysPanel::drawCamera(NodeId& camera) {
  fieldLabel(tr("Camera"));
  std::vector<NodeId> ids = camerasOf(editor_.scene());
  std::vector names{translated("First in the scene")};
  for (const NodeId id : ids) names.push_back(verbatim(editor_.scene().node(id)->name()));
  ids.insert(ids.begin(), kFirstCamera);
  const auto current = static_cast<std::size_t>(std::ranges::find(ids, camera) - ids.begin());
  if (const auto chosen =
          choice("displays/camera", names[current < ids.size() ? current : 0], names)) {
    camera = ids[*chosen];
  }
}

}  // namespace hangar::ui
