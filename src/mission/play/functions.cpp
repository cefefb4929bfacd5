// The game's side of the functions that scripts call.

#include "logic/functions.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "mission/nodes/trigger.hpp"
#include "mission/play/run.hpp"

namespace hangar {
namespace {

using logic::Function;
using State = Progress::State;

enum OrderCode : std::uint8_t { Stop = 1, Go = 2, Attack = 3, Patrol = 4, Capture = 17 };
enum SignalKind : std::uint8_t {
  SystemMessage,
  MessageInfo,
  HeroKilled,
  Complete,
  Failed,
  Reopened
};
constexpr std::uint32_t kById = 0x201;
constexpr std::uint32_t kByPlace = 0x202;
constexpr std::uint32_t kNoSuchUnit = 5;
constexpr std::uint64_t kMessageTicks = 1200;

}  // namespace

std::uint32_t MissionRun::call(std::uint32_t side, std::int32_t function, Operands operands) {
  const auto at = [&](std::size_t index) { return operands[index]->bits; };
  const auto count = [](const auto& objects, auto test) {
    return static_cast<std::uint32_t>(std::ranges::count_if(objects, test, &MissionObject::role));
  };
  switch (static_cast<Function>(std::clamp(function, 0, 0xFF))) {
    case Function::Order:
      return order(operands);
    case Function::OwnBase:
      logic::assign(*operands[0], sides_[side].base.x);
      logic::assign(*operands[1], sides_[side].base.y);
      logic::assign(*operands[2], static_cast<float>(side));
      return 0;
    case Function::Signal:
      signal(at(0), at(1));
      return 0;
    case Function::CountOf:
      return count(roster_->ownedBy(at(0)),
                   [&](std::uint32_t role) { return (role & at(1)) != 0; });
    case Function::InRegion:
      return isInRegion(at(0), at(1)) ? 1 : 0;
    case Function::CountOwn:
      return count(roster_->ownedBy(side), [&](std::uint32_t role) { return role == at(0); });
    case Function::Exists:
      return roster_->object(at(0)) != nullptr ? 1 : 0;
    case Function::FreeMinds:
      return roster_->freeMindsOf(side);
    case Function::OwnerOf:
      return roster_->ownerOf(at(0));
    case Function::OrderOf:
      return marches_->orderOf(at(0));
    case Function::RunCommand:
      if (const Result<> done = runCommand(at(0)); !done)
        say(tr("Command {} did nothing: {}.", at(0), done.error().cause));
      return 0;
    case Function::DeadlineIn:
      return clock_ + at(0);
    case Function::HasPassed:
      return clock_ > at(0) ? 1 : Roster::kError;
    case Function::TypeOf:
      return roster_->object(at(0)) != nullptr ? roster_->object(at(0))->role() : 0;
    case Function::Random:
      return static_cast<std::uint32_t>(static_cast<double>(random_.fraction()) * at(0));
  }
  unsimulated_.insert(logic::functionName(function));
  return 0;
}

bool MissionRun::isInRegion(std::uint32_t region, std::uint32_t id) const {
  const MissionObject* object = roster_->object(id);
  const logic::Names::Thing* thing =
      logic_->target.names.numbered(logic::Role::Region, region, false);
  const Node* node = thing != nullptr ? scene_.node(thing->key) : nullptr;
  return object != nullptr && node != nullptr && node->as<Region>()->contains(object->world()[3]);
}

std::uint32_t MissionRun::order(Operands operands) {
  const std::uint32_t id = operands[0]->bits;
  const std::uint32_t code = operands[1]->bits;
  const MissionObject* unit = roster_->object(id);
  if (unit == nullptr) return kNoSuchUnit;
  if (code == Stop) {
    marches_->halt(id);
    return 1;
  }
  const std::uint32_t kind = operands[8]->bits;
  const Operands targets = operands.subspan(9);
  const MissionObject* aim =
      kind == kById && !targets.empty() ? roster_->object(targets[0]->bits) : nullptr;
  const bool hasPlace = kind == kByPlace && targets.size() > 1;
  const bool walks = unit->kind() == parkan::ObjectKind::Unit &&
                     (code == Go || code == Patrol || code == Attack || code == Capture);
  if (!walks || code == Attack || code == Capture) {
    unsimulated_.insert(!walks           ? tr("order {}", code)
                        : code == Attack ? tr("attacking: the unit only walks there")
                                         : tr("capturing: the unit only walks there"));
  }
  if (!walks || (aim == nullptr && !hasPlace)) return 0;
  constexpr float kStopDistance = 10;
  marches_->give(id,
                 {code,
                  hasPlace ? Vec2(logic::floatOf(*targets[0]), logic::floatOf(*targets[1]))
                           : Vec2(aim->world()[3]),
                  code == Patrol ? std::max(logic::floatOf(*operands[3]), 1.0F) : 0,
                  aim != nullptr && code != Patrol ? kStopDistance : 0},
                 operands[2]->bits);
  return 1;
}

void MissionRun::signal(std::uint32_t kind, std::uint32_t value) {
  if (kind == SystemMessage) return end(value != 0 ? State::Complete : State::Failed);
  if (kind == MessageInfo) {
    const Offer messages = messagesOf(*Mission::of(scene_));
    const auto found =
        std::ranges::find(messages.choices, static_cast<int>(value), &Offer::Choice::value);
    const std::string words = tr(
        "Message {}", found != messages.choices.end() ? found->label.shown : std::to_string(value));
    messageEnds_ = ticks_ + kMessageTicks;
    if (std::exchange(progress_.message, words) != words) say(words);
    return;
  }
  if (kind < Complete || kind > Reopened || value >= progress_.goals.size()) return;
  progress_.goals[value].state = kind == Complete ? State::Complete
                                 : kind == Failed ? State::Failed
                                                  : State::Open;
  const auto isMet = [](const Progress::Goal& goal) {
    return goal.isBonus || goal.state == State::Complete;
  };
  if (kind == Complete && std::ranges::all_of(progress_.goals, isMet)) end(State::Complete);
}

Result<> MissionRun::runCommand(std::uint32_t number) {
  const std::string command = commands_.valueOf(text("script{}", number));
  const std::string verb = command.substr(0, command.find('('));
  if (command.empty()) return fail(Fault::Missing, "mission.cfg does not have it");
  if (verb != "create" && verb != "bcreate") {
    unsimulated_.insert(tr("the command {}", verb));
    return {};
  }
  std::vector<std::string> fields;
  for (const auto field : std::views::split(std::string_view(command).substr(verb.size()), ',')) {
    std::erase_if(fields.emplace_back(std::string_view(field)),
                  [](char letter) { return std::string_view(" ()").contains(letter); });
  }
  if (fields.size() < 6) return fail(Fault::Damaged, "it lacks a field");
  const auto whole = [&](std::size_t index) {
    return static_cast<float>(
        std::clamp(std::strtol(fields[index].c_str(), nullptr, 10), -1'000'000L, 1'000'000L));
  };
  const auto own = logic_->triggers.designs.find(fields[4]);
  const std::string ref = own != logic_->triggers.designs.end()
                              ? own->second
                              : text("{}{}{}", assets::installOf(Mission::of(scene_)->source()),
                                     kCreatedFolder, fields[4]);
  return roster_->create(ref, verb == "bcreate",
                         static_cast<std::uint32_t>(static_cast<int>(whole(3))),
                         {whole(0), whole(1)}, verb == "create" ? whole(2) : 0);
}

}  // namespace hangar
