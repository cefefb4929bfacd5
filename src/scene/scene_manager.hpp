#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace hangar {

enum class SceneMode : std::uint8_t {
  Inactive,  ///< Frozen.
  Stop,      ///< Gets the editor update only.
  Play,      ///< Gets the full update, in fixed ticks.
};

/// Owns the open scenes and their modes. It knows nothing of rendering.
class SceneManager {
 public:
  static constexpr float kTickSeconds = 1.0F / 60;

  explicit SceneManager(assets::Library& library) : library_(library) {}
  ~SceneManager();

  // Each of these gives an Inactive scene.
  Scene& create(std::string name, std::vector<std::unique_ptr<SceneExtension>> extensions = {});
  Scene& adopt(std::unique_ptr<Scene> scene);
  Scene& copy(const Scene& original, std::string name);

  /// Safe from inside a tick, which then keeps the scene's memory until it ends.
  void close(Scene& scene);

  std::vector<Scene*> scenes() const;
  SceneMode mode(const Scene& scene) const;
  void setMode(Scene& scene, SceneMode mode);
  bool anyPlaying() const;
  /// A scene plays, or a stopped one has materials or effects running.
  bool anyMoving() const;

  /// Updates every scene as its mode says. True when a frame is needed: a scene plays, or one was
  /// requested.
  bool tick(float seconds);
  /// One fixed tick of the full update, whatever the mode.
  void step(Scene& scene);
  void requestRender();
  bool renderPending() const { return renderRequested_; }

  void beforeRender();
  void afterRender() { rendered.emit(); }

  Signal<Scene&> opened;
  Signal<Scene&> closing;  ///< While the scene is still whole.
  Signal<Scene&, SceneMode> modeChanged;
  Signal<> renderRequested;
  Signal<> rendering;  ///< From `beforeRender`, ahead of the scenes' own.
  Signal<> rendered;

 private:
  struct Entry {
    std::unique_ptr<Scene> scene;
    SceneMode mode = SceneMode::Inactive;
    double unplayedSeconds = 0;
    bool closing = false;
  };

  std::shared_ptr<Entry> entryOf(const Scene& scene) const;

  assets::Library& library_;
  std::vector<std::shared_ptr<Entry>> entries_;
  bool renderRequested_ = false;
  Receiver receiver_;
};

}  // namespace hangar
