#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace hangar::ui {

/// With few decimals, and no zeros at their end.
std::string formatNumber(float number);
/// Evaluates the typed expression, or tells the user that it is invalid.
std::optional<float> takeNumber(std::string_view typed);

struct NumberLook {
  float step = 0.01F;  ///< For one CSS pixel of a drag.
  bool mixed = false;
  ImU32 edge = colour::kNone;  ///< A stripe at the left, such as an axis's colour.
  std::string_view unit{};
  /// A range whose share is shown as a bar.
  std::optional<Vec2> range{};
};

struct NumberInput {
  std::optional<float> typed;
  /// While it is dragged: the distance from where the drag began.
  std::optional<float> dragged;
};

/// A number to drag sideways, or to click and type. Shift drags faster and Alt finer.
NumberInput numberField(std::string_view name, float value, const NumberLook& look);
/// A `numberField` that keeps `value` within `range`. Says whether `value` changed.
bool numberSetting(std::string_view name, float& value, Vec2 range, const NumberLook& look);

}  // namespace hangar::ui
