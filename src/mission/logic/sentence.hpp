#pragma once

#include <string>
#include <vector>

#include "mission/nodes/trigger.hpp"

namespace hangar {

/// A word of a clause, or one of its blanks.
struct Phrase {
  std::string words;
  const Property* blank = nullptr;
  std::string lack{};  ///< What is wrong with the blank, if anything.
};

std::vector<Phrase> phrasesOf(const Clause& clause);
/// "Hero is in Ridge".
std::string sentenceOf(const Clause& clause);
/// "When Hero is in Ridge and Tower is destroyed, win the mission."
std::string sentenceOf(const Trigger& trigger);

}  // namespace hangar
