#include "parkan/logic/config.hpp"

#include "fixtures.hpp"

namespace hangar::parkan {
namespace {

constexpr std::string_view kOddConfig =
    "# \xC7\xE0\xE4\xE0\xED\xE8\xE5\r\n"
    "OBJECT\tprimary_objectives\r\n"
    "\tobjective1\t=  \"a = b; #1\"   // first\r\n"
    "  ; none here\r\n"
    "\tobjective1=\"second\"\r\n"
    "end \r\n"
    "object briefing\n filename = briefing.cfg\nEnd";

std::string textOf(const Config& config) { return std::string(charactersOf(must(config.bytes()))); }

TEST_CASE("A .cfg is read leniently, and comes back byte for byte") {
  Config config(bytesOf(kOddConfig));
  CHECK(config.check());
  CHECK(config.block("Primary_Objectives").entries ==
        std::vector<Config::Entry>{{"objective1", "\"a = b; #1\""}, {"objective1", "\"second\""}});
  CHECK(config.block("briefing").valueOf("FILENAME") == "briefing.cfg");
  for (const Config::Block& block : config.blocks()) config.setBlock(block);
  CHECK(textOf(config) == kOddConfig);
}

TEST_CASE("An edit of a .cfg changes only its own value or line") {
  Config config(bytesOf(kOddConfig));
  std::string expected(kOddConfig);
  const auto replace = [&](std::string_view from, std::string_view to) {
    expected.replace(expected.find(from), from.size(), to);
  };
  Config::Block block = config.block("primary_objectives");
  SECTION("a value") {
    block.entries[0].value = Config::quoted("say \"go\"; #2");
    replace("a = b; #1",
            "say 'go', \xB9"
            "2");
  }
  SECTION("one more") {
    block.entries.push_back({"objective3", "\"x\""});
    replace("end ", "  objective3 = \"x\"\r\nend ");
  }
  SECTION("one fewer") {
    block.entries.pop_back();
    replace("\tobjective1=\"second\"\r\n", "");
  }
  SECTION("a new block") {
    block = {"minimap", {{"type", "1"}}};
    expected += "\r\n\r\nobject minimap\r\n  type = 1\r\nend\r\n";
  }
  config.setBlock(block);
  CHECK(textOf(config) == expected);
}

TEST_CASE("What is wrong with a .cfg is named by its line") {
  const auto fault = [](std::string_view file) {
    return Config(bytesOf(file)).check().error().cause;
  };
  CHECK(fault("object a\nobject b\nend").starts_with("line 2 starts a block"));
  CHECK(fault("\nkey = 1").starts_with("line 2 is outside"));
  CHECK(fault("object a\n b = \"c\nend").starts_with("line 2 has a quote"));
  CHECK(fault("object a\n b = 1\n").contains("no end"));
}

}  // namespace
}  // namespace hangar::parkan
