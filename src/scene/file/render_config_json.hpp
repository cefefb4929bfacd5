#pragma once

#include "core/json.hpp"
#include "scene/render_config.hpp"

// The `render` of a scene file.
namespace hangar {

Json renderConfigToJson(const RenderConfig& config);

/// The result passes `check`. The error's ref is a path such as `render.viewports[1].rect`.
Result<RenderConfig> renderConfigFromJson(const Json& json);

}  // namespace hangar
