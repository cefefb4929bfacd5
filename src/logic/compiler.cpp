#include "logic/compiler.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/limits.hpp"
#include "logic/formula.hpp"
#include "logic/functions.hpp"
#include "logic/machine.hpp"
#include "logic/words.hpp"
#include "parkan/fields.hpp"

namespace hangar::logic {
namespace {

using Kind = Statement::Kind;

constexpr int kDeepestIf = 32;
constexpr std::uint32_t kExactInFloat = 1U << 24;

/// Whether this is one of the scratch variables that the game provides for scripts.
bool isSpare(const Variable& variable) {
  const std::string_view stem =
      std::string_view(variable.name).substr(0, variable.name.find_last_not_of("0123456789") + 1);
  return !variable.isFloat && variable.bits == 0 &&
         (stem == "df" || stem == "dT" || stem == "dTemp" || stem == "dTime");
}

class Compiler {
 public:
  Compiler(const Variables& variables, std::optional<std::uint32_t> edition, const Names& names,
           std::span<const std::int32_t> taken)
      : edition_(edition),
        names_(names),
        places_(placesOf(variables)),
        taken_(taken.begin(), taken.end()) {
    program().variables = variables;
    program().script.edition = edition.value_or(program().script.edition);
  }

  std::expected<Compiled, Diagnostic> compile(std::string_view source) {
    if (source.size() > limits::kClanTextBytes) {
      return std::unexpected(Diagnostic{1, tr("a script's text can have at most {} MiB",
                                              limits::kClanTextBytes / limits::kMebibyte)});
    }
    noteMentions(source);
    for (const auto line : std::views::split(source, '\n')) {
      ++line_;
      Words words{std::string_view(line)};
      Result<> read = words.ended() ? Result<>() : readLine(words);
      if (read && !words.ended()) read = words.lacks(tr("the end of the line"));
      if (!read) return std::unexpected(Diagnostic{line_, read.error().cause});
    }
    if (const Result<> done = finish(); !done)
      return std::unexpected(Diagnostic{line_, done.error().cause});
    return std::move(compiled_);
  }

 private:
  struct Jump {
    int line;
    std::size_t handler;
    std::size_t statement;
    std::string target;
  };

  Program& program() { return compiled_.program; }
  std::vector<Handler>& handlers() { return program().script.handlers; }
  std::vector<Statement>& statements() { return handlers().back().statements; }

  void noteMentions(std::string_view source) {
    eachWord(source, [this](Words words) {
      if (const auto found = places_.find(words.next()); found != places_.end())
        taken_.insert(found->second);
      if (words.take("$")) taken_.insert(static_cast<std::int32_t>(words.number().value_or(0)));
    });
  }

  Result<> readLine(Words& words) {
    const std::string_view first = words.next();
    if (!first.empty() && !isPlainName(first)) words.word();
    if (first == "edition") return readEdition(words);
    if (first == "var") return readVariable(words);
    if (first == "local") return readLocal(words);
    if (first == "fml") return readFormulaFile(words);
    if (first == "handler") return readHandler(words);
    if (handlers().empty())
      return fail(Fault::BadRequest,
                  "a statement belongs below a line such as \"handler Mission\"");
    scratchUsed_ = 0;
    Statement statement = HANGAR_TRY(readStatement(first, words));
    statements().push_back(std::move(statement));
    return {};
  }

  Result<Statement> readStatement(std::string_view first, Words& words) {
    if (first == "raw") return readRaw(words);
    if (first == "if") return readIf(words);
    if (first == "goto") return readJump(Kind::Goto, words);
    if (first == "switch") return readJump(Kind::Switch, words);
    if (first == "return") return Statement{.kind = Kind::Return};
    if (first == "label") return readLabel(words);
    if (first == "end") {
      depth_ = std::max(depth_ - 1, 0);
      return Statement{.kind = Kind::End};
    }
    if (!words.at('$') && !isPlainName(first))
      return fail(Fault::BadRequest, "no statement starts like this");
    return atCall(words) ? readCall(words, Statement::kUnused) : readAssignment(words);
  }

  Result<> readEdition(Words& words) {
    const std::uint32_t stated = HANGAR_TRY(words.number());
    if (stated != 59 && stated != 73) return fail(Fault::Unsupported, "the editions are 59 and 73");
    if (!handlers().empty())
      return fail(Fault::BadRequest, "the edition comes before the handlers");
    program().script.edition = edition_.value_or(stated);
    return {};
  }

  Result<std::string> newName(Words& words) {
    if (!isPlainName(words.next())) return words.lacks(tr("a name for the variable"));
    return std::string(words.word());
  }

  Result<> readVariable(Words& words) {
    if (words.next() != "DWORD" && words.next() != "float")
      return words.lacks(tr("DWORD or float"));
    const bool isFloat = words.word() == "float";
    const std::string name = HANGAR_TRY(newName(words));
    Variable variable = HANGAR_TRY(
        parkan::variableOf(name, isFloat, words.take("=") ? std::string(words.remainder()) : "0"));
    Variables& all = program().variables;
    const auto [found, isNew] = places_.emplace(name, static_cast<std::int32_t>(all.size()));
    (isNew ? all.emplace_back() : all[found->second]) = std::move(variable);
    taken_.insert(found->second);
    return {};
  }

  Result<> readLocal(Words& words) {
    const std::string name = HANGAR_TRY(newName(words));
    if (places_.contains(name))
      return fail(Fault::BadRequest, "there is a variable called {} already", name);
    compiled_.locals[name] = places_[name] = takeSpare();
    return {};
  }

  /// Allocates a scratch variable. The game's spares are used first, because a script that declares
  /// variables of its own needs a third file.
  std::int32_t takeSpare() {
    Variables& all = program().variables;
    while (std::cmp_less(nextSpare_, all.size()) &&
           (taken_.contains(nextSpare_) || !isSpare(all[nextSpare_])))
      ++nextSpare_;
    if (std::cmp_equal(nextSpare_, all.size())) {
      all.push_back({text("dSpare{}", all.size())});
      places_.emplace(all.back().name, nextSpare_);
    }
    return nextSpare_++;
  }

  Result<> readFormulaFile(Words& words) {
    if (!handlers().empty()) return fail(Fault::BadRequest, "fml comes before the handlers");
    const std::string line = HANGAR_TRY(words.quoted());
    const Buffer bytes = HANGAR_TRY(parkan::encodeText(line));
    keepsFile_ = true;
    program().formulas.insert(program().formulas.end(), bytes.begin(), bytes.end());
    return {};
  }

  Result<> readHandler(Words& words) {
    if (handlers().empty() && keepsFile_) {
      formulas_ = HANGAR_TRY(parkan::readFormulas(program().formulas));
      for (std::int32_t index = 0; const std::string& each : formulas_)
        firstFormulas_.emplace(each, index++);
    }
    std::string name = HANGAR_TRY(words.name());
    HANGAR_TRY(parkan::encodeText(name));
    handlerPlaces_.emplace(name, handlers().size());
    handlers().push_back({std::move(name)});
    depth_ = 0;
    return {};
  }

  static Result<Statement> readRaw(Words& words) {
    std::vector<std::int32_t> fields;
    while (!words.ended() || fields.size() < 6)
      fields.push_back(static_cast<std::int32_t>(HANGAR_TRY(words.number())));
    return Statement{fields[0],    fields[1],
                     fields[2],    static_cast<Kind>(fields[3]),
                     fields[4],    {fields.begin() + 5, fields.end() - 1},
                     fields.back()};
  }

  Result<Statement> readIf(Words& words) {
    if (++depth_ > kDeepestIf)
      return fail(Fault::OverLimit, "the game nests at most {} ifs", kDeepestIf);
    const std::int32_t left = HANGAR_TRY(readOperand(words));
    for (const std::int32_t relation : {3, 4, 1, 5, 0, 2}) {  // "<=" before "<".
      if (!words.take(kRelations[relation])) continue;
      return Statement{.kind = Kind::If,
                       .relation = relation,
                       .operands = {left, HANGAR_TRY(readOperand(words))}};
    }
    return words.lacks(tr("one of < <= == != >= >"));
  }

  Result<Statement> readLabel(Words& words) {
    if (!words.ended()) {
      const std::string name = HANGAR_TRY(words.name());
      if (!labels_.emplace(std::pair(handlers().size() - 1, name), statements().size()).second) {
        return fail(Fault::BadRequest, "this handler has a label {} already", name);
      }
    }
    return Statement{.kind = Kind::Label};
  }

  Result<Statement> readJump(Kind kind, Words& words) {
    jumps_.push_back({line_, handlers().size() - 1, statements().size(), HANGAR_TRY(words.name())});
    return Statement{.kind = kind};
  }

  bool atCall(Words words) const {
    const std::string_view name = words.word();
    return words.at('(') && name.size() > 1;
  }

  Result<Statement> readCall(Words& words, std::int32_t destination) {
    const std::string_view name = words.word();
    const std::optional<std::int32_t> function = functionCalled(name);
    if (!function) return fail(Fault::Missing, "there is no function called {}", name);
    if (std::cmp_greater_equal(*function, program().script.edition)) {
      return fail(Fault::Unsupported, "edition {} of the game has no {} (function {})",
                  program().script.edition, name, *function);
    }
    Statement call{.function = *function, .destination = destination};
    words.take("(");
    while (!words.take(")")) {
      if (!call.operands.empty() && !words.take(",")) return words.lacks(tr("a comma or \")\""));
      call.operands.push_back(HANGAR_TRY(readOperand(words)));
    }
    if (call.operands.size() < leastOperandsOf(*function)) {
      return fail(Fault::BadRequest, "{} takes ({})", name, signatureOf(*function)->operands);
    }
    return call;
  }

  Result<Statement> readAssignment(Words& words) {
    const std::int32_t destination = HANGAR_TRY(readPlace(words));
    if (static_cast<std::uint32_t>(destination) < program().variables.size() &&
        isConstant(program().variables[destination].name)) {
      return fail(Fault::BadRequest, "{} is a constant", program().variables[destination].name);
    }
    if (words.take(":=")) return storeOf(destination, HANGAR_TRY(readNumber(words)));
    HANGAR_TRY(words.expect("="));
    if (atCall(words)) return readCall(words, destination);
    if (words.next() == "copy" && words.take("copy")) {
      return Statement{.destination = destination, .source = HANGAR_TRY(readPlace(words))};
    }
    const std::string expression = HANGAR_TRY(readExpression(words));
    HANGAR_TRY(Formula::parse(expression, places_));
    return Statement{.destination = destination, .formula = formulaFor(withoutLocals(expression))};
  }

  Result<std::string> readExpression(Words& words) {
    if (words.at('"')) return words.quoted();
    if (!roleCalled(words.next())) return std::string(words.remainder());
    const std::uint32_t number = HANGAR_TRY(readNumber(words));
    if (number > kExactInFloat)
      return fail(Fault::BadRequest, "a formula would round a building's id: use := for it");
    return std::to_string(number);
  }

  /// Replaces each local in `expression` with the name of its variable, the only name the game
  /// knows.
  std::string withoutLocals(std::string_view expression) {
    std::string plain;
    const char* copied = expression.data();
    eachWord(expression, [&](const Words& words) {
      const auto local = compiled_.locals.find(words.next());
      if (local == compiled_.locals.end()) return;
      plain.append(copied, words.rest().data()) += program().variables[local->second].name;
      copied = words.rest().data() + local->first.size();
    });
    return plain.append(copied, expression.data() + expression.size());
  }

  /// Returns the formula's index. As in the game's files, each use adds a line, but all uses refer
  /// to the first.
  std::int32_t formulaFor(const std::string& expression) {
    const auto [first, isNew] =
        firstFormulas_.emplace(expression, static_cast<std::int32_t>(formulas_.size()));
    if (isNew || !keepsFile_) formulas_.push_back(expression);
    addsFormulas_ = addsFormulas_ || isNew;
    return first->second;
  }

  static Statement storeOf(std::int32_t destination, std::uint32_t bits) {
    return {
        .destination = destination, .source = static_cast<std::int32_t>(bits), .kind = Kind::Store};
  }

  Result<std::int32_t> readPlace(Words& words) {
    if (words.take("$")) return static_cast<std::int32_t>(HANGAR_TRY(words.number()));
    if (!isPlainName(words.next())) return words.lacks(tr("a variable"));
    const auto found = places_.find(words.next());
    if (found == places_.end())
      return fail(Fault::Missing, "there is no variable called {}", words.next());
    words.word();
    return found->second;
  }

  /// Reads a number, written either in digits or as the role and name of something in the mission.
  Result<std::uint32_t> readNumber(Words& words) {
    const std::optional<Role> role = roleCalled(words.next());
    if (!role) return words.number();
    words.word();
    const std::string name = HANGAR_TRY(words.quoted());
    const Names::Thing& thing = *HANGAR_TRY(names_.find(*role, name));
    if (!thing.number)
      compiled_.warnings.push_back({line_, tr("{} was deleted", names_.spell(thing))});
    return thing.number.value_or(thing.former.value_or(0));
  }

  /// The game's operands must be variables, so a literal is stored in a spare one just before its
  /// use.
  Result<std::int32_t> readOperand(Words& words) {
    if (words.at('$') || isPlainName(words.next())) return readPlace(words);
    if (words.next().empty() && !words.at('-')) return words.lacks(tr("a variable or a number"));
    const std::uint32_t number = HANGAR_TRY(readNumber(words));
    if (const auto digit = places_.find(text("d{}", number)); number <= 9 && digit != places_.end())
      return digit->second;
    if (scratchUsed_ == scratch_.size()) scratch_.push_back(takeSpare());
    statements().push_back(storeOf(scratch_[scratchUsed_], number));
    return scratch_[scratchUsed_++];
  }

  Result<std::size_t> targetOf(const Jump& jump, Kind kind) {
    if (kind == Kind::Switch) {
      const auto found = handlerPlaces_.find(jump.target);
      if (found != handlerPlaces_.end()) return found->second;
      return fail(Fault::Missing, "there is no handler called {}", jump.target);
    }
    if (const auto found = labels_.find({jump.handler, jump.target}); found != labels_.end())
      return found->second;
    const Result<std::uint32_t> place = Words(jump.target).number();
    if (place && *place < handlers()[jump.handler].statements.size()) return *place;
    return fail(Fault::Missing, "this handler has no label {}", jump.target);
  }

  Result<> finish() {
    for (const Jump& jump : jumps_) {
      line_ = jump.line;
      Statement& statement = handlers()[jump.handler].statements[jump.statement];
      statement.operands = {static_cast<std::int32_t>(HANGAR_TRY(targetOf(jump, statement.kind)))};
    }
    if (!keepsFile_ || addsFormulas_)
      program().formulas = HANGAR_TRY(parkan::writeFormulas(formulas_));
    return {};
  }

  std::optional<std::uint32_t> edition_;
  const Names& names_;
  Compiled compiled_;
  Places places_;
  std::set<std::int32_t> taken_;
  std::int32_t nextSpare_ = 0;
  std::vector<std::int32_t> scratch_;
  std::size_t scratchUsed_ = 0;  ///< How many of `scratch_` the current line uses.
  std::vector<std::string> formulas_;
  Places firstFormulas_;
  bool keepsFile_ = false;
  bool addsFormulas_ = false;
  std::map<std::string, std::size_t> handlerPlaces_;
  std::map<std::pair<std::size_t, std::string>, std::size_t> labels_;
  std::vector<Jump> jumps_;
  int line_ = 0;
  int depth_ = 0;
};

void prepend(std::vector<Statement> front, Handler& handler, std::int32_t firstFormula) {
  for (Statement& statement : front) {
    if (statement.formula != Statement::kUnused) statement.formula += firstFormula;
  }
  for (Statement& statement : handler.statements) {
    if (statement.kind != Kind::Goto || statement.operands.empty()) continue;
    statement.operands[0] =
        static_cast<std::int32_t>(static_cast<std::uint32_t>(statement.operands[0]) + front.size());
  }
  handler.statements.insert(handler.statements.begin(), front.begin(), front.end());
}

}  // namespace

std::expected<Compiled, Diagnostic> compile(std::string_view source, const Target& target) {
  return Compiler(target.variables, target.edition, target.names, {}).compile(source);
}

std::expected<Compiled, Diagnostic> compileInto(const Program& base, std::string_view source,
                                                const Names& names) {
  Compiled both = HANGAR_TRY(
      Compiler(base.variables, base.script.edition, names, variablesUsedBy(base)).compile(source));
  auto formulas = parkan::readFormulas(base.formulas).value_or(std::vector<std::string>());
  const auto firstFormula = static_cast<std::int32_t>(formulas.size());
  std::ranges::move(*parkan::readFormulas(both.program.formulas), std::back_inserter(formulas));
  Result<Buffer> file = parkan::writeFormulas(formulas);
  if (!file) return std::unexpected(Diagnostic{1, file.error().cause});
  both.program.formulas = *std::move(file);

  std::vector<Handler>& handlers = both.program.script.handlers;
  for (Handler& added : std::exchange(handlers, base.script.handlers)) {
    auto found = std::ranges::find(handlers, added.name, &Handler::name);
    if (found == handlers.end()) found = handlers.insert(found, {added.name});
    prepend(std::move(added.statements), *found, firstFormula);
  }
  return both;
}

}  // namespace hangar::logic
