#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "core/result.hpp"
#include "node/node.hpp"

// How a scene wants to be shown, as plain data. `RenderingManager` builds the real things from it.
// Each `foreign` holds what a file said that this version does not know; see
// `scene/file/foreign.hpp`.
namespace hangar {

/// Bit n stands for the nodes of layer n.
using LayerMask = std::uint32_t;
constexpr int kLayerCount = 32;
constexpr LayerMask kAllLayers = 0xFFFFFFFF;

/// As a camera: the first visible Camera in the scene. An id that is no Camera means the same.
constexpr NodeId kFirstCamera = 0;

struct TargetConfig {
  std::string name{};
  NodeId camera = kFirstCamera;
  Size size{0};  ///< Zero follows the viewport that shows it.
  bool antialiased = true;
  std::string pipeline{};  ///< Empty for the scene's own passes.
  std::string foreign{};

  bool dynamic() const { return size == Size(0); }
  bool operator==(const TargetConfig&) const = default;
};

/// A display exists for as long as a viewport names it.
struct ViewportConfig {
  std::string name{};
  std::string display{};
  Vec4 rect{0, 0, 1, 1};  ///< Left, top, width and height, as shares of the display.
  int depth = 0;          ///< Higher is in front.
  /// Empty for none: the viewport then keeps a private picture. A name that no `TargetConfig` has
  /// makes a dynamic target, which lives as long as a viewport shows it.
  std::string target{};
  NodeId camera = kFirstCamera;  ///< Used unless a `TargetConfig` gives one.
  LayerMask layers = kAllLayers;
  std::string foreign{};

  bool operator==(const ViewportConfig&) const = default;
};

struct PipelineConfig {
  std::string name{};
  std::vector<std::string> viewports{};  ///< The viewports it manages, on any displays.
  NodeId subtree = 0;                    ///< What it draws; 0 is the whole scene.
  NodeId passes = 0;  ///< A Passes node. Any other id means the scene's own passes.
  std::string foreign{};

  bool operator==(const PipelineConfig&) const = default;
};

struct RenderConfig {
  std::vector<TargetConfig> targets{};
  std::vector<ViewportConfig> viewports{};
  std::vector<PipelineConfig> pipelines{};
  std::string foreign{};

  /// One display, "Game", filled by the first camera.
  static RenderConfig standard();

  /// The displays that the viewports name, each once, in order.
  std::vector<std::string> displays() const;
  /// Refuses empty or repeated names, names of things that are not there, and anything past a
  /// limit.
  Result<> check() const;
  bool operator==(const RenderConfig&) const = default;
};

/// The item of one of the lists above that has this name, or null.
template <class List>
auto* named(List& list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &List::value_type::name);
  return found == list.end() ? nullptr : &*found;
}

}  // namespace hangar
