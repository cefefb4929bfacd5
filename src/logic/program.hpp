#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "parkan/logic/script.hpp"

namespace hangar::logic {

using parkan::Handler;
using parkan::Statement;
using parkan::Variable;
using Variables = std::vector<Variable>;

/// All that one clan runs.
struct Program {
  parkan::Script script{};
  Buffer formulas{};  ///< The `.fml` file.
  Variables variables{};

  /// The first of that name, or null.
  const Handler* handler(std::string_view name) const;
};

/// The variables that the public documentation lists, in their places. They serve while the game's
/// own `varset.var` is not at hand.
Variables standardVariables(std::uint32_t edition);
/// The text of a script that does nothing, with the handlers that the game looks for.
std::string_view emptyScript();

/// Constants are variables like any other, which scripts agree not to change.
bool isConstant(std::string_view name);

/// The index of each variable by name. Of repeated names, the first wins.
using Places = std::map<std::string, std::int32_t, std::less<>>;
Places placesOf(const Variables& variables);

}  // namespace hangar::logic
