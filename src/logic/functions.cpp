#include "logic/functions.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "logic/words.hpp"

namespace hangar::logic {

std::span<const Signature> signatures() {
  static constexpr auto kAll = std::to_array<Signature>({
      {2, "raise", "code,weight,life,drain"},
      {3, "sparePower", ""},
      {4, "releaseUnitsOf", "problem"},
      {5, "setStateOf", "problem,state"},
      {6, "attach", "object"},
      {7, "releaseUnits", ""},
      {8, "setState", "state"},
      {11, "atLimit", "type"},
      {12, "weight", ""},
      {13, "pickUnit", "mode"},
      {14, "pickUnitFor", "mode"},
      {15, "order", "object,order,insert,parameter,success,survive,time,independence,targetKind"},
      {16, "freeSpace", "type,resource"},
      {17, "amountHeld", "type,resource"},
      {18, "buildingSite", "x,y"},
      {19, "ownBase", "x,y,number"},
      {20, "addGoalTo", "problem"},
      {21, "releaseGroupOf", "problem"},
      {22, "newGroupFor", "problem"},
      {23, "addToGroupOf", "problem"},
      {24, "releaseGroup", "group"},
      {25, "makeGroup", "mode"},
      {26, "addToGroup", "group,object"},
      {27, "addGoal", "action,kind,target"},
      {28, "orderGroup", "group,order,insert,parameter"},
      {29, "parameter", "number"},
      {30, "signal", "kind,value"},
      {31, "countOf", "clan,mask"},
      {32, "inRegion", "region,object"},
      {33, "useProblems", "number"},
      {34, "countOwn", "type"},
      {35, "weakEnemy", "radius,strength"},
      {36, "weakEnemy2", "radius,strength"},
      {37, "weakestBuilding", "strength"},
      {38, "strengthOf", "clan"},
      {39, "exists", "object"},
      {40, "mineSite", "x,y,strength"},
      {41, "research", ""},
      {43, "loadDesigns", ""},
      {44, "strengthAt", "radius"},
      {45, "attachedStrength", ""},
      {47, "intruder", "range"},
      {49, "freeMinds", ""},
      {50, "attachedWithOrder", "order"},
      {51, "reserve", "object,flag"},
      {52, "ownerOf", "object"},
      {54, "orderOf", "object"},
      {56, "knowsAllDesigns", ""},
      {57, "runCommand", "number,ignored"},
      {58, "upgradable", "number"},
      {59, "deadlineIn", "seconds"},
      {60, "hasPassed", "deadline"},
      {61, "typeOf", "object"},
      {62, "setWeight", "weight"},
      {63, "inBase", "object"},
      {64, "weakEnemy3", "radius,strength"},
      {65, "knowsLargeDesign", ""},
      {66, "captureBonus", "object,bonus"},
      {67, "ownFactory", "strength"},
      {68, "setBaseRadius", "range"},
      {69, "pickAmongBest", "number"},
      {70, "random", "limit"},
      {71, "weakEnemyOfType", "radius,type,strength"},
      {72, "sizeOf", "object"},
  });
  return kAll;
}

const Signature* signatureOf(std::int32_t function) {
  const auto found = std::ranges::find(signatures(), function, &Signature::number);
  return found != signatures().end() ? &*found : nullptr;
}

std::string functionName(std::int32_t function) {
  const Signature* known = signatureOf(function);
  return known != nullptr ? std::string(known->name) : text("fn{}", function);
}

std::optional<std::int32_t> functionCalled(std::string_view name) {
  const auto found = std::ranges::find(signatures(), name, &Signature::name);
  if (found != signatures().end()) return found->number;
  const auto number = Words(name.starts_with("fn") ? name.substr(2) : "").number();
  return number && *number < 1000 ? std::optional<std::int32_t>(*number) : std::nullopt;
}

std::size_t leastOperandsOf(std::int32_t function) {
  const Signature* known = signatureOf(function);
  return known == nullptr || known->operands.empty() ? 0
                                                     : std::ranges::count(known->operands, ',') + 1;
}

std::optional<Role> roleOf(const Statement& call, std::size_t operand, const Variables& variables) {
  const Signature* known = signatureOf(call.function);
  if (known == nullptr || call.kind != Statement::Kind::Do) return std::nullopt;
  if (operand > 0 && static_cast<std::uint32_t>(call.operands[operand - 1]) < variables.size()) {
    const std::string& before = variables[call.operands[operand - 1]].name;
    if (before.ends_with("TARGET_BY_LOGIC_ID")) return Role::Object;
    if (before.starts_with("OBJECTIVE_")) return Role::Objective;
  }
  for (const auto name : std::views::split(known->operands, ',')) {
    if (operand-- == 0) return roleCalled(std::string_view(name));
  }
  return std::nullopt;
}

}  // namespace hangar::logic
