#pragma once

#include <string_view>

#include "render/draw_list.hpp"

// The ways in which the models of a `DrawList` are drawn.
namespace hangar {

/// With light and fog, each as its material says; or as the view's mode does.
void drawShaded(const Shot& shot, const DrawList& list, Queue queue, std::string_view label);
/// These two draw every queue as if it were opaque.
void drawIds(Renderer& renderer, const DrawList& list);
void drawSilhouettes(Renderer& renderer, const DrawList& list);
/// What stops light, into one tile of a shadow map. Glass and glows do not.
void drawCasters(Renderer& renderer, const DrawList& list, PixelRect tile);

}  // namespace hangar
