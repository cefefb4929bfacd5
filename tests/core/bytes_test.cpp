#include "core/bytes.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/encoding.hpp"

namespace hangar {
namespace {

using namespace std::string_view_literals;

TEST_CASE("Numbers are written and read little-endian") {
  ByteWriter writer;
  writer.u16(0x0102);
  writer.u8(-2);
  writer.align(4);
  writer.vec3({1, 2, 3});
  const Buffer bytes = writer.finish();
  CHECK(charactersOf(bytes).starts_with("\x02\x01\xFE\0"sv));

  ByteReader reader(bytes);
  CHECK(reader.u16() == 0x0102);
  CHECK(reader.i8() == -2);
  reader.skip(1);
  CHECK(reader.holds(3, 4));
  CHECK(!reader.holds(std::uint64_t{1} << 62, 4));
  CHECK(reader.vec3() == Vec3(1, 2, 3));
  CHECK(!reader.overran());
}

TEST_CASE("Past the end a reader gives zeros and remembers it") {
  ByteReader reader(bytesOf("abc"));
  CHECK(reader.u32() == 0);
  CHECK(reader.u8() == 0);
  CHECK(reader.overran());
}

TEST_CASE("A slice is cut to the bytes that exist") {
  CHECK(charactersOf(slice(bytesOf("abcd"), {1, 2})) == "bc");
  CHECK(charactersOf(slice(bytesOf("abcd"), {3, ~std::uint64_t{0}})) == "d");
  CHECK(slice(bytesOf("abcd"), {std::uint64_t{1} << 32, 2}).empty());
}

TEST_CASE("Every byte survives the way through Windows-1251 and back") {
  Buffer all;
  for (int byte = 0; byte < 256; ++byte) all.push_back(static_cast<std::byte>(byte));
  CHECK(encodeWindows1251(decodeWindows1251(all)) == all);
  CHECK(decodeWindows1251(bytesOf("\xC0\xFF\xA8\xB9")) == "АяЁ№");
  CHECK(!encodeWindows1251("é"));
}

TEST_CASE("The game's text is Windows-1251, unless a byte order mark says otherwise") {
  CHECK(gameText(bytesOf("a\xDF\x1A!")) == "aЯ");
  CHECK(gameText(bytesOf("a\xDF\0\xFF"sv)) == "aЯ");
  CHECK(gameText(bytesOf("Я")) == "РЇ");  // Good UTF-8 is no reason to take it for that.
  CHECK(gameText(bytesOf("\uFEFFaЯ")) == "aЯ");
  CHECK(gameText(bytesOf("\xFF\xFE/\4"sv)) == "Я");
  CHECK(gameText({}).empty());
}

TEST_CASE("Other text is UTF-8, or UTF-16 after a byte order mark") {
  CHECK(unicodeText(bytesOf("aЯ\xDF")) == "aЯ\xDF");
  CHECK(unicodeText(bytesOf("\uFEFFaЯ")) == "aЯ");
  CHECK(unicodeText(bytesOf("\xFF\xFE/\4\x3D\xD8\x80\xDE"sv)) == "Я🚀");
  CHECK(unicodeText(bytesOf("\xFE\xFF\0a\4/"sv)) == "aЯ");
  const Result<std::string> broken = unicodeText(bytesOf("\xFF\xFE\n\0/\4\x3D\xD8!\0"sv));
  REQUIRE(!broken);
  CHECK(broken.error().ref == "line 2, column 2");
}

TEST_CASE("Text can be repaired, and given one kind of line end") {
  CHECK(repairUtf8("\xD0!Я") == "\uFFFD!Я");
  CHECK(withLineFeeds("\r\n\r\r\n\n") == "\n\n\n\n");
}

}  // namespace
}  // namespace hangar
