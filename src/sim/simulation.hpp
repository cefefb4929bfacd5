#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "scene/scene.hpp"
#include "sim/game_input.hpp"

namespace hangar {

class NodeRegistry;
class Physics;
struct ScriptCommons;

/// A console message from a playing scene.
struct LogEntry {
  std::string place;  ///< The node that it is about, if any.
  std::string text;
  bool isError = false;
  NodeId script = 0;
  int line = 0;  ///< Of its source, from 1; 0 if it is not known.
};

/// A script's request to switch to another scene of the project.
struct SceneChange {
  std::string scene;
  Message::Fields carried{};
};

/// What the behaviours of one scene share. A tick is: input, the nodes' updates in tree order,
/// physics and its contacts, and the scripts' `syncFrame`. Behaviours act only inside one, so the
/// same scene and input give the same run.
class Simulation : public SceneExtension {
 public:
  /// Made on first use.
  static Simulation& of(Scene& scene);

  explicit Simulation(Scene& scene);
  ~Simulation() override;

  /// Whether a tick is under way. The first waits until the scene's assets have loaded, or bodies
  /// would fall through ground that is yet to come.
  bool ticking() const { return ticking_; }
  /// How many ticks have ended.
  std::uint64_t ticks() const { return ticks_; }

  const GameInput& input() const { return input_; }
  /// Made on first use.
  Physics& physics();
  ScriptCommons& scripts() { return *scripts_; }

  /// What scripts can spawn; null for nothing.
  const NodeRegistry* types = nullptr;
  /// The scenes that scripts can open. Whoever sets the names also handles `sceneChange`.
  std::vector<std::string> sceneNames;
  std::optional<SceneChange> sceneChange;
  Message::Fields carried;  ///< From the scene before.

  Signal<const LogEntry&> logged;
  /// Nodes may have been removed since the last tick.
  Signal<> ticked;

 private:
  void beginUpdate(Scene& scene) override;
  void update(Scene& scene, float seconds) override;

  Scene& scene_;
  GameInput input_;
  std::unique_ptr<Physics> physics_;
  std::unique_ptr<ScriptCommons> scripts_;
  std::uint64_t ticks_ = 0;
  bool ticking_ = false;
  Receiver receiver_;
};

}  // namespace hangar
