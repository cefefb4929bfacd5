#include "logic/formula.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "logic/words.hpp"

namespace hangar::logic {
namespace {

/// Binary operators, from the lowest precedence to the highest.
constexpr std::array<std::string_view, 5> kOperators{"|", "&", "+-", "*/", "^"};
constexpr int kDeepest = 64;

bool holds(float value) { return std::trunc(value) != 0; }

float apply(char sign, float value) {
  switch (sign) {
    case '-':
      return -value;
    case '!':
      return holds(value) ? 0 : 1;
    case 'N':
      return std::clamp((value + 1) / 2, 0.0F, 1.0F);
    case 'S':
      return std::max(value, 0.0F);
    case 'B':
      return value > 0 ? 1 : 0;
    default:
      return std::abs(value);
  }
}

float apply(char sign, float left, float right) {
  switch (sign) {
    case '|':
      return holds(left) || holds(right) ? 1 : 0;
    case '&':
      return holds(left) && holds(right) ? 1 : 0;
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return right != 0 ? left / right : 0;
    default:
      return std::pow(left, right);
  }
}

}  // namespace

float floatOf(const Variable& variable) {
  return variable.isFloat ? std::bit_cast<float>(variable.bits) : static_cast<float>(variable.bits);
}

void assign(Variable& variable, float number) {
  if (variable.isFloat) {
    variable.bits = std::bit_cast<std::uint32_t>(number);
  } else {
    variable.bits = std::abs(number) < 0x1p62F
                        ? static_cast<std::uint32_t>(static_cast<std::int64_t>(number))
                        : 0;
  }
}

class Formula::Parser {
 public:
  Parser(std::string_view expression, const Places& places) : words_(expression), places_(places) {}

  Result<Formula> whole() {
    HANGAR_TRY(chain(0, 0));
    if (!words_.rest().empty()) return words_.lacks(tr("an operator"));
    return std::move(formula_);
  }

 private:
  Result<> chain(std::size_t level, int depth) {
    if (level == kOperators.size()) return term(depth);
    HANGAR_TRY(chain(level + 1, depth));
    while (!words_.ended() && kOperators[level].contains(words_.rest().front())) {
      const char sign = words_.rest().front();
      words_.take({&sign, 1});
      HANGAR_TRY(chain(level + 1, depth));
      formula_.steps_.push_back({Step::Kind::Binary, sign});
    }
    return {};
  }

  Result<> term(int depth) {
    if (depth > kDeepest)
      return fail(Fault::OverLimit, "a formula nests at most {} deep", kDeepest);
    for (const std::string_view sign : {"-", "!"}) {
      if (words_.take(sign)) return unary(sign.front(), depth);
    }
    if (words_.take("(")) {
      HANGAR_TRY(chain(0, depth + 1));
      return words_.expect(")");
    }
    if (words_.next().empty()) return words_.lacks(tr("a number or a variable"));
    const std::string word(words_.word());
    if (const auto found = places_.find(word); found != places_.end()) {
      formula_.steps_.push_back({.kind = Step::Kind::Variable, .place = found->second});
      return {};
    }
    if (word.size() == 1 && std::string_view("NSBA").contains(word))
      return unary(word.front(), depth);
    if (word.find_first_not_of("0123456789.") != std::string::npos) {
      if (words_.at('(')) return fail(Fault::Missing, "there is no function called {}", word);
      return fail(Fault::Missing, "there is no variable called {}", word);
    }
    const Variable number = HANGAR_TRY(parkan::variableOf(tr("a formula"), true, word));
    formula_.steps_.push_back({.kind = Step::Kind::Number, .number = floatOf(number)});
    return {};
  }

  Result<> unary(char sign, int depth) {
    HANGAR_TRY(term(depth + 1));
    formula_.steps_.push_back({Step::Kind::Unary, sign});
    return {};
  }

  Words words_;
  const Places& places_;
  Formula formula_;
};

Result<Formula> Formula::parse(std::string_view expression, const Places& places) {
  return Parser(expression, places).whole();
}

float Formula::evaluate(const Variables& variables) const {
  std::vector<float> stack;
  for (const Step& step : steps_) {
    if (step.kind == Step::Kind::Unary) {
      stack.back() = apply(step.sign, stack.back());
    } else if (step.kind == Step::Kind::Binary) {
      const float right = stack.back();
      stack.pop_back();
      stack.back() = apply(step.sign, stack.back(), right);
    } else {
      stack.push_back(step.kind == Step::Kind::Number ? step.number
                                                      : floatOf(variables[step.place]));
    }
  }
  return stack.back();
}

std::vector<std::int32_t> Formula::reads() const {
  std::vector<std::int32_t> places;
  for (const Step& step : steps_) {
    if (step.kind == Step::Kind::Variable) places.push_back(step.place);
  }
  return places;
}

}  // namespace hangar::logic
