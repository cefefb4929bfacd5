#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace hangar::ui {

struct LuaToken {
  enum class Kind : std::uint8_t { Plain, Keyword, Literal, Text, Comment, Call };

  Kind kind = Kind::Plain;
  std::string_view letters;
};

/// For colouring. Put together, the tokens are `source` again, whether or not that is valid Lua.
std::vector<LuaToken> tokenise(std::string_view source);

}  // namespace hangar::ui
