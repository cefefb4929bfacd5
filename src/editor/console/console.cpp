#include "editor/console/console.hpp"

#include <utility>

namespace hangar {

void Console::write(Severity severity, std::string ref, std::string message, ScriptPlace from) {
  constexpr std::size_t kKeptLines = 10'000;
  const int run = running_ ? runs_ : 0;
  if (!lines_.empty() && lines_.back().ref == ref && lines_.back().message == message &&
      lines_.back().run == run) {
    ++lines_.back().count;
  } else {
    lines_.push_back({severity, std::move(ref), std::move(message), from, run});
    if (lines_.size() > kKeptLines) lines_.pop_front();
  }
  lines_.back().time = std::time(nullptr);
  changed.emit();
}

void Console::setRunning(bool running) {
  if (!std::exchange(running_, running) && running) ++runs_;
}

void Console::forgetPlaces() {
  for (Line& line : lines_) line.from = {};
}

void Console::clear() {
  lines_.clear();
  changed.emit();
}

}  // namespace hangar
