#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "logic/names.hpp"
#include "logic/program.hpp"

// The game's functions have numbers alone. Their names are Hangar's.
namespace hangar::logic {

/// The script functions that Hangar's own code refers to.
enum class Function : std::uint8_t {
  Order = 15,
  OwnBase = 19,
  Signal = 30,
  CountOf = 31,
  InRegion = 32,
  CountOwn = 34,
  Exists = 39,
  FreeMinds = 49,
  OwnerOf = 52,
  OrderOf = 54,
  RunCommand = 57,
  DeadlineIn = 59,
  HasPassed = 60,
  TypeOf = 61,
  Random = 70,
};

struct Signature {
  std::int32_t number;
  std::string_view name;
  /// The required operands, comma-separated. One named after a `Role` is a number of that role.
  std::string_view operands;
};

std::span<const Signature> signatures();
/// Null for one whose meaning is unknown.
const Signature* signatureOf(std::int32_t function);
/// Such as "ownerOf" or "fn42".
std::string functionName(std::int32_t function);
std::optional<std::int32_t> functionCalled(std::string_view name);
std::size_t leastOperandsOf(std::int32_t function);

/// What an operand of a call stands for, if that is one of a mission's things.
std::optional<Role> roleOf(const Statement& call, std::size_t operand, const Variables& variables);

}  // namespace hangar::logic
