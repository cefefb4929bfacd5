#pragma once

#include <cstdint>
#include <ctime>
#include <deque>
#include <string>

#include "node/node.hpp"

namespace hangar {

enum class Severity : std::uint8_t { Info, Warning, Error };

/// A place in a script of the open scene.
struct ScriptPlace {
  NodeId script = 0;
  int line = 0;  ///< From 1; 0 if it is not known.

  bool operator==(const ScriptPlace&) const = default;
};

/// The log of problems. It keeps the latest lines, and counts a repeat of the last one.
class Console {
 public:
  struct Line {
    Severity severity = Severity::Info;
    std::string ref;  ///< The file and entry; may be empty.
    std::string message;
    ScriptPlace from{};
    int run = 0;           ///< Counted from 1. 0 is while editing.
    std::time_t time = 0;  ///< Of the last repeat.
    std::size_t count = 1;
  };

  void write(Severity severity, std::string ref, std::string message, ScriptPlace from = {});
  void clear();
  const std::deque<Line>& lines() const { return lines_; }

  /// Each change to true begins a run.
  void setRunning(bool running);
  /// Call when another scene opens: the node ids in the lines mean nothing there.
  void forgetPlaces();

  Signal<> changed;

 private:
  std::deque<Line> lines_;
  int runs_ = 0;
  bool running_ = false;
};

}  // namespace hangar
