#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "editor/document/field_edit.hpp"
#include "editor/editor.hpp"

// Changes to a scene's render configuration that keep the names in it consistent.
namespace hangar {

enum class Layout : std::uint8_t { Single, SideBySide, Stacked, Four, PictureInPicture };

/// Gives `display` the viewports of `layout`, keeping the settings of those that it has, and making
/// the display if it is new. New viewports take in turn the `cameras` that the display lacks.
void layOut(RenderConfig& config, std::string_view display, Layout layout,
            std::span<const NodeId> cameras);

/// Each of these gives the new item a name of its own.
std::string addDisplay(RenderConfig& config);
ViewportConfig& addViewport(RenderConfig& config, std::string_view display);
TargetConfig& addTarget(RenderConfig& config);
PipelineConfig& addPipeline(RenderConfig& config);

void removeDisplay(RenderConfig& config, std::string_view name);
void removeViewport(RenderConfig& config, const std::string& name);
/// The viewports that showed the target keep its camera.
void removeTarget(RenderConfig& config, const std::string& name);
void removePipeline(RenderConfig& config, const std::string& name);

/// The name of the pipeline that manages `viewport`; empty for none.
std::string pipelineOf(const RenderConfig& config, std::string_view viewport);
void setPipeline(RenderConfig& config, const std::string& viewport, std::string_view pipeline);
/// The camera that `viewport` looks through: its render target's, if `config` lists that target.
NodeId& cameraOf(RenderConfig& config, ViewportConfig& viewport);

/// Does nothing if the scene already has `config`.
Result<> setRenderConfig(Editor& editor, FieldEdit& drag, const RenderConfig& config);

/// Each is one undo step.
Result<> addDisplay(Editor& editor, std::string_view name);
Result<> removeDisplay(Editor& editor, std::string_view name);

}  // namespace hangar
