#include "editor/adding/display_layout.hpp"

#include <algorithm>

#include "editor/document/unique_names.hpp"

namespace hangar {
namespace {

std::vector<Vec4> rectsOf(Layout layout) {
  switch (layout) {
    case Layout::Single:
      break;
    case Layout::SideBySide:
      return {{0, 0, 0.5F, 1}, {0.5F, 0, 0.5F, 1}};
    case Layout::Stacked:
      return {{0, 0, 1, 0.5F}, {0, 0.5F, 1, 0.5F}};
    case Layout::Four:
      return {{0, 0, 0.5F, 0.5F}, {0.5F, 0, 0.5F, 0.5F}, {0, 0.5F, 0.5F, 0.5F}, Vec4(0.5F)};
    case Layout::PictureInPicture:
      return {{0, 0, 1, 1}, {0.62F, 0.04F, 0.34F, 0.3F}};
  }
  return {{0, 0, 1, 1}};
}

template <class List>
auto& addNamed(List& list, std::string_view wanted) {
  UniqueNames names;
  for (const auto& item : list) names.reserve(item.name);
  return list.emplace_back(typename List::value_type{.name = names.take(wanted)});
}

template <class List>
void eraseNamed(List& list, std::string_view name) {
  std::erase_if(list, [&](const auto& item) { return item.name == name; });
}

std::vector<std::string> viewportsOn(const RenderConfig& config, std::string_view display) {
  std::vector<std::string> names;
  for (const ViewportConfig& viewport : config.viewports) {
    if (viewport.display == display) names.push_back(viewport.name);
  }
  return names;
}

}  // namespace

void layOut(RenderConfig& config, std::string_view display, Layout layout,
            std::span<const NodeId> cameras) {
  const std::vector<Vec4> rects = rectsOf(layout);
  std::vector<std::string> names = viewportsOn(config, display);
  for (; names.size() > rects.size(); names.pop_back()) removeViewport(config, names.back());

  std::vector<NodeId> unused(cameras.begin(), cameras.end());
  for (std::size_t i = 0; i < rects.size(); ++i) {
    const bool isNew = i >= names.size();
    ViewportConfig& viewport =
        isNew ? addViewport(config, display) : *named(config.viewports, names[i]);
    viewport.rect = rects[i];
    viewport.depth = static_cast<int>(i);
    if (isNew && !unused.empty()) viewport.camera = unused.front();
    const NodeId camera = cameraOf(config, viewport);
    std::erase(unused, camera == kFirstCamera && !cameras.empty() ? cameras.front() : camera);
  }
}

std::string addDisplay(RenderConfig& config) {
  UniqueNames names;
  for (const std::string& display : config.displays()) names.reserve(display);
  return addViewport(config, names.take("Display")).display;
}

ViewportConfig& addViewport(RenderConfig& config, std::string_view display) {
  ViewportConfig& viewport = addNamed(config.viewports, display);
  viewport.display = display;
  if (!config.pipelines.empty()) config.pipelines.front().viewports.push_back(viewport.name);
  return viewport;
}

TargetConfig& addTarget(RenderConfig& config) { return addNamed(config.targets, "Target"); }

PipelineConfig& addPipeline(RenderConfig& config) { return addNamed(config.pipelines, "Pipeline"); }

void removeDisplay(RenderConfig& config, std::string_view name) {
  for (const std::string& viewport : viewportsOn(config, name)) removeViewport(config, viewport);
}

void removeViewport(RenderConfig& config, const std::string& name) {
  setPipeline(config, name, "");
  eraseNamed(config.viewports, name);
}

void removeTarget(RenderConfig& config, const std::string& name) {
  for (ViewportConfig& viewport : config.viewports) {
    if (viewport.target != name) continue;
    viewport.camera = cameraOf(config, viewport);
    viewport.target.clear();
  }
  eraseNamed(config.targets, name);
}

void removePipeline(RenderConfig& config, const std::string& name) {
  for (TargetConfig& target : config.targets) {
    if (target.pipeline == name) target.pipeline.clear();
  }
  eraseNamed(config.pipelines, name);
}

std::string pipelineOf(const RenderConfig& config, std::string_view viewport) {
  for (const PipelineConfig& pipeline : config.pipelines) {
    if (std::ranges::contains(pipeline.viewports, viewport)) return pipeline.name;
  }
  return {};
}

void setPipeline(RenderConfig& config, const std::string& viewport, std::string_view pipeline) {
  for (PipelineConfig& each : config.pipelines) {
    std::erase(each.viewports, viewport);
    if (each.name == pipeline) each.viewports.push_back(viewport);
  }
}

NodeId& cameraOf(RenderConfig& config, ViewportConfig& viewport) {
  TargetConfig* const target = named(config.targets, viewport.target);
  return target != nullptr ? target->camera : viewport.camera;
}

Result<> setRenderConfig(Editor& editor, FieldEdit& drag, const RenderConfig& config) {
  if (config == editor.scene().renderConfig()) return {};
  return drag.change(editor.history(), tr("Change displays"),
                     [&](Transaction& edit) { return edit.setRenderConfig(config); });
}

Result<> addDisplay(Editor& editor, std::string_view name) {
  Transaction edit = editor.history().begin(tr("Add display"));
  RenderConfig config = editor.scene().renderConfig();
  if (!viewportsOn(config, name).empty()) {
    return fail(Fault::BadRequest, "there is already a display called \"{}\"", name);
  }
  addViewport(config, name);
  HANGAR_TRY(edit.setRenderConfig(std::move(config)));
  edit.commit();
  return {};
}

Result<> removeDisplay(Editor& editor, std::string_view name) {
  Transaction edit = editor.history().begin(tr("Remove display"));
  RenderConfig config = editor.scene().renderConfig();
  if (viewportsOn(config, name).empty()) {
    return fail(Fault::Missing, "there is no display called \"{}\"", name);
  }
  removeDisplay(config, name);
  HANGAR_TRY(edit.setRenderConfig(std::move(config)));
  edit.commit();
  return {};
}

}  // namespace hangar
