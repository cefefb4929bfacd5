#include "editor/console.hpp"

namespace hangar {

void Console::write(Severity severity, std::string ref, std::string message) {
  constexpr std::size_t kKeptLines = 10'000;
  if (!lines_.empty() && lines_.back().ref == ref && lines_.back().message == message) {
    ++lines_.back().count;
  } else {
    lines_.push_back({severity, std::move(ref), std::move(message)});
    if (lines_.size() > kKeptLines) lines_.pop_front();
  }
  changed.emit();
}

void Console::clear() {
  lines_.clear();
  changed.emit();
}

}  // namespace hangar
