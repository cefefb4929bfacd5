#pragma once

#include <catch2/catch_test_macros.hpp>

#include "logic/decompiler.hpp"

namespace hangar::logic {

inline Target standard(std::uint32_t edition = 73) { return {standardVariables(edition)}; }

inline Compiled compiled(std::string_view source, const Target& target = standard()) {
  auto result = compile(source, target);
  if (!result) FAIL(result.error().message() << "\n" << source);
  return *std::move(result);
}

inline std::string mistakeIn(std::string_view source, const Target& target = standard()) {
  const auto result = compile(source, target);
  return result ? "(none)" : result.error().message();
}

}  // namespace hangar::logic
