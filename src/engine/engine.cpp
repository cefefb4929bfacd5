#include "engine/engine.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "sim/simulation.hpp"

namespace hangar {

Engine::Engine(Host& host)
    : host_(host),
      library_(host.files()),
      scenes_(library_),
      rendering_(host.device(), passTypes()),
      game_(scenes_, rendering_),
      mixer_(host.audio()) {
  library_.onChange = [this] {
    // Drawing each step of a load would hold up the next. Its end is always drawn.
    constexpr std::chrono::milliseconds kWhileLoading(200);
    if (!library_.loading() || std::chrono::steady_clock::now() - drawnAt_ > kWhileLoading)
      requestRender();
    assetsChanged.emit();
  };
  library_.onProblem = [this](const Error& error) { problem.emit(error); };
  rendering_.problem.connect(receiver_, [this](const Error& error) { problem.emit(error); });
  rendering_.displayFactory = [this](std::string_view name) { return host_.openSurface(name); };
  rendering_.frameNeeded.connect(receiver_, [this] { requestRender(); });
  game_.stateChanged.connect(receiver_, [this](GameState) { mixer_.hush(); });
  const auto passOn = [this](Stage stage) {
    timer_.begin(stage);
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
  inFrame_ = true;
  const std::uint64_t revision = rendering_.treeRevision();
  rendering_.tree().update(seconds);
  const bool animating = rendering_.treeRevision() != revision;
  timer_.startFrame();
  if (scenes_.tick(seconds)) {
    const std::uint64_t pictures = rendering_.scenePicturesDrawn();
    scenes_.beforeRender();
    if (Scene* heard = game_.current()) mixer_.follow(*heard, game_.state() == GameState::Paused);
    rendering_.renderAll();
    timer_.begin(std::nullopt);
    if (rendering_.scenePicturesDrawn() != pictures) timer_.keepFrame();
    ++framesDrawn_;
    drawnAt_ = std::chrono::steady_clock::now();
    scenes_.afterRender();
  }
  inFrame_ = false;

  if (animating || scenes_.renderPending() || scenes_.anyMoving()) {
    previousSeconds_ = nowSeconds;
    host_.requestFrame();
  }
}

float Engine::advanceClock(double nowSeconds) {
  // Time spent idle is not played, and after a stall the scene slows down rather than leaps.
  constexpr double kLongestFrame = 0.25;
  const std::optional<double> previous = std::exchange(previousSeconds_, std::nullopt);
  if (!previous) return SceneManager::kTickSeconds;
  return static_cast<float>(std::clamp(nowSeconds - *previous, 0.0, kLongestFrame));
}

bool Engine::idle() const { return !library_.busy() && !scenes_.renderPending(); }

Result<Image> Engine::capture(const View& view, std::shared_ptr<Pipeline> pipeline) {
  constexpr int kCaptureTileSide = 2048;
  gpu::Device& device = host_.device();
  if (device.lost()) return fail(Fault::Unreadable, "the graphics context is lost");
  const int side = limits::kTextureSide;
  if (std::min(view.size.x, view.size.y) < 1 || std::max(view.size.x, view.size.y) > side) {
    return fail(Fault::OverLimit, "the sides of a picture must be from 1 to {}",
                counted(side, "pixel"));
  }
  view.scene->beforeRender();
  RenderTarget target({.name = "capture"});
  target.view = view;
  target.pipeline = std::move(pipeline);
  // In tiles, since a large target with its samples and its depth takes gigabytes.
  const int tile = std::min(kCaptureTileSide, device.maxTextureSide());
  Image image = Image::blank(view.size);
  for (Size origin(0); origin.y < view.size.y; origin.y += tile) {
    for (origin.x = 0; origin.x < view.size.x; origin.x += tile) {
      target.view.crop = PixelRect{origin, glm::min(Size(tile), view.size - origin)};
      image.paste(rendering_.read(target), origin);
      if (!device.allocated(target.picture())) {
        return fail(Fault::OverLimit, "the graphics card has no room to draw the picture");
      }
    }
  }
  image.makeOpaque();  // A target's alpha is whatever the passes left there.
  return image;
}

}  // namespace hangar
