#include "ui/gui/interface.hpp"

#include <nlohmann/json.hpp>

#include "editor/editor.hpp"
#include "ui/layout/panes.hpp"

namespace hangar::ui {
namespace {

/// What a frame does, such as a scroll or a new tooltip, may show only in the next.
constexpr int kLeastFrames = 2;
/// One to act, one for a new popup to measure itself, and one to show it.
constexpr int kFramesAfterInput = 3;
constexpr int kMostFrames = 6;

}  // namespace

/// The viewport that fills the display, and hands the interface its input and its updates.
class Interface::Window : public Viewport {
 public:
  explicit Window(Interface& owner)
      : Viewport({.name = "interface"}, nullptr,
                 std::make_shared<RenderTarget>(
                     TargetConfig{.name = "interface", .antialiased = false})),
        owner_(owner) {
    picture().hasDepth = false;
    picture().pipeline = std::make_shared<Pipeline>(declare<PassSlot>("interface"));
    picture().pipeline->slot().add(owner.pass_);
    askFor(Duty::Update);
  }

 protected:
  void update(float seconds) override { owner_.update(seconds); }
  Propagation handle(Event& event) override {
    owner_.receive(event);
    return Propagation::Stop;
  }

 private:
  Interface& owner_;
};

Interface::Interface(Editor& editor, PageApi& api, std::unique_ptr<Surface> surface)
    : editor_(editor),
      display_(make<Display>("editor", std::move(surface), DisplayList::Editor)),
      pass_(make<InterfacePass>("interface")),
      gui_(editor, display_->surface()),
      workbench_(editor, api, display_->surface()) {
  api.define("ui.find", [this](const Argument& arguments) -> Result<Json> {
    return find(HANGAR_TRY(arguments.at(0, "name").as<std::string>()));
  });
  Engine& engine = editor.engine();
  window_ = make<Window>("interface", *this);
  display_->onClose = [] {};
  display_->add(window_);
  engine.rendering().tree().root().add(display_);

  // Connected after the panels, so their pictures are drawn by now.
  engine.rendering().drawingEditor.connect(receiver_, [this] {
    if (pass_->takePictures(gui_.state().pictures)) window_->picture().invalidate();
  });
  engine.scenes().rendered.connect(receiver_, [this, &engine] {
    if (std::exchange(gui_.state().wantsFrame, false)) engine.requestRender();
  });
  // What is being typed when Play is pressed belongs to the scene, not to its copy.
  editor.leaving.connect(receiver_, [this] { finishTyping(); });
  editor.saving.connect(receiver_, [this] { finishTyping(); });
  engine.game().stateChanged.connect(receiver_, [&engine](GameState) { engine.requestRender(); });
}

Interface::~Interface() {
  gui_.makeCurrent();
  display_->detach();
}

void Interface::update(float seconds) {
  unspentSeconds_ += seconds;
  if (editor_.engine().drawing() && !pointerMoved_ && held_.empty())
    return;  // The interface is out of sight.
  settle(kLeastFrames, std::exchange(unspentSeconds_, 0.0F));
  if (held_.empty()) return;
  while (!held_.empty() && editor_.picksAwaited == 0) {
    std::visit([this](Event& event) { answer(event); }, held_.front());
    held_.pop_front();
  }
  if (pointerMoved_) settle(kLeastFrames);
}

void Interface::receive(Event& event) {
  if (held_.empty() && editor_.picksAwaited == 0) return answer(event);
  [&]<class... Kinds>(std::deque<std::variant<Kinds...>>& held) {
    ((event.as<Kinds>() != nullptr ? held.push_back(*event.as<Kinds>()) : void()), ...);
  }(held_);
}

void Interface::answer(Event& event) {
  gui_.makeCurrent();
  editor_.engine().requestRender();
  const auto* pointer = event.as<PointerEvent>();
  const auto* key = event.as<KeyEvent>();
  const auto* focus = event.as<FocusEvent>();

  // Moves and the wheel add up until the next frame.
  if (event.as<WheelEvent>() != nullptr ||
      (pointer != nullptr && pointer->action == PointerEvent::Action::Move)) {
    workbench_.observe(event);
    gui_.feed(event);
    pointerMoved_ = true;
    return;
  }
  if (pointerMoved_) settle(kLeastFrames);

  // What was typed goes to the nodes it was typed for, before a click can select others.
  const bool pressesElsewhere = pointer != nullptr &&
                                pointer->action == PointerEvent::Action::Press &&
                                !gui_.pointerOverActiveWidget();
  const Command* command = key != nullptr ? editor_.commands().find(*key) : nullptr;
  const bool interrupts =
      command != nullptr && command->whileTyping && command->shortcuts.front().key == key->name;
  if (pressesElsewhere || interrupts || (focus != nullptr && !focus->focused)) finishTyping();

  const bool wasInGesture = workbench_.inGesture();
  workbench_.observe(event);
  const bool keysAreFree = !wasInGesture && !workbench_.inGesture() && !gui_.wantsKeys();
  if (command != nullptr && keysAreFree) {
    editor_.run(*command);
  } else {
    gui_.feed(event);
  }
  settle(kFramesAfterInput);
  workbench_.keepPreferences();
}

void Interface::finishTyping() {
  if (!gui_.typing()) return;
  gui_.endTyping();
  settle(kLeastFrames);
}

void Interface::settle(int frames, float seconds) {
  gui_.makeCurrent();
  pointerMoved_ = false;
  if (PixelRect{.size = display_->surface().size()}.empty()) return;
  for (int built = 1; built <= kMostFrames; ++built) {
    const bool changed = buildFrame(std::exchange(seconds, 0.0F));
    if (changed) window_->picture().invalidate();
    const auto deferred = std::exchange(gui_.state().deferred, {});
    for (const auto& action : deferred) action(editor_);
    if (!deferred.empty()) frames = built + kFramesAfterInput;
    if (!changed && built >= frames) break;
  }
  placePanes();
}

void Interface::placePanes() {
  const Json panes = panesOf(gui_.state(), display_->surface().pixelRatio());
  if (std::string now = layOutJson(panes); now != panes_) {
    panes_ = std::move(now);
    editor_.engine().host().tell("panes", panes);
  }
}

bool Interface::buildFrame(float seconds) {
  return pass_->take(gui_.frame(seconds, [this] { workbench_.draw(); }));
}

Json Interface::find(std::string_view name) {
  const Surface& surface = display_->surface();
  for (const FrameState::Mark& each : gui_.state().marks) {
    if (each.name != name) continue;
    const Vec2 corner = surface.pagePosition() + each.min / surface.pixelRatio();
    const Vec2 size = (each.max - each.min) / surface.pixelRatio();
    return {{"x", corner.x}, {"y", corner.y}, {"width", size.x}, {"height", size.y}};
  }
  return nullptr;
}

}  // namespace hangar::ui
