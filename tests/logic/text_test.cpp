#include <random>

#include <catch2/matchers/catch_matchers_string.hpp>

#include "logic/functions.hpp"
#include "logic/machine.hpp"
#include "logic_fixture.hpp"

namespace hangar::logic {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using Kind = Statement::Kind;

std::pair<std::size_t, std::uint32_t> sizeAndCrc(Bytes bytes) {
  std::uint32_t crc = 0xFFFFFFFF;
  for (const std::byte each : bytes) {
    crc ^= std::to_integer<std::uint32_t>(each);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
  }
  return {bytes.size(), ~crc};
}

bool is(Bytes bytes, std::size_t size, std::uint32_t crc) {
  return sizeAndCrc(bytes) == std::pair(size, crc);
}
Buffer fileOf(const Compiled& result) { return parkan::writeScript(result.program.script).value(); }

std::uint32_t valueOf(const Machine& machine, std::string_view name) {
  return machine.variables()[placesOf(machine.variables()).find(name)->second].bits;
}

const Machine::Game kNoGame = [](std::int32_t, std::span<Variable* const>) { return 0U; };

Target withThings() {
  Target target = standard();
  target.names.add({Role::Object, "Tower", 11, 0x80000003, 0x80000003});
  target.names.add({Role::Object, "Scout", 12, 14, 14});
  target.names.add({Role::Object, "Twin", 13, 5, 5});
  target.names.add({Role::Object, "Twin", 14, 6, 6});
  target.names.add({Role::Object, "Wreck", 15, {}, 7});
  target.names.add({Role::Region, "The \"ridge\"", 16, 0, 0});
  target.names.add({Role::Clan, "Foe", 17, 2, 1});
  target.names.add({Role::Objective, "Win", 18, 1, 0});
  return target;
}

TEST_CASE("Vector A: the empty script is the game's default.scr, in both editions") {
  CHECK(is(fileOf(compiled(emptyScript())), 286, 0x58A6C690));
  CHECK(compiled(emptyScript()).program.formulas.size() == 28);
  CHECK(is(fileOf(compiled("edition 59\n" + std::string(emptyScript()), standard(59))), 286,
           0x0B014755));
}

TEST_CASE("Vector B: a destroyed building completes an objective") {
  const auto both = compileInto(compiled(emptyScript()).program, R"(handler Mission
    dT := 0x80000003
    dT = fn52(dT)
    if dT > d9
      if df0 == d0
        df0 = 1
        fn30(OBJECTIVE_COMPLETE, d0)
      end
    end)",
                                {});
  REQUIRE(both);
  CHECK(is(fileOf(*both), 538, 0x38703B5A));
  CHECK(is(both->program.formulas, 47, 0x39BFF557));
}

TEST_CASE("Vector C: a store runs in a false block, and a jump leaves its blocks") {
  const Compiled result = compiled(
      "handler Init\nif d1 == d0\ndT := 7\ndT1 = 7\nend\nif d0 < ERROR\ngoto 8\nend\n"
      "dTemp = 1\nlabel\ndTemp = dTemp + 2.9 - fDifficulty");
  CHECK(is(fileOf(result), 325, 0xFBC6B4C3));
  Machine machine(result.program);
  REQUIRE(machine.run("Init", kNoGame));
  CHECK(std::array{valueOf(machine, "dT"), valueOf(machine, "dT1"), valueOf(machine, "dTemp")} ==
        std::array{7U, 0U, 2U});
}

TEST_CASE("The machine copies types, switches for good, and stops a loop or nonsense") {
  Machine machine(compiled(R"(handler A
      dT = copy fTime
      dT1 = dT * 10 - (2 + 1) / 0
      switch B
      dT2 = 1
    handler B
      dT3 = 0 - 1
      if dT3 > d9
        return
      end
      dT2 = 2
    handler Loop
      label again
      goto again
    handler Wild
      $5000 = 1)")
                      .program);
  REQUIRE(machine.run("A", kNoGame));
  CHECK(std::array{valueOf(machine, "dT1"), valueOf(machine, "dT2"), valueOf(machine, "dT3")} ==
        std::array{5U, 0U, 0xFFFFFFFFU});
  CHECK_THAT(machine.run("Loop", kNoGame).error().cause, ContainsSubstring("100,000 steps"));
  CHECK(machine.run("Wild", kNoGame).error().cause ==
        "Wild, statement 0: there is no variable 5000");
}

TEST_CASE("Mistakes are named at their line") {
  for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"dT = nothing + 1", "no variable called nothing"},
           {"explode(d1)", "no function called explode"},
           {"TRUE = 0", "TRUE is a constant"},
           {"d3 := 4", "d3 is a constant"},
           {"inRegion(d0)", "inRegion takes (region,object)"},
           {"signal(d0, d1", "at the end of the line"},
           {"if dT = 1", "one of <"},
           {"goto nowhere", "no label nowhere"},
           {"switch Nowhere", "no handler called Nowhere"},
           {"exists(object \"Gone\")", "has no object \"Gone\""},
           {"exists(object \"Twin\")", "write object \"Twin #13\" or object \"Twin #14\""},
           {"exists(object \"Tower)", "quote is not closed"},
           {"dT = object \"Tower\"", "use :="},
           {"dT := 4294967296", "32 bits"},
           {"dT = (1", "expected \")\""},
           {"end end", "the end of the line"}}) {
    CHECK_THAT(
        mistakeIn(text("handler Init # A comment.\r\n\r\n  {}\r\n  return", line), withThings()),
        StartsWith("line 3: ") && ContainsSubstring(cause));
  }
  CHECK(mistakeIn("edition 59\nhandler Init\ndT = random(d5)") ==
        "line 3: edition 59 of the game has no random (function 70)");
  std::string deep = "handler Init\n";
  for (int depth = 0; depth < 33; ++depth) deep += "if d0 == d0\n";
  CHECK_THAT(mistakeIn(deep), StartsWith("line 34: the game nests"));
  CHECK_THAT(mistakeIn("handler Init\ndT = " + std::string(100'000, '(')),
             ContainsSubstring("nests at most"));
}

TEST_CASE("Numbers are shown as the things that they were, and compile to what those are now") {
  const Program file = compiled(R"(handler Mission
    dT := 0x80000003
    dT1 = fn52(dT)
    if dT1 == d1
      dT = 14
      dT1 = fn32(d0, dT)
      fn39(d6)
      fn39(d7)
      fn30(OBJECTIVE_COMPLETE, d0)
      fn30(MESSAGE_INFO, d0)
    end)")
                           .program;
  const std::string source = decompile(file, withThings(), true);
  CHECK(source == R"(edition 73

handler Mission
  dT := object "Tower"
  dT1 = ownerOf(dT)
  if dT1 == clan "Foe"
    dT = object "Scout"
    dT1 = inRegion(region "The \"ridge\"", dT)
    exists(object "Twin #14")
    exists(object "Wreck")
    signal(OBJECTIVE_COMPLETE, objective "Win")
    signal(MESSAGE_INFO, d0)
  end
)");
  const Compiled now = compiled(source, withThings());
  CHECK_THAT(decompile(now.program, standard()),
             ContainsSubstring("if dT1 == d2") && ContainsSubstring("(OBJECTIVE_COMPLETE, d1)") &&
                 ContainsSubstring("exists(d7)"));
  REQUIRE(now.warnings.size() == 1);
  CHECK(now.warnings[0].message() == "line 10: object \"Wreck\" was deleted");
  CHECK(renamedIn("f(clan \"A\" , object \"A\") # clan \"A\"", Role::Clan, "A", "B\"") ==
        "f(clan \"B\\\"\" , object \"A\") # clan \"A\"");
}

TEST_CASE("What is added to a script leaves its variables, formulas and jumps alone") {
  const Program base =
      compiled("handler Mission\ngoto on\ndTemp = 9\nlabel on\ndTemp = dTemp + 2").program;
  std::string added;
  for (int index = 0; index < 50; ++index) added += text("local a{}\n", index);
  const auto both =
      compileInto(base, added + "handler Mission\na0 = a0 + 5\na49 = a0\nexists(1000)", {});
  REQUIRE(both);
  CHECK(std::ranges::equal(std::span(both->program.variables).first(base.variables.size()),
                           base.variables));
  CHECK(std::cmp_greater_equal(both->locals.at("a49"), base.variables.size()));
  Machine machine(both->program);
  for (int run = 0; run < 2; ++run) REQUIRE(machine.run("Mission", kNoGame));
  CHECK(valueOf(machine, "dTemp") == 4);
  CHECK(machine.variables()[both->locals.at("a49")].bits == 10);
  CHECK(parkan::readVariables(parkan::writeVariables(both->program.variables).value()) ==
        both->program.variables);
}

/// Mostly as the game's compiler writes, and with `wild` also as nothing does.
Program randomProgram(std::mt19937& random, bool wild) {
  const auto below = [&](std::size_t count) { return static_cast<std::int32_t>(random() % count); };
  const std::array<std::string, 9> expressions{
      "1", "14", "0.0", "dT + 2*(f1 - 3)", "dTemp", "-dT", " 5 ", "what?", "A(dT)"};
  Program program{.variables = standardVariables(73)};
  std::vector<std::string> formulas;
  const std::int32_t handlers = 1 + below(5);
  for (std::int32_t place = 0; place < handlers; ++place) {
    Handler& handler = program.script.handlers.emplace_back(
        wild ? std::array{"if", "Два \"слова\"", "", "A\n#"}[below(4)] : text("H{}", place));
    for (std::int32_t left = below(40), count = left; left > 0; --left) {
      const std::int32_t written = 171 + below(27);
      const auto read = [&] { return below(2) == 0 ? 10 + below(10) : below(231); };
      Statement each{.kind = static_cast<Kind>(below(8) - 1)};
      if (each.kind == Kind::If)
        each = {.kind = Kind::If, .relation = below(6), .operands = {read(), read()}};
      if (each.kind == Kind::Goto) each.operands = {below(count)};
      if (each.kind == Kind::Switch) each.operands = {below(handlers)};
      if (each.kind == Kind::Store)
        each = {.destination = written,
                .source = below(2) == 0 ? below(20) : INT32_MIN + below(6),
                .kind = Kind::Store};
      if (each.kind == Kind::Do && below(2) == 0) {
        each = {.function = below(73), .destination = below(2) == 0 ? written : -1};
        for (std::size_t more = leastOperandsOf(each.function) + below(3); more > 0; --more)
          each.operands.push_back(read());
      } else if (each.kind == Kind::Do && below(4) == 0) {
        each = {.destination = written, .source = read()};
      } else if (each.kind == Kind::Do) {
        const std::string& chosen = expressions[below(wild ? 9 : 7)];
        formulas.push_back(chosen);
        each = {.destination = written,
                .formula = static_cast<std::int32_t>(std::ranges::find(formulas, chosen) -
                                                     formulas.begin())};
      }
      if (wild && below(6) == 0)
        *std::array{&each.function, &each.destination, &each.source, &each.relation,
                    &each.formula}[below(5)] = below(300) - 20;
      if (wild && below(12) == 0) each.operands.assign(below(3), below(400) - 50);
      handler.statements.push_back(each);
    }
  }
  program.formulas = parkan::writeFormulas(formulas).value();
  if (wild && below(3) == 0) std::erase(program.formulas, std::byte{'\r'});
  return program;
}

TEST_CASE("Seeded random scripts survive the trip through text, byte for byte") {
  Target target = withThings();
  for (unsigned seed = 0; seed < 400; ++seed) {
    std::mt19937 random(seed);
    const bool wild = seed % 2 == 1;
    const Program program = randomProgram(random, wild);
    const std::string source = decompile(program, target);
    INFO("seed " << seed << "\n" << source);
    const Compiled back = compiled(source, target);
    REQUIRE(fileOf(back) == parkan::writeScript(program.script).value());
    REQUIRE(parkan::readScript(fileOf(back)) == program.script);
    REQUIRE(back.program.formulas == program.formulas);
    REQUIRE(back.program.variables == program.variables);
    if (!wild) REQUIRE((!source.contains(" raw ") && !source.contains("\nfml ")));
    if (seed < 60)
      std::ignore = Machine(program).run(program.script.handlers.front().name, kNoGame);
  }
}

}  // namespace
}  // namespace hangar::logic
