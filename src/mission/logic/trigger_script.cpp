#include "mission/logic/trigger_script.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "assets/ref.hpp"
#include "assets/types/world.hpp"
#include "assets/units/build.hpp"
#include "editor/ground/game_files.hpp"
#include "logic/words.hpp"
#include "mission/logic/sentence.hpp"
#include "mission/logic/things.hpp"
#include "mission/nodes/objective.hpp"
#include "scene/ground/ground.hpp"

namespace hangar {
namespace {

/// The game runs the handler `Mission` this often.
constexpr float kPollSeconds = 2;
constexpr std::string_view kAnyObject = "0xA1000000";  // Buildings, robots and animals.

/// Writes all triggers into `Mission`, the only handler that runs often. A trigger's conditions are
/// combined by nesting `if`s.
class TriggerWriter {
 public:
  TriggerWriter(Scene& scene, const logic::Names& names)
      : scene_(scene), names_(names), config_(Mission::of(scene)->configFile()) {}

  TriggerScript write() {
    const std::vector<Trigger*> all = scene_.tree().listed<Trigger>();
    std::ranges::copy_if(all, std::back_inserter(triggers_), [this](const Trigger* each) {
      return each->enabled() && checkComplete(*each);
    });
    if (triggers_.empty()) return std::move(script_);
    guardsOutcome_ = std::ranges::any_of(triggers_, [](const Trigger* each) {
      return std::ranges::contains(each->clauses<Action>(), Action::Kind::Lose, &Action::kind);
    });
    line("local seen");
    if (guardsOutcome_) line("local over");
    for (const Trigger* trigger : all) line("local " + flag(trigger->id()));
    line("handler Mission");
    depth_ = 1;
    for (const Trigger* trigger : triggers_) countTime(*trigger);
    for (const Trigger* trigger : triggers_) writeTrigger(*trigger);
    return std::move(script_);
  }

 private:
  static std::string flag(NodeId trigger) { return TriggerScript::flagOf(trigger); }
  static std::string clock(const Condition& condition) {
    return condition.trigger() != 0 ? text("pollsSince{}", condition.trigger()) : "polls";
  }

  bool checkComplete(const Trigger& trigger) {
    const std::size_t before = script_.problems.size();
    for (const Clause* clause : trigger.clauses<Clause>()) {
      if (const std::string lack = problemOf(*clause); !lack.empty()) {
        script_.problems.push_back(
            {trigger.id(), tr("\"{}\": {}", sentenceOf(*clause), lack), true});
      }
    }
    return script_.problems.size() == before;
  }

  std::string problemOf(const Clause& clause) {
    for (const Phrase& phrase : phrasesOf(clause)) {
      if (!phrase.lack.empty()) return phrase.lack;
    }
    const auto* action = clause.as<Action>();
    if (action == nullptr) return {};
    if (action->kind() == Action::Kind::Order) {
      for (const NodeRef ref : action->objects()) {
        const auto& object = *scene_.node(ref.id)->as<MissionObject>();
        if (object.kind() != parkan::ObjectKind::Unit)
          return tr("{} is a building, which takes no such order", object.name());
      }
    }
    if (action->kind() != Action::Kind::Create) return {};
    if (action->asset().contains(':'))
      return tr("only a unit or a building from a .dat can be created");
    std::string origin = action->asset();
    if (ownDesign(origin) != nullptr) {
      const auto& build = *script_.builds.emplace_back(scene_.library().build(origin));
      if (!build.value) return build.loading ? tr("it is still loading") : build.error.message();
      origin = build.value->archive;  // The export brings the design, but not its parts.
    }
    if (assets::mountOf(origin) != assets::mountOf(Mission::of(scene_)->source()))
      return tr("this mission's game does not have it");
    const auto& model = *script_.models.emplace_back(scene_.library().unit(action->asset()));
    return model.value ? "" : model.loading ? tr("it is still loading") : model.error.message();
  }

  /// Null unless `ref` is one of the project's own files.
  const assets::OwnFile* ownDesign(std::string_view ref) const {
    const auto& files = scene_.library().ownFiles();
    const auto found = files.find(assets::keyOf(ref));
    return found != files.end() ? &found->second : nullptr;
  }

  void line(std::string_view words) {
    script_.source += text("{:{}}{}\n", "", 2 * depth_, words);
    script_.origins.push_back(currentTrigger_);
  }

  void open(std::string_view test) {
    line(text("if {}", test));
    ++depth_;
  }

  void closeTo(int depth) {
    while (depth_ > depth) {
      --depth_;
      line("end");
    }
  }

  std::string name(NodeId node) const {
    return names_.spell(*names_.keyed(*roleOf(*scene_.node(node)), node));
  }
  const Region& regionOf(const Clause& clause) const {
    return *scene_.node(clause.region())->as<Region>();
  }

  /// Measures time by counting polls, since the game's clock moves in steps of seven seconds and
  /// edition 59 has no clock.
  void countTime(const Trigger& trigger) {
    for (const Condition* condition : trigger.clauses<Condition>()) {
      if (condition->kind() != Condition::Kind::TimePassed ||
          !clocks_.insert(condition->trigger()).second)
        continue;
      line("local " + clock(*condition));
      if (condition->trigger() != 0) open(flag(condition->trigger()) + " == 1");
      line(text("{0} = {0} + 1", clock(*condition)));
      closeTo(1);
    }
  }

  void writeTrigger(const Trigger& trigger) {
    currentTrigger_ = trigger.id();
    line("# " + logic::inQuotes(trigger.name()));
    open(flag(trigger.id()) + " == 0");
    for (const Condition* condition : trigger.clauses<Condition>()) writeCondition(*condition);
    line(flag(trigger.id()) + " = 1");
    const std::vector<const Action*> actions = trigger.clauses<Action>();
    for (const Action* action : actions) writeAction(*action);
    if (guardsOutcome_ &&
        std::ranges::contains(actions, Action::Kind::CompleteObjective, &Action::kind))
      writeVictoryCheck();
    closeTo(1);
  }

  /// Leaves only one `if` open for any number of objects, since the game allows only 32 levels.
  void openForAll(const Condition& condition, std::string_view call, std::string_view test) {
    const bool several = condition.objects().size() > 1;
    if (several && !std::exchange(countDeclared_, true)) line("local count");
    if (several) line("count = 0");
    for (const NodeRef object : condition.objects()) {
      line(text("seen = {}{})", call, name(object.id)));
      open(text("seen {}", test));
      if (!several) return;
      line("count = count + 1");
      closeTo(depth_ - 1);
    }
    open(text("count == {}", condition.objects().size()));
  }

  void writeCondition(const Condition& condition) {
    switch (condition.kind()) {
      case Condition::Kind::Destroyed:  // A destroyed object's owner exceeds every clan number.
        return openForAll(
            condition, "ownerOf(",
            text("> {}", std::max<std::size_t>(9, scene_.tree().listed<Clan>().size())));
      case Condition::Kind::Captured:
        return openForAll(condition, "ownerOf(", "== " + name(condition.clan()));
      case Condition::Kind::InRegion:
        return openForAll(condition, text("inRegion({}, ", name(condition.region())), "== 1");
      case Condition::Kind::WipedOut:
        line(text("seen = countOf({}, {})", name(condition.clan()), kAnyObject));
        return open("seen == 0");
      case Condition::Kind::TimePassed:  // The first poll may come at the very start.
        return open(text("{} >= {}", clock(condition),
                         static_cast<int>(std::ceil(condition.seconds() / kPollSeconds)) +
                             (condition.trigger() == 0 || condition.seconds() == 0 ? 1 : 0)));
      case Condition::Kind::TriggerFired:
        return open(flag(condition.trigger()) + " == 1");
    }
  }

  void writeAction(const Action& action) {
    switch (action.kind()) {
      case Action::Kind::CompleteObjective:
        return line(text("signal(OBJECTIVE_COMPLETE, {})", name(action.objective())));
      case Action::Kind::FailObjective:
        return line(text("signal(OBJECTIVE_FAILED, {})", name(action.objective())));
      case Action::Kind::Win:
        return writeOutcome("MISSION_COMPLETE");
      case Action::Kind::Lose:
        return writeOutcome("MISSION_FAILED");
      case Action::Kind::Order:
        return writeOrders(action);
      case Action::Kind::Create:
        return writeCreation(action);
      case Action::Kind::Message:
        return line(text("signal(MESSAGE_INFO, {})", action.message()));
    }
  }

  /// Scripts keep running after a win or loss, and the game would let a later outcome replace the
  /// first. The variable `over` prevents that.
  void writeOutcome(std::string_view outcome) {
    const int depth = depth_;
    if (guardsOutcome_) {
      open("over == 0");
      line("over = 1");
    }
    line(text("signal(SYSTEM_MESSAGE, {})", outcome));
    closeTo(depth);
  }

  /// Completing the last primary objective also wins the mission, so it must set `over` too.
  void writeVictoryCheck() {
    std::string allDone = "1";
    for (const Objective* objective : Objective::allIn(scene_)) {
      if (objective->isBonus()) continue;
      std::string anyFired = "0";
      for (const Trigger* trigger : triggers_) {
        const auto completes = [&](const Action* action) {
          return action->kind() == Action::Kind::CompleteObjective &&
                 action->objective() == objective->id();
        };
        if (std::ranges::any_of(trigger->clauses<Action>(), completes))
          anyFired += " + " + flag(trigger->id());
      }
      allDone += text(" * ({})", anyFired);
    }
    line("over = over + " + allDone);
  }

  void writeOrders(const Action& action) {
    constexpr std::array kOrders{"GO", "PATROL", "ATTACK", "CAPTURE", "STOP"};
    std::string parameter = "NONE";
    std::string target = "TARGET_NOT_DEFINED, NONE";
    if (action.order() <= Action::Order::Patrol) {
      const Sphere area = regionOf(action).middle();
      const glm::ivec2 place = glm::max(glm::round(Vec2(area.centre)), 0.0F);
      target = text("TARGET_BY_PLACE, {}, {}", place.x, place.y);
      if (action.order() == Action::Order::Patrol)
        parameter = std::to_string(std::max(1, static_cast<int>(area.radius)));
    } else if (action.order() != Action::Order::Stop) {
      target = "TARGET_BY_LOGIC_ID, " + name(action.target());
    }
    for (const NodeRef unit : action.objects()) {
      line(
          text("order({}, ORDER_ROBOT_{}, INSERT_ORDER_REPLACE, {}, fSuccess, fSurvive, fTime, "
               "fIndependence, {})",
               name(unit.id), kOrders[std::to_underlying(action.order())], parameter, target));
    }
  }

  /// The game creates objects only through a command in `mission.cfg`, and only from designs in one
  /// folder.
  void writeCreation(const Action& action) {
    const std::string& ref = action.asset();
    const std::string_view leaf = assets::leafOf(ref);
    const assets::OwnFile* own = ownDesign(ref);
    const std::string identity = own != nullptr ? own->content->hash : assets::keyOf(ref);
    const std::string file =
        nameByContent(leaf.substr(0, leaf.rfind('.')), 12, bytesOf(identity)) + ".dat";
    script_.designs[file] = ref;
    const bool builds = scene_.library().unit(ref)->value->design->assembly.isBuilding();
    const glm::ivec3 place = glm::round(regionOf(action).middle().centre);
    const parkan::Config::Block block = config_.block("script");
    while (!block.valueOf(text("script{}", ++lastCommand_)).empty()) continue;
    script_.commands.push_back(
        {text("script{}", lastCommand_),
         text("\"{}create({}, {}, {}, {}, {}, 0)\"", builds ? "b" : "", place.x, place.y,
              builds ? place.z : 0, scene_.node(action.clan())->as<Clan>()->number(), file)});
    line(text("runCommand({}, 0)", lastCommand_));
  }

  Scene& scene_;
  const logic::Names& names_;
  parkan::Config config_;
  std::vector<const Trigger*> triggers_;
  TriggerScript script_;
  std::set<NodeId> clocks_;
  NodeId currentTrigger_ = 0;
  int depth_ = 0;
  int lastCommand_ = 0;
  bool guardsOutcome_ = false;
  bool countDeclared_ = false;
};

}  // namespace

TriggerScript scriptOfTriggers(Scene& scene, const logic::Names& names) {
  return TriggerWriter(scene, names).write();
}

}  // namespace hangar
