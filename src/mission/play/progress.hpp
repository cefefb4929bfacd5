#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace hangar {

/// How the player stands.
struct Progress {
  enum class State : std::uint8_t { Open, Complete, Failed };
  struct Goal {
    std::string words;
    bool isBonus = false;
    State state = State::Open;

    bool operator==(const Goal&) const = default;
  };

  std::vector<Goal> goals{};  ///< By their numbers.
  State outcome = State::Open;
  std::string message{};  ///< The one that is showing.

  bool operator==(const Progress&) const = default;
};

/// Shows a `Progress` on the game's displays, with nodes of the playing scene.
class ProgressBoard {
 public:
  void show(Scene& scene, const Progress& progress);

 private:
  Progress shown_;
  NodeId group_ = 0;
};

}  // namespace hangar
