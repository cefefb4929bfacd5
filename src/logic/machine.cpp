#include "logic/machine.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/limits.hpp"
#include "logic/functions.hpp"

namespace hangar::logic {
namespace {

using Kind = Statement::Kind;

std::vector<Result<Formula>> formulasOf(const Program& program) {
  const Places places = placesOf(program.variables);
  std::vector<Result<Formula>> formulas;
  for (const std::string& each :
       parkan::readFormulas(program.formulas).value_or(std::vector<std::string>())) {
    formulas.push_back(Formula::parse(each, places));
  }
  return formulas;
}

bool relates(std::int32_t relation, auto a, auto b) {
  return std::array{(a < b), a == b, (a > b), a <= b, a >= b, a != b}[relation];
}

}  // namespace

std::vector<std::int32_t> variablesUsedBy(const Program& program) {
  std::set<std::int32_t> used;
  for (const Result<Formula>& formula : formulasOf(program)) {
    if (formula) std::ranges::copy(formula->reads(), std::inserter(used, used.end()));
  }
  for (const Handler& handler : program.script.handlers) {
    for (const Statement& statement : handler.statements) {
      if (statement.kind == Kind::Goto || statement.kind == Kind::Switch) continue;
      used.insert(statement.operands.begin(), statement.operands.end());
      used.insert(statement.destination);
      if (statement.kind != Kind::Store) used.insert(statement.source);
    }
  }
  return {used.lower_bound(0),
          used.lower_bound(static_cast<std::int32_t>(program.variables.size()))};
}

struct Machine::Run {
  const Handler* handler;
  std::size_t next = 0;
  std::vector<bool> conditions{};
  std::size_t steps = 0;

  bool acts() const { return conditions.empty() || conditions.back(); }
};

Machine::Machine(Program program)
    : program_(std::move(program)),
      formulas_(formulasOf(program_)),
      used_(variablesUsedBy(program_)) {}

void Machine::set(std::string_view name, std::uint32_t bits) {
  const auto found = std::ranges::find(program_.variables, name, &Variable::name);
  if (found != program_.variables.end()) found->bits = bits;
}

Result<> Machine::run(std::string_view handler, const Game& game) {
  Run run{program_.handler(handler)};
  while (run.handler != nullptr && run.next < run.handler->statements.size()) {
    const Handler& within = *run.handler;
    const std::size_t place = run.next++;
    if (const Result<> done = step(run, within.statements[place], game); !done) {
      return fail(done.error().fault, "{}, statement {}: {}", within.name, place,
                  done.error().cause);
    }
  }
  return {};
}

Result<Variable*> Machine::at(std::int32_t place) {
  if (static_cast<std::uint32_t>(place) < program_.variables.size())
    return &program_.variables[place];
  return fail(Fault::Damaged, "there is no variable {}", place);
}

Result<> Machine::step(Run& run, const Statement& statement, const Game& game) {
  run.steps += 1 + statement.operands.size() / 16;
  if (run.steps > limits::kClanScriptSteps) {
    return fail(Fault::OverLimit, "it has not ended after {}",
                counted(limits::kClanScriptSteps, "step"));
  }
  switch (statement.kind) {
    case Kind::If:
      run.conditions.push_back(HANGAR_TRY(compare(statement)) && run.acts());
      return {};
    case Kind::End:
      if (!run.conditions.empty()) run.conditions.pop_back();
      return {};
    case Kind::Label:
      return {};
    case Kind::Store:  // Runs even inside a skipped block, as in the game.
      HANGAR_TRY(at(statement.destination))->bits = static_cast<std::uint32_t>(statement.source);
      return {};
    case Kind::Do:
      return run.acts() ? perform(run, statement, game) : Result<>();
    case Kind::Goto:
    case Kind::Switch:
    case Kind::Return:
      return run.acts() ? jump(run, statement) : Result<>();
  }
  return fail(Fault::Damaged, "{} is no kind of statement", std::to_underlying(statement.kind));
}

Result<bool> Machine::compare(const Statement& statement) {
  if (statement.operands.size() < 2 || statement.relation < 0 ||
      statement.relation >= Statement::kNoRelation) {
    return fail(Fault::Damaged, "it compares nothing");
  }
  const Variable& left = *HANGAR_TRY(at(statement.operands[0]));
  const Variable& right = *HANGAR_TRY(at(statement.operands[1]));
  if (left.isFloat) return relates(statement.relation, floatOf(left), floatOf(right));
  Variable whole{.name = {}, .bits = right.bits};
  if (right.isFloat) assign(whole, floatOf(right));
  return relates(statement.relation, left.bits, whole.bits);
}

Result<> Machine::jump(Run& run, const Statement& statement) {
  run.conditions.clear();
  if (statement.kind == Kind::Return) {
    run.handler = nullptr;
    return {};
  }
  const bool stays = statement.kind == Kind::Goto;
  const auto target =
      static_cast<std::uint32_t>(statement.operands.empty() ? -1 : statement.operands[0]);
  if (target >= (stays ? run.handler->statements.size() : program_.script.handlers.size())) {
    return fail(Fault::Damaged, "it jumps to nowhere");
  }
  if (!stays) run.handler = &program_.script.handlers[target];
  run.next = stays ? target : 0;
  return {};
}

Result<> Machine::perform(Run& run, const Statement& statement, const Game& game) {
  if (statement.function != Statement::kUnused) {
    std::vector<Variable*> operands;
    operands.reserve(statement.operands.size());
    for (const std::int32_t place : statement.operands) operands.push_back(HANGAR_TRY(at(place)));
    if (operands.size() < leastOperandsOf(statement.function)) {
      return fail(Fault::Damaged, "{} lacks an operand", functionName(statement.function));
    }
    const std::uint32_t result = game(statement.function, operands);
    if (statement.destination != Statement::kUnused)
      HANGAR_TRY(at(statement.destination))->bits = result;
    return {};
  }
  Variable& destination = *HANGAR_TRY(at(statement.destination));
  if (statement.source != Statement::kUnused) {
    const Variable& source = *HANGAR_TRY(at(statement.source));
    destination.isFloat = source.isFloat;
    destination.bits = source.bits;
    return {};
  }
  if (static_cast<std::uint32_t>(statement.formula) >= formulas_.size()) {
    return fail(Fault::Damaged, "there is no formula {}", statement.formula);
  }
  const Result<Formula>& formula = formulas_[statement.formula];
  if (!formula) return std::unexpected(formula.error());
  run.steps += formula->size() / 16;
  assign(destination, formula->evaluate(program_.variables));
  return {};
}

}  // namespace hangar::logic
