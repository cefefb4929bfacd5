#include "logic/decompiler.hpp"

#include <algorithm>
#include <set>

#include "core/encoding.hpp"
#include "logic/formula.hpp"
#include "logic/functions.hpp"
#include "logic/words.hpp"

namespace hangar::logic {
namespace {

using Kind = Statement::Kind;

/// How many statements to search for the use that reveals what a number refers to.
constexpr std::size_t kSearchRange = 24;
constexpr std::uint32_t kBuildingBit = 0x80000000;
constexpr std::uint32_t kExactInFloat = 1U << 24;
constexpr int kDeepestIf = 32;

std::string nameOrQuoted(std::string_view name) {
  return isPlainName(name) ? std::string(name) : inQuotes(name);
}

std::string rawLine(const Statement& statement) {
  std::string line = text("raw {} {} {} {} {}", statement.function, statement.destination,
                          statement.source, std::to_underlying(statement.kind), statement.relation);
  for (const std::int32_t operand : statement.operands) line += text(" {}", operand);
  return line + text(" {}", statement.formula);
}

class Decompiler {
 public:
  Decompiler(const Program& program, const Target& target, bool formerly)
      : program_(program),
        target_(target),
        formerly_(formerly),
        places_(placesOf(program.variables)),
        formulas_(parkan::readFormulas(program.formulas).value_or(std::vector<std::string>())) {
    for (std::int32_t index = 0; const std::string& each : formulas_)
      firstFormulas_.emplace(each, index++);
    for (std::int32_t index = 0; const Handler& each : program.script.handlers)
      firstHandlers_.emplace(each.name, index++);
  }

  std::string all() {
    std::string body;
    for (const Handler& handler : program_.script.handlers) body += handlerText(handler);
    return text("edition {}\n", program_.script.edition) + ownVariables() + formulaFile() + body;
  }

 private:
  using Line = std::optional<std::string>;

  std::string ownVariables() const {
    const Places shared = placesOf(target_.variables);
    std::string lines;
    for (const Variable& each : program_.variables) {
      const auto found = shared.find(each.name);
      if (found != shared.end() && target_.variables[found->second] == each) continue;
      lines +=
          text("var {} {} = {}\n", each.isFloat ? "float" : "DWORD", each.name, each.spelled());
    }
    return lines;
  }

  /// The formula file as `fml` lines. Empty if compiling the script would reproduce the file
  /// anyway.
  std::string formulaFile() const {
    if (!hasRawFormula_ && parkan::writeFormulas(written_) == program_.formulas) return {};
    const std::string file = decodeWindows1251(program_.formulas);
    std::string lines;
    std::size_t from = 0;
    do {
      const std::size_t end = std::min(file.find('\n', from), file.size() - 1) + 1;
      lines += text("fml {}\n", inQuotes(file.substr(from, end - from)));
      from = end;
    } while (from < file.size());
    return lines;
  }

  std::string handlerText(const Handler& handler) {
    statements_ = handler.statements;
    targets_.clear();
    for (const Statement& statement : statements_) {
      if (statement.kind == Kind::Goto)
        targets_.insert(statement.operands.begin(), statement.operands.end());
    }
    std::string lines = text("\nhandler {}\n", nameOrQuoted(handler.name));
    int depth = 0;
    for (std::size_t index = 0; index < statements_.size(); ++index) {
      const Statement& statement = statements_[index];
      const Line line = statement.kind == Kind::If && depth == kDeepestIf ? Line() : lineOf(index);
      if (line && statement.kind == Kind::End) depth = std::max(depth - 1, 0);
      lines += text("{:{}}{}\n", "", 2 + 2 * depth, line ? *line : rawLine(statement));
      if (line && statement.kind == Kind::If) ++depth;
      hasRawFormula_ = hasRawFormula_ || (!line && statement.formula != Statement::kUnused);
    }
    return lines;
  }

  /// The source line for a statement, or none if that line would compile to different fields.
  Line lineOf(std::size_t index) {
    const Statement& is = statements_[index];
    const auto only = [&](const Statement& regular, std::string line) {
      return is == regular ? Line(std::move(line)) : Line();
    };
    switch (is.kind) {
      case Kind::End:
        return only({.kind = Kind::End}, "end");
      case Kind::Return:
        return only({.kind = Kind::Return}, "return");
      case Kind::Label:
        return only({.kind = Kind::Label}, targets_.contains(static_cast<std::int32_t>(index))
                                               ? text("label L{}", index)
                                               : "label");
      case Kind::Goto:
      case Kind::Switch:
        return is.operands.size() == 1 && is == Statement{.kind = is.kind, .operands = is.operands}
                   ? jumpLine(is)
                   : Line();
      case Kind::If:
        if (is.operands.size() != 2 || is.relation < 0 || is.relation >= Statement::kNoRelation)
          return {};
        return only(
            {.kind = Kind::If, .relation = is.relation, .operands = is.operands},
            text("if {} {} {}", operand(index, 0), kRelations[is.relation], operand(index, 1)));
      case Kind::Store:
        if (!isWritable(is.destination)) return {};
        return only({.destination = is.destination, .source = is.source, .kind = Kind::Store},
                    text("{} := {}", variable(is.destination), stored(index)));
      case Kind::Do:
        if (is.function != Statement::kUnused) return callLine(index);
        if (!isWritable(is.destination)) return {};
        if (is.source == Statement::kUnused) return formulaLine(index);
        return only({.destination = is.destination, .source = is.source},
                    text("{} = copy {}", variable(is.destination), variable(is.source)));
    }
    return {};
  }

  Line jumpLine(const Statement& jump) const {
    const auto target = static_cast<std::uint32_t>(jump.operands[0]);
    if (jump.kind == Kind::Goto) {
      if (target >= statements_.size()) return {};
      return text("goto {}{}", statements_[target] == Statement{.kind = Kind::Label} ? "L" : "",
                  target);
    }
    if (target >= program_.script.handlers.size()) return {};
    const std::string& name = program_.script.handlers[target].name;
    return firstHandlers_.at(name) == jump.operands[0] ? "switch " + nameOrQuoted(name) : Line();
  }

  Line callLine(std::size_t index) const {
    const Statement& call = statements_[index];
    const bool keeps = call.destination != Statement::kUnused;
    if (call != Statement{.function = call.function,
                          .destination = call.destination,
                          .operands = call.operands} ||
        static_cast<std::uint32_t>(call.function) >= program_.script.edition ||
        call.operands.size() < leastOperandsOf(call.function) ||
        (keeps && !isWritable(call.destination))) {
      return {};
    }
    std::string line =
        text("{}{}(", keeps ? variable(call.destination) + " = " : "", functionName(call.function));
    for (std::size_t place = 0; place < call.operands.size(); ++place)
      line += (place > 0 ? ", " : "") + operand(index, place);
    return line + ")";
  }

  Line formulaLine(std::size_t index) {
    const Statement& is = statements_[index];
    if (is != Statement{.destination = is.destination, .formula = is.formula} ||
        static_cast<std::uint32_t>(is.formula) >= formulas_.size())
      return {};
    const std::string& expression = formulas_[is.formula];
    if (firstFormulas_.at(expression) != is.formula || !Formula::parse(expression, places_))
      return {};
    written_.push_back(expression);

    Words words(expression);
    const bool reserved = !isPlainName(words.next()) && places_.contains(words.next());
    Line shown = !reserved && Words(expression).remainder() == expression ? expression
                                                                          : inQuotes(expression);
    if (const auto number = words.number();
        number && std::to_string(*number) == expression && *number <= kExactInFloat) {
      shown = named(roleOfResult(index), *number).value_or(expression);
    }
    return text("{} = {}", variable(is.destination), *shown);
  }

  std::string stored(std::size_t index) const {
    const auto bits = static_cast<std::uint32_t>(statements_[index].source);
    const std::optional<Role> role =
        bits > kBuildingBit && bits < kBuildingBit + 0x10000 ? Role::Object : roleOfResult(index);
    return named(role, bits).value_or(Variable{"", false, bits}.spelled());
  }

  std::string operand(std::size_t index, std::size_t place) const {
    const std::string name = variable(statements_[index].operands[place]);
    const bool isDigit = name.size() == 2 && name[0] == 'd' && isConstant(name);
    return (isDigit ? named(roleAt(index, place), name[1] - '0') : Line()).value_or(name);
  }

  std::optional<Role> roleAt(std::size_t index, std::size_t place) const {
    const Statement& user = statements_[index];
    if (user.kind != Kind::If) return roleOf(user, place, program_.variables);
    // A value compared with the result of `OwnerOf` is a clan.
    if (place != 1 || (user.relation != 1 && user.relation != 5)) return std::nullopt;
    for (std::size_t back = 1; back <= std::min(index, kSearchRange); ++back) {
      const Statement& earlier = statements_[index - back];
      if (earlier.destination != user.operands[0]) continue;
      return earlier.function == std::to_underlying(Function::OwnerOf) ? std::optional(Role::Clan)
                                                                       : std::nullopt;
    }
    return std::nullopt;
  }

  /// Infers the role of the variable that statement `index` writes, from how later statements use
  /// it.
  std::optional<Role> roleOfResult(std::size_t index) const {
    const std::int32_t written = statements_[index].destination;
    for (std::size_t later = index + 1; later < std::min(statements_.size(), index + kSearchRange);
         ++later) {
      const Statement& user = statements_[later];
      for (std::size_t place = 0; place < std::min(user.operands.size(), kSearchRange); ++place) {
        if (user.operands[place] != written) continue;
        if (const std::optional<Role> role = roleAt(later, place)) return role;
      }
      if (user.destination == written) break;
    }
    return std::nullopt;
  }

  Line named(std::optional<Role> role, std::uint32_t number) const {
    const Names::Thing* thing = role ? target_.names.numbered(*role, number, formerly_) : nullptr;
    return thing != nullptr ? target_.names.spell(*thing) : Line();
  }

  bool isKnown(std::int32_t place) const {
    return static_cast<std::uint32_t>(place) < program_.variables.size();
  }
  bool isWritable(std::int32_t place) const {
    return !isKnown(place) || !isConstant(program_.variables[place].name);
  }

  std::string variable(std::int32_t place) const {
    if (!isKnown(place)) return text("${}", place);
    const std::string& name = program_.variables[place].name;
    return isPlainName(name) && places_.at(name) == place ? name : text("${}", place);
  }

  const Program& program_;
  const Target& target_;
  bool formerly_;
  Places places_;
  std::vector<std::string> formulas_;
  Places firstFormulas_;
  Places firstHandlers_;
  std::vector<std::string> written_;
  bool hasRawFormula_ = false;
  /// The current handler's statements; `targets_` holds its goto targets.
  std::span<const Statement> statements_;
  std::set<std::int32_t> targets_;
};

}  // namespace

std::string decompile(const Program& program, const Target& target, bool formerly) {
  return Decompiler(program, target, formerly).all();
}

}  // namespace hangar::logic
