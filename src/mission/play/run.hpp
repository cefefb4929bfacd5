#pragma once

#include <optional>
#include <set>
#include <string>

#include "logic/machine.hpp"
#include "mission/logic/build.hpp"
#include "mission/play/marches.hpp"
#include "mission/play/progress.hpp"
#include "parkan/effect/effect_time.hpp"

namespace hangar {

/// Runs a mission's compiled scripts on the copy that plays, at the game's pace.
class MissionRun : public SceneExtension {
 public:
  struct Side {
    std::string name;
    std::optional<logic::Machine> machine{};
    Vec2 base{0};
    bool stopped = false;  ///< By an error.
  };

  /// It starts with the scene's first tick.
  explicit MissionRun(Scene& scene);
  /// Null unless that scene is playing a mission that has started.
  static const MissionRun* of(const Scene& scene);

  float seconds() const;
  const Progress& progress() const { return progress_; }
  std::span<const Side> sides() const { return sides_; }
  bool hasFired(NodeId trigger) const;
  /// The name under which triggers use a variable of the first clan, or else its own.
  std::string labelOf(std::size_t side, std::int32_t variable) const;
  /// What the scripts have asked of the game, and Hangar does not do.
  const std::set<std::string>& unsimulated() const { return unsimulated_; }

 private:
  using Operands = std::span<logic::Variable* const>;

  void start();
  void tick();
  void followOwners();
  void run(std::uint32_t side, std::string_view handler, std::optional<std::uint32_t> sender = {});
  void say(std::string words, bool isError = false, std::string place = tr("Mission"));
  void end(Progress::State outcome);

  // The game's functions, in `functions.cpp`.
  std::uint32_t call(std::uint32_t side, std::int32_t function, Operands operands);
  std::uint32_t order(Operands operands);
  void signal(std::uint32_t kind, std::uint32_t value);
  Result<> runCommand(std::uint32_t number);
  bool isInRegion(std::uint32_t region, std::uint32_t id) const;

  Scene& scene_;
  std::shared_ptr<const MissionLogic> logic_;
  assets::Shared<assets::Areals> areals_;
  std::optional<Roster> roster_;
  std::optional<Marches> marches_;
  std::vector<Side> sides_;
  parkan::Config::Block commands_;
  std::map<std::uint32_t, std::uint32_t> owners_;
  std::optional<std::uint32_t> hero_;
  std::uint64_t ticks_ = 0;
  std::uint32_t clock_ = 0;  ///< The scripts' own.
  std::uint64_t messageEnds_ = 0;
  parkan::Random random_ = parkan::Random::branch(0, 0);
  Progress progress_;
  ProgressBoard board_;
  std::set<std::string> unsimulated_;
  Receiver receiver_;
};

}  // namespace hangar
