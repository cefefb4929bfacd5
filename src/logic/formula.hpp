#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "logic/program.hpp"

namespace hangar::logic {

/// A variable as a formula or a comparison of floats sees it.
float floatOf(const Variable& variable);
/// Stores `number` in the variable, converted to the variable's type.
void assign(Variable& variable, float number);

/// An expression of a `.fml` file, ready to be worked out.
class Formula {
 public:
  static Result<Formula> parse(std::string_view expression, const Places& places);

  /// `variables` is the list that the formula's variable indices refer to.
  float evaluate(const Variables& variables) const;
  /// The indices of the variables that the formula reads.
  std::vector<std::int32_t> reads() const;
  std::size_t size() const { return steps_.size(); }

 private:
  class Parser;

  /// Pushes a number or a variable, or applies an operator to the top of the stack.
  struct Step {
    enum class Kind : std::uint8_t { Number, Variable, Unary, Binary };

    Kind kind;
    char sign = 0;
    float number = 0;
    std::int32_t place = 0;
  };

  std::vector<Step> steps_;
};

}  // namespace hangar::logic
