#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/later.hpp"
#include "editor/editor.hpp"

namespace hangar {

/// What to do when the project has other files of the same names.
enum class Clash : std::uint8_t { Replace, KeepBoth, Cancel };
/// Receives the refs of the clashing files.
using AskAboutClash = std::function<Later<Clash>(std::vector<std::string>)>;

struct Imported {
  assets::Report report;
  std::vector<Error> loadProblems{};  ///< Of its models. The console has them already.
};

/// Makes files with tidy paths the project's own, as one undo step, and adds what came of it to
/// `report`. Without `ask`, a file replaces the one of its path. Where both are kept, the whole
/// drop moves aside, so its models go on finding their own pictures.
Later<Imported> importFiles(Editor& editor, std::vector<assets::DroppedFile> files,
                            AskAboutClash ask, assets::Report report);

}  // namespace hangar
