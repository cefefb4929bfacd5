#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "assets/library.hpp"
#include "engine/game_mode.hpp"
#include "engine/host.hpp"
#include "engine/registry.hpp"
#include "engine/stage_timer.hpp"
#include "sim/mixer.hpp"

namespace hangar {

/// What one frame that drew a scene took, in milliseconds.
struct FrameTime {
  float main = 0;  ///< On the main thread, in all stages since the frame before.
  DrawingTime drawing{};

  float total() const { return main + drawing.whole; }
};

/// The parts of the engine, and the frame loop that joins them. Frames are drawn on demand.
class Engine {
 public:
  static constexpr std::size_t kFrameTimesKept = 120;

  /// `host` must outlive the engine.
  explicit Engine(Host& host);
  ~Engine();

  Host& host() const { return host_; }
  /// What its scenes can hold: the standard types, and any that are added here.
  NodeRegistry& nodeTypes() { return nodeTypes_; }
  assets::Library& library() { return library_; }
  SceneManager& scenes() { return scenes_; }
  RenderingManager& rendering() { return rendering_; }
  GameMode& game() { return game_; }
  Mixer& mixer() { return mixer_; }

  /// Updates the application's tree and the scenes, draws if anything asked for it, and asks the
  /// host for another frame if one is needed: a scene moves, or the update changed that tree.
  /// While the last frame is still being drawn it only updates.
  void frame(double nowSeconds);
  /// Asks for a frame that draws whatever has changed. To get one more from inside an update, call
  /// it from `SceneManager::rendered`.
  void requestRender() { scenes_.requestRender(); }
  /// Loads are done and the last change is on the screen. A moving scene does not count as a
  /// change.
  bool idle() const;

  /// Draws `view` of a scene, by default with its own passes, and reads it back opaque. The picture
  /// is of the scene as it is at the call.
  Later<Result<Image>> capture(View view, std::shared_ptr<Pipeline> pipeline = nullptr);

  /// Whether a frame is with the GPU, so that the next would be skipped.
  bool drawing() const { return framesShown_ < framesDrawn_; }
  std::uint64_t framesDrawn() const { return framesDrawn_; }
  /// Of the last frame that drew a scene.
  const StageTimer::Milliseconds& stageTimes() const { return timer_.times(); }
  /// Of the last frames that drew a scene, the oldest first.
  const std::deque<FrameTime>& frameTimes() const { return frameTimes_; }

  /// Anything that went wrong with an asset or a display while the rest carried on.
  Signal<const Error&> problem;
  /// The library's index or one of its assets has changed, or it has stopped being busy.
  Signal<> assetsChanged;
  /// A stage lasts until the next one begins, or until `SceneManager::rendered`.
  Signal<Stage> stageBegan;
  Signal<> frameShown;
  /// In each frame, between the updates and the drawing, when scenes may be opened and closed.
  Signal<> updated;

 private:
  /// So that an instance can be made at once, whenever a user or a script asks for one.
  void keepPrefabsLoaded();
  float advanceClock(double nowSeconds);
  void draw(double nowSeconds);

  Host& host_;
  NodeRegistry nodeTypes_ = sceneNodeTypes();
  assets::Library library_;
  SceneManager scenes_;
  RenderingManager rendering_;
  GameMode game_;
  Mixer mixer_;
  std::vector<assets::Shared<assets::Prefab>> prefabs_;
  std::uint64_t prefabsRevision_ = 0;
  StageTimer timer_;
  std::chrono::steady_clock::time_point shownAt_;
  /// When the last frame began, if it asked for the next.
  std::optional<double> previousSeconds_;
  bool inFrame_ = false;
  bool needsDraw_ = false;  ///< Something has changed or moved since the last frame was published.
  bool skipped_ = false;    ///< A frame was skipped since the last one was published.
  std::uint64_t framesDrawn_ = 0;
  std::uint64_t framesShown_ = 0;
  std::uint64_t frameOfLastChange_ = 0;
  std::deque<FrameTime> frameTimes_;
  Receiver receiver_;
};

}  // namespace hangar
