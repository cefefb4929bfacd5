#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "node/signal.hpp"

namespace hangar {

enum class Severity : std::uint8_t { Info, Warning, Error };

/// The log of problems. It keeps the latest lines, and counts a repeat of the last one.
class Console {
 public:
  struct Line {
    Severity severity = Severity::Info;
    std::string ref;  ///< The file and entry; may be empty.
    std::string message;
    std::size_t count = 1;
  };

  void write(Severity severity, std::string ref, std::string message);
  void clear();
  const std::deque<Line>& lines() const { return lines_; }

  Signal<> changed;

 private:
  std::deque<Line> lines_;
};

}  // namespace hangar
