#include "scene/render_config.hpp"

#include <algorithm>
#include <set>

#include "core/limits.hpp"

namespace hangar {
namespace {

template <class List>
Result<> checkNames(const List& list, std::string_view noun) {
  if (list.size() > limits::kRenderItems) {
    return fail(Fault::OverLimit, "a scene can have at most {}",
                counted(limits::kRenderItems, noun));
  }
  const std::string_view translated = pluralOf(noun, 1);
  const std::string_view one = translated.empty() ? noun : translated;
  std::set<std::string_view> seen;
  for (const auto& item : list) {
    if (item.name.empty()) return fail(Fault::BadRequest, "a {} needs a name", one);
    if (!seen.insert(item.name).second) {
      return fail(Fault::BadRequest, "there is already a {} called \"{}\"", one, item.name);
    }
  }
  return {};
}

Result<> checkTargets(const RenderConfig& config) {
  std::uint64_t pixels = 0;
  for (const TargetConfig& target : config.targets) {
    if (!target.pipeline.empty() && named(config.pipelines, target.pipeline) == nullptr) {
      return fail(Fault::Missing, "render target \"{}\" names no pipeline of this scene: \"{}\"",
                  target.name, target.pipeline);
    }
    if (target.dynamic()) continue;
    if (std::min(target.size.x, target.size.y) < 1 ||
        std::max(target.size.x, target.size.y) > limits::kTextureSide) {
      return fail(Fault::OverLimit, "the sides of render target \"{}\" must be from 1 to {}",
                  target.name, counted(limits::kTextureSide, "pixel"));
    }
    pixels += static_cast<std::uint64_t>(target.size.x) * target.size.y;
  }
  if (pixels > limits::kTargetPixels) {
    return fail(Fault::OverLimit, "a scene's render targets can have at most {} in all",
                counted(limits::kTargetPixels, "pixel"));
  }
  return {};
}

Result<> checkViewports(const RenderConfig& config) {
  for (const ViewportConfig& viewport : config.viewports) {
    if (viewport.display.empty()) return fail(Fault::BadRequest, "a display needs a name");
    if (!glm::all(glm::greaterThanEqual(viewport.rect, Vec4(0))) ||
        !glm::all(glm::lessThanEqual(viewport.rect, Vec4(1)))) {
      return fail(Fault::BadRequest, "the rect of viewport \"{}\" must be four numbers from 0 to 1",
                  viewport.name);
    }
  }
  if (config.displays().size() > limits::kDisplays) {
    return fail(Fault::OverLimit, "a scene can have at most {}",
                counted(limits::kDisplays, "display"));
  }
  return {};
}

Result<> checkPipelines(const RenderConfig& config) {
  std::set<std::string_view> managed;
  for (const PipelineConfig& pipeline : config.pipelines) {
    for (const std::string& viewport : pipeline.viewports) {
      if (named(config.viewports, viewport) == nullptr) {
        return fail(Fault::Missing, "pipeline \"{}\" names no viewport of this scene: \"{}\"",
                    pipeline.name, viewport);
      }
      if (!managed.insert(viewport).second) {
        return fail(Fault::BadRequest, "viewport \"{}\" can have only one pipeline", viewport);
      }
    }
  }
  return {};
}

}  // namespace

RenderConfig RenderConfig::standard() {
  return {.targets = {{.name = "Game"}},
          .viewports = {{.name = "Game", .display = "Game", .target = "Game"}},
          .pipelines = {{.name = "Main", .viewports = {"Game"}}}};
}

std::vector<std::string> RenderConfig::displays() const {
  std::vector<std::string> names;
  for (const ViewportConfig& viewport : viewports) {
    if (std::ranges::find(names, viewport.display) == names.end()) {
      names.push_back(viewport.display);
    }
  }
  return names;
}

Result<> RenderConfig::check() const {
  HANGAR_TRY(checkNames(targets, "render target"));
  HANGAR_TRY(checkNames(viewports, "viewport"));
  HANGAR_TRY(checkNames(pipelines, "pipeline"));
  HANGAR_TRY(checkTargets(*this));
  HANGAR_TRY(checkViewports(*this));
  return checkPipelines(*this);
}

}  // namespace hangar
