#include "sim/simulation.hpp"

#include "assets/library.hpp"
#include "sim/physics/body.hpp"
#include "sim/physics/physics.hpp"
#include "sim/script/commons.hpp"
#include "sim/script/script.hpp"

namespace hangar {
namespace {

/// Returns owning pointers, since one script may remove the next during iteration.
std::vector<std::shared_ptr<Script>> scriptsOf(Scene& scene) {
  std::vector<std::shared_ptr<Script>> held;
  for (Script* script : scene.tree().listed<Script>()) {
    held.emplace_back(script->shared_from_this(), script);
  }
  return held;
}

}  // namespace

Simulation& Simulation::of(Scene& scene) {
  if (scene.findExtension<Simulation>() == nullptr) {
    scene.extend(std::make_unique<Simulation>(scene));
  }
  return *scene.findExtension<Simulation>();
}

Simulation::Simulation(Scene& scene) : scene_(scene), scripts_(std::make_unique<ScriptCommons>()) {
  scene.inputReceived.connect(
      receiver_, [this](Event& event, const InputPlace& place) { input_.receive(event, place); });
}

Simulation::~Simulation() = default;

Physics& Simulation::physics() {
  if (!physics_) {
    physics_ = std::make_unique<Physics>(scene_);
    physics_->overLimit.connect(
        receiver_, [this](const std::string& limit) { logged.emit({tr("Physics"), limit, true}); });
  }
  return *physics_;
}

void Simulation::beginUpdate(Scene& /*scene*/) {
  if (ticks_ == 0 && scene_.library().loading()) return;
  ticking_ = true;
  std::vector<Message> messages = input_.beginTick();
  scripts_->beginTick(scene_);
  for (const auto& script : scriptsOf(scene_)) script->beginTick();
  for (Message& message : messages) {
    Node* const camera = scene_.node(message.target);
    (camera != nullptr ? *camera : scene_.root()).send(message);
  }
}

void Simulation::update(Scene& scene, float seconds) {
  if (!ticking_) return;
  if (physics_ || !scene.tree().listed<Body>().empty()) physics().step(seconds);
  const auto scripts = scriptsOf(scene);
  // Backwards, so that children come first.
  for (auto script = scripts.rbegin(); script != scripts.rend(); ++script) (*script)->endTick();
  ticking_ = false;
  ++ticks_;
  ticked.emit();
}

}  // namespace hangar
