#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logic/names.hpp"
#include "logic/program.hpp"

// From a script's text to the game's files. `docs/logic.md` describes the text.
namespace hangar::logic {

constexpr std::array<std::string_view, 6> kRelations{"<", "==", ">", "<=", ">=", "!="};

struct Diagnostic {
  int line = 0;  ///< From 1.
  std::string cause;

  std::string message() const { return tr("line {}: {}", line, cause); }
};

/// The game that a script is for, and its mission.
struct Target {
  Variables variables;
  /// If set, overrides the edition that the script's text gives.
  std::optional<std::uint32_t> edition{};
  Names names{};
};

struct Compiled {
  Program program{};
  Places locals{};
  /// Where the script names a deleted thing, whose former number is then used.
  std::vector<Diagnostic> warnings{};
};

std::expected<Compiled, Diagnostic> compile(std::string_view source, const Target& target);
/// Puts the statements of `source` in front of those in the handlers of `base`, and takes no
/// variable that `base` uses.
std::expected<Compiled, Diagnostic> compileInto(const Program& base, std::string_view source,
                                                const Names& names);

}  // namespace hangar::logic
