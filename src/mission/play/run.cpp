#include "mission/play/run.hpp"

#include <algorithm>

#include "mission/nodes/objective.hpp"
#include "parkan/unit/assembly.hpp"
#include "scene/scene_manager.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

constexpr std::uint64_t kPollTicks = 120;
constexpr std::uint32_t kClockStep = 7;

/// The ticks between runs of a clan's `Problems0` handler. The game waits 7 to 8 seconds, and one
/// more in the first edition.
std::uint64_t stepTicksOf(const MissionLogic& logic) {
  return logic.target.edition == 59U ? 510 : 450;
}

}  // namespace

MissionRun::MissionRun(Scene& scene) : scene_(scene), logic_(logicOf(scene)) {
  // Start loading the walkable areas now, since the first tick waits for pending loads.
  const Terrain* terrain = missionTerrainOf(scene);
  if (terrain != nullptr && !terrain->asset().empty() &&
      scene.library().find(assets::arealsOf(terrain->asset()))) {
    areals_ = scene.library().areals(assets::arealsOf(terrain->asset()));
  }
  Simulation::of(scene).ticked.connect(receiver_, [this, mission = Mission::of(scene)->id()] {
    if (scene_.node(mission) != nullptr) tick();
  });
}

const MissionRun* MissionRun::of(const Scene& scene) {
  const auto* run = scene.findExtension<MissionRun>();
  return run != nullptr && run->roster_ ? run : nullptr;
}

float MissionRun::seconds() const {
  return static_cast<float>(ticks_) * SceneManager::kTickSeconds;
}

bool MissionRun::hasFired(NodeId trigger) const {
  const auto flag = logic_->flags.find(TriggerScript::flagOf(trigger));
  return flag != logic_->flags.end() && sides_.front().machine->variables()[flag->second].bits != 0;
}

std::string MissionRun::labelOf(std::size_t side, std::int32_t variable) const {
  const std::string& name = sides_[side].machine->variables()[variable].name;
  for (const auto& [local, place] : logic_->flags) {
    if (side == 0 && place == variable) return text("{} ({})", name, local);
  }
  return name;
}

void MissionRun::start() {
  logic_ = logicOf(scene_);
  marches_.emplace(scene_, roster_.emplace(scene_));
  commands_ = parkan::Config(Mission::of(scene_)->configFile()).block("script");
  std::ranges::copy(logic_->triggers.commands, std::back_inserter(commands_.entries));
  for (const Objective* objective : Objective::allIn(scene_))
    progress_.goals.push_back({objective->name(), objective->isBonus()});
  for (const ClanLogic& each : logic_->clans) {
    const Clan& clan = *scene_.node(each.clan)->as<Clan>();
    Side& side = sides_.emplace_back(clan.name());
    if (each.program) side.machine.emplace(*each.program);
    if (const ClanBase* base = baseOf(clan)) side.base = base->world()[3];
  }
  for (const MissionProblem& problem : logic_->problems) {
    const Node& node = *scene_.node(problem.node);
    if (!problem.blocksExport || node.as<Clan>() != nullptr) continue;
    say(tr("It does not run. {}", problem.message), true,
        node.as<ClanScript>() != nullptr ? tr("{} of {}", node.name(), node.parent()->name())
                                         : node.name());
  }
  for (const std::uint32_t id : roster_->ids()) {
    owners_[id] = roster_->ownerOf(id);
    if (!hero_ && owners_[id] == 0 && roster_->object(id)->role() == parkan::Assembly::kHero)
      hero_ = id;
  }
  for (std::uint32_t side = 0; side < sides_.size(); ++side) run(side, "Init");
}

void MissionRun::tick() {
  if (!roster_) start();
  for (const auto [unit, arrived] : marches_->advance(SceneManager::kTickSeconds)) {
    if (!arrived)
      say(tr("It finds no way to where it was ordered."), false, roster_->object(unit)->name());
    run(roster_->ownerOf(unit), "Mech_Task_Complete", unit);
  }
  if (hero_ && roster_->object(*hero_) == nullptr) {
    hero_.reset();
    end(Progress::State::Failed);
  }
  if (ticks_ % kPollTicks == 0) {
    followOwners();
    run(0, "Mission");
  }
  if (++ticks_ % stepTicksOf(*logic_) == 0) {
    clock_ += kClockStep;
    for (std::uint32_t side = 0; side < sides_.size(); ++side) run(side, "Problems0");
  }
  if (ticks_ == messageEnds_) progress_.message.clear();
  board_.show(scene_, progress_);
}

void MissionRun::followOwners() {
  for (const std::uint32_t id : roster_->ids()) {
    const std::uint32_t now = roster_->ownerOf(id);
    const std::uint32_t before = std::exchange(owners_.try_emplace(id, now).first->second, now);
    if (now == before || now >= sides_.size()) continue;
    marches_->halt(id);
    if ((id & parkan::MissionObject::kNotAUnit) != 0) run(before, "Fort_Captured", id);
  }
}

void MissionRun::run(std::uint32_t number, std::string_view handler,
                     std::optional<std::uint32_t> sender) {
  if (number >= sides_.size() || !sides_[number].machine || sides_[number].stopped) return;
  Side& side = sides_[number];
  if (sender) side.machine->set("dCurrentSender", *sender);
  const Result<> ran = side.machine->run(handler, [&](std::int32_t function, Operands operands) {
    return call(number, function, operands);
  });
  if (ran) return;
  side.stopped = true;
  say(tr("Its script was stopped in {}", ran.error().cause), true, side.name);
}

void MissionRun::say(std::string words, bool isError, std::string place) {
  Simulation::of(scene_).logged.emit({std::move(place), std::move(words), isError});
}

void MissionRun::end(Progress::State outcome) {
  if (std::exchange(progress_.outcome, outcome) == outcome) return;
  say(outcome == Progress::State::Complete ? tr("Won after {:.0f} s.", seconds())
                                           : tr("Lost after {:.0f} s.", seconds()));
}

}  // namespace hangar
