#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

#include "support/checks.hpp"

namespace hangar {

/// A place in `tests/corpus`, such as "calibration/install".
std::filesystem::path corpusPath(std::string_view relative = {});

/// A place in an install with the counts and sizes of the game. The first use generates it.
std::filesystem::path retailScalePath(std::string_view relative = {});

/// A place in the demo pack that this build made.
std::filesystem::path demoPath(std::string_view relative = {});

/// Fails the test when the file cannot be read.
std::vector<std::byte> readFile(const std::filesystem::path& path);

}  // namespace hangar
