#pragma once

#include <functional>
#include <span>

#include "logic/formula.hpp"
#include "logic/program.hpp"

namespace hangar::logic {

/// Runs one clan's script, by the rules that the public projects have found in the game.
class Machine {
 public:
  /// Stands in for the game. It gets at least the operands of the function's signature, and may
  /// write to them.
  using Game =
      std::function<std::uint32_t(std::int32_t function, std::span<Variable* const> operands)>;

  explicit Machine(Program program);

  /// Does nothing if there is no such handler. Fails past `limits::kClanScriptSteps` and on a
  /// statement that makes no sense, and says where.
  Result<> run(std::string_view handler, const Game& game);

  const Variables& variables() const { return program_.variables; }
  /// Does nothing if there is no such variable.
  void set(std::string_view name, std::uint32_t bits);
  /// The indices of the variables that the script names, in order.
  const std::vector<std::int32_t>& used() const { return used_; }

 private:
  struct Run;

  Result<> step(Run& run, const Statement& statement, const Game& game);
  Result<> jump(Run& run, const Statement& statement);
  Result<> perform(Run& run, const Statement& statement, const Game& game);
  Result<bool> compare(const Statement& statement);
  Result<Variable*> at(std::int32_t place);

  Program program_;
  std::vector<Result<Formula>> formulas_;
  std::vector<std::int32_t> used_;
};

/// The indices of the variables that a program reads or writes, in order.
std::vector<std::int32_t> variablesUsedBy(const Program& program);

}  // namespace hangar::logic
