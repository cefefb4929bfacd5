#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "gpu/device.hpp"
#include "render/input_router.hpp"
#include "render/surface.hpp"
#include "render/viewport.hpp"

namespace hangar {

/// Detaching a scene clears its viewports from the scene displays, and never touches the editor's.
enum class DisplayList : std::uint8_t { Scene, Editor };

/// A surface and the viewports on it, which are its children. It provides its `Surface`.
class Display : public Node {
 public:
  explicit Display(std::unique_ptr<Surface> surface, DisplayList list = DisplayList::Scene);

  /// Without a router, input goes to the display itself.
  std::optional<InputRouter> router = InputRouter{};
  bool autoRemoveWhenEmpty = false;
  /// Called when the user closes the display. If unset, the display is removed.
  std::function<void()> onClose;

  Surface& surface() const { return *surface_; }
  DisplayList list() const { return list_; }
  /// From back to front.
  std::vector<Viewport*> viewports() const;

  /// Sends input from the surface down the tree, to the node that the router chooses.
  Propagation receive(Event& event);
  /// Call when the user closes the display.
  void close();

  /// Clears, copies the viewports' pictures in depth order and hands the result to the surface,
  /// unless the surface shows exactly that already. Says whether it did.
  bool present(gpu::Device& device);
  void invalidate() { presented_.clear(); }

 private:
  std::unique_ptr<Surface> surface_;
  DisplayList list_;
  /// The whole surface, and then each picture's place and serial.
  std::vector<std::pair<PixelRect, std::uint64_t>> presented_;
};

}  // namespace hangar
