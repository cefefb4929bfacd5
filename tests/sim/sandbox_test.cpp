#include "sim/script/sandbox.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "fixture.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::Matches;

TEST_CASE("A script that runs away is stopped, and the others go on") {
  const Buffer bytes = readFile(corpusPath("scripts/runaways.json"));
  for (const Json& runaway : Json::parse(bytes)) {
    CAPTURE(runaway["name"].get<std::string>());
    Playground ground;
    ground.script(put<Spatial>(ground.root, "bad"), runaway["source"]);
    ground.script(ground.root, "after(0.1, function() print('alive') end)");
    ground.tick(12);
    REQUIRE(ground.errors.size() == 1);
    CHECK_THAT(ground.errors[0],
               Matches(text("bad/Script: line {}: .*({}).*", runaway["line"].get<int>(),
                            runaway["cause"].get<std::string>())));
    CHECK(ground.printed == Lines{"alive"});
  }
}

TEST_CASE_METHOD(Playground, "A script has nothing that reaches out of its scene") {
  script(root, R"(
    local names = {}
    for name in pairs(_G) do names[#names + 1] = name end
    table.sort(names)
    print(table.concat(names, " "))
    print(string.dump, getmetatable(node), getmetatable(vec()), (pcall(math.randomseed))))");
  script(root, "\x1bLua");
  tick();
  CHECK(printed ==
        Lines{"_G _VERSION after assert carried coroutine error facing getmetatable input ipairs "
              "math next "
              "node now openScene pairs pcall print property rawequal rawget rawlen rawset raycast "
              "rotation scene "
              "select self setmetatable string table tonumber tostring type utf8 vec xpcall",
              "nil node vector false"});
  CHECK_THAT(errors.at(0), ContainsSubstring("attempt to load a binary chunk"));
}

TEST_CASE_METHOD(Playground, "Ordinary work stays within the budgets, tick after tick") {
  script(root, R"(
    function update()
      local words = {}
      for word in ("the quick brown fox "):rep(200):gmatch("%a+") do words[#words + 1] = word:upper() end
      table.sort(words)
      assert(#table.concat(words, " "):gsub("O", "0") == 3999)
      assert(select(2, xpcall(error, string.upper, "caught")) == "CAUGHT")
      local garbage = ("x"):rep(500000)
      for i = 1, 100 do node:spawn("Group"):remove() end
      ticks = (ticks or 0) + 1
      if ticks == 60 then print("done") end
    end)");
  tick(60);
  CHECK(errors.empty());
  CHECK(printed == Lines{"done"});
}

TEST_CASE_METHOD(Playground, "Scripts that are too much together wait, and that is said once") {
  for (int i = 0; i < 5; ++i)
    script(root, text("function update() for i = 1, 900000 do end print({}) end", i));
  tick(2);
  CHECK(printed == Lines{"0", "1", "2", "0", "1", "2"});
  REQUIRE(errors.size() == 1);
  CHECK_THAT(errors[0], ContainsSubstring("missed a turn"));
}

TEST_CASE("Random numbers, the order of pairs and the names of tables repeat") {
  const auto run = [](std::size_t clutter) {
    const std::vector<std::string> shiftsAddresses(clutter, std::string(40, 'x'));
    Playground ground;
    for (int copy = 0; copy < 2; ++copy) {
      ground.script(ground.root, R"(
        local set, order = {}, {}
        for i = 1, 12 do
          for _, key in ipairs{ {}, "k" .. i, vec(i), function() return i end, coroutine.create(print) } do set[key] = i end
        end
        for _, i in pairs(set) do order[#order + 1] = i end
        print(table.concat(order, " "), set, ("%p"):format(order))
        print(math.random(1 << 40)))");
    }
    ground.tick();
    return ground.printed;
  };
  const Lines first = run(0);
  REQUIRE(first.size() == 4);
  CHECK(first == run(1000));
  CHECK(first[1] != first[3]);
}

TEST_CASE("A syntax error is found with its line, and nothing is run") {
  CHECK_FALSE(lua::findSyntaxError("\xEF\xBB\xBFwhile true do\r\nend"));
  CHECK(lua::findSyntaxError("a = 1\r\n\r\nif a then").value().message() ==
        "line 3: 'end' expected near <eof>");
  CHECK(lua::findSyntaxError("a = " + std::string(60'000, '(')));
  CHECK_FALSE(lua::findSyntaxError(std::string(65'536, ' ')));
  CHECK(lua::findSyntaxError(std::string(65'537, ' ')).value().message() ==
        "a script can have at most 65,536 bytes");
}

TEST_CASE_METHOD(Playground, "800 small scripts all run in the first tick") {
  for (int i = 0; i < 800; ++i) script(root, "function update() print(1) end");
  tick();
  CHECK(printed.size() == 800);
}

TEST_CASE("Real time does not add up from tick to tick") {
  const auto shared = std::make_shared<lua::Allowance>();
  lua::Sandbox sandbox(shared);
  for (int tick = 0; tick < 3; ++tick) {
    shared->refill();
    sandbox.refill();
    shared->time -= lua::Allowance::kHang / 2;  // As on a very slow machine.
    sandbox.run([&](lua_State* state) { sandbox.spend(state, 1000); });
  }
  CHECK_FALSE(sandbox.failure());
}

}  // namespace
}  // namespace hangar
