#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/widgets/list.hpp"

namespace hangar::ui {

/// The field in which one row of a list is renamed.
class NameField {
 public:
  explicit NameField(std::string_view mark) : mark_(mark) {}

  void begin() { active_ = starts_ = true; }
  void end() { active_ = false; }
  bool active() const { return active_; }
  /// Until it has been drawn, which is when its row should be scrolled to.
  bool starting() const { return active_ && starts_; }
  std::string_view mark() const { return mark_; }

  /// Over what is left of `line`. Gives the new name when the edit ends.
  std::optional<std::string> draw(const Row& line, std::string_view name);

 private:
  std::string_view mark_;
  bool active_ = false;
  bool starts_ = false;
};

}  // namespace hangar::ui
