#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

// A clan's script: its statements (`.scr`), its formulas (`.fml`) and its variables (`.var`).
namespace hangar::parkan {

struct Statement {
  enum class Kind : std::int32_t { Do = -1, If, End, Label, Goto, Switch, Return, Store };
  static constexpr std::int32_t kUnused = -1;
  static constexpr std::int32_t kNoRelation = 6;

  std::int32_t function = kUnused;
  std::int32_t destination = kUnused;
  std::int32_t source = kUnused;  ///< The variable that is copied, or the bits that are stored.
  Kind kind = Kind::Do;
  std::int32_t relation = kNoRelation;
  std::vector<std::int32_t> operands{};  ///< Variables, except in jumps.
  std::int32_t formula = kUnused;

  bool operator==(const Statement&) const = default;
};

struct Handler {
  std::string name;
  std::vector<Statement> statements{};

  bool operator==(const Handler&) const = default;
};

struct Script {
  std::uint32_t edition = 73;  ///< How many functions the game has.
  std::vector<Handler> handlers{};

  bool operator==(const Script&) const = default;
};

struct Variable {
  std::string name;
  bool isFloat = false;
  std::uint32_t bits = 0;

  /// Its value as a `.var` file has it.
  std::string spelled() const;
  bool operator==(const Variable&) const = default;
};

Result<Script> readScript(Bytes file);
Result<Buffer> writeScript(const Script& script);

/// Each expression as it is spelled.
Result<std::vector<std::string>> readFormulas(Bytes file);
Result<Buffer> writeFormulas(std::span<const std::string> formulas);

/// Scripts know a variable by its place in this list.
Result<std::vector<Variable>> readVariables(Bytes file);
Result<Buffer> writeVariables(std::span<const Variable> variables);
/// Fails unless `value` is a number, in decimal or after `0x`.
Result<Variable> variableOf(std::string name, bool isFloat, const std::string& value);

}  // namespace hangar::parkan
