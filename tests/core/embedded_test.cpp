#include "core/embedded.hpp"

#include <filesystem>

#include <catch2/catch_test_macros.hpp>

#include "core/bytes.hpp"
#include "support/corpus.hpp"

namespace hangar {
namespace {

TEST_CASE("Each shader is embedded byte for byte") {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(corpusPath("../../assets/shaders"))) {
    const Buffer expected = readFile(file.path());
    CHECK(embeddedFile("shaders/" + file.path().filename().string()) == charactersOf(expected));
    ++count;
  }
  CHECK(count > 0);
}

TEST_CASE("The fonts are embedded as TrueType, zero bytes and all") {
  for (const char* name : {"fonts/text.ttf", "fonts/bold.ttf", "fonts/icons.ttf"}) {
    CHECK(embeddedFile(name).starts_with(std::string_view("\0\1\0\0", 4)));
    CHECK(embeddedFile(name).contains("glyf"));
  }
  CHECK(embeddedFile("fonts/text.ttf") != embeddedFile("fonts/bold.ttf"));
}

}  // namespace
}  // namespace hangar
