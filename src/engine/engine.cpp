#include "engine/engine.hpp"

#include <algorithm>
#include <numeric>

#include "assets/types/prefab.hpp"
#include "core/limits.hpp"
#include "sim/simulation.hpp"

namespace hangar {

Engine::Engine(Host& host)
    : host_(host),
      library_(host.files()),
      scenes_(library_),
      rendering_(host.device()),
      game_(scenes_, rendering_),
      mixer_(host.audio()) {
  library_.onChange = [this] {
    keepPrefabsLoaded();
    // Redraw only now and then while loading, since drawing delays the load. The end of a load is
    // always drawn.
    constexpr std::chrono::milliseconds kWhileLoading(200);
    if (!library_.loading() ||
        (!drawing() && std::chrono::steady_clock::now() - shownAt_ > kWhileLoading))
      requestRender();
    assetsChanged.emit();
  };
  library_.onProblem = [this](const Error& error) { problem.emit(error); };
  rendering_.problem.connect(receiver_, [this](const Error& error) { problem.emit(error); });
  rendering_.displayFactory = [this](std::string_view name) { return host_.openSurface(name); };
  rendering_.frameNeeded.connect(receiver_, [this] { requestRender(); });
  game_.stateChanged.connect(receiver_, [this](GameState) { mixer_.stopSounds(); });
  const auto passOn = [this](Stage stage) {
    if (inFrame_) timer_.begin(stage);
    stageBegan.emit(stage);
  };
  rendering_.renderer().stageBegan.connect(receiver_, passOn);
  scenes_.opened.connect(receiver_, [this, passOn](Scene& scene) {
    scene.stageBegan.connect(receiver_, passOn);
    Simulation::of(scene).types = &nodeTypes_;
  });
  scenes_.renderRequested.connect(receiver_, [this] {
    if (!inFrame_) host_.requestFrame();
  });
}

Engine::~Engine() {
  library_.onChange = nullptr;
  library_.onProblem = nullptr;
}

void Engine::frame(double nowSeconds) {
  const float seconds = advanceClock(nowSeconds);
  const bool asked = scenes_.renderPending();
  inFrame_ = true;
  const std::uint64_t revision = rendering_.treeRevision();
  rendering_.tree().update(seconds);
  const bool animating = rendering_.treeRevision() != revision;
  if (scenes_.tick(seconds)) {
    needsDraw_ = true;
    if (asked || !scenes_.anyMoving()) frameOfLastChange_ = framesDrawn_ + 1;
    if (Scene* current = game_.current())
      mixer_.follow(*current, game_.state() == GameState::Paused);
  }
  timer_.begin(std::nullopt);
  updated.emit();
  if (needsDraw_ && !drawing()) draw(nowSeconds);
  skipped_ = needsDraw_;
  inFrame_ = false;

  const bool goesOn = animating || scenes_.renderPending() || scenes_.anyMoving();
  if (goesOn || needsDraw_) previousSeconds_ = nowSeconds;
  if (goesOn) host_.requestFrame();
}

void Engine::draw(double nowSeconds) {
  needsDraw_ = false;
  const std::uint64_t pictures = rendering_.scenePicturesDrawn();
  scenes_.beforeRender();
  const std::optional<int> level =
      rendering_.renderAll(nowSeconds, skipped_ || scenes_.anyMoving());
  const bool drewScene = rendering_.scenePicturesDrawn() != pictures;
  timer_.endFrame(drewScene);
  ++framesDrawn_;
  if (rendering_.showsDraft() && !scenes_.anyMoving()) requestRender();
  scenes_.afterRender();

  const auto mainMs = static_cast<float>(std::reduce(stageTimes().begin(), stageTimes().end()));
  host_.publishFrame().then([this, level, drewScene, mainMs](DrawingTime time) {
    ++framesShown_;
    shownAt_ = std::chrono::steady_clock::now();
    if (level) rendering_.drafting.note(*level, time.whole);
    if (drewScene) frameTimes_.push_back({mainMs, time});
    if (frameTimes_.size() > kFrameTimesKept) frameTimes_.pop_front();
    frameShown.emit();
    if (needsDraw_) host_.requestFrame();
  });
}

void Engine::keepPrefabsLoaded() {
  if (std::exchange(prefabsRevision_, library_.indexRevision()) == library_.indexRevision()) return;
  const auto held = std::exchange(prefabs_, {});
  for (const auto& [key, file] : library_.ownFiles()) {
    if (key.ends_with(assets::kPrefabExtension)) prefabs_.push_back(library_.prefab(file.ref));
  }
}

float Engine::advanceClock(double nowSeconds) {
  // Idle time is not simulated, and after a stall the scene slows down rather than jumps ahead.
  constexpr double kLongestFrame = 0.25;
  const std::optional<double> previous = std::exchange(previousSeconds_, std::nullopt);
  if (!previous) return SceneManager::kTickSeconds;
  return static_cast<float>(std::clamp(nowSeconds - *previous, 0.0, kLongestFrame));
}

bool Engine::idle() const {
  return !library_.busy() && !scenes_.renderPending() && framesShown_ >= frameOfLastChange_;
}

Later<Result<Image>> Engine::capture(View view, std::shared_ptr<Pipeline> pipeline) {
  constexpr int kCaptureTileSide = 2048;
  const int side = limits::kTextureSide;
  const int longest = std::max(view.size.x, view.size.y);
  if (std::min(view.size.x, view.size.y) < 1 || longest > side) {
    co_return fail(Fault::OverLimit, "the sides of a picture must be from 1 to {}",
                   counted(side, "pixel"));
  }
  view.scene->beforeRender();
  // Capture in tiles, since one large multisampled target with depth takes gigabytes.
  std::vector<std::pair<Size, Later<Result<Image>>>> tiles;
  {
    const int tile = std::min(kCaptureTileSide, host_.device().maxTextureSide());
    RenderTarget target({.name = "capture"});
    target.view = view;
    target.pipeline = std::move(pipeline);
    if (longest > tile) {
      // First draw the whole view at a small size, for the passes that sample beyond one tile.
      target.view.size = glm::max(view.size * (tile / 4) / longest, 1);
      target.view.crop = PixelRect{.size = target.view.size};
      rendering_.draw(target);
      target.view.size = view.size;
    }
    for (Size origin(0); origin.y < view.size.y; origin.y += tile) {
      for (origin.x = 0; origin.x < view.size.x; origin.x += tile) {
        target.view.crop = PixelRect{origin, glm::min(Size(tile), view.size - origin)};
        tiles.emplace_back(origin, rendering_.read(target));
      }
    }
  }
  Image image = Image::blank(view.size);
  for (auto& [origin, read] : tiles) {
    const Result<Image> part = co_await read;
    if (!part) co_return part;
    image.paste(*part, origin);
  }
  image.makeOpaque();  // A target's alpha is whatever the passes left there.
  co_return image;
}

}  // namespace hangar
