#include "core/bytes.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/encoding.hpp"

namespace hangar {
namespace {

using namespace std::string_view_literals;

std::string decoded(std::string_view saved) { return decodeText(bytesOf(saved)); }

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

TEST_CASE("Text reads the same however it was saved") {
  CHECK(decoded("aЯ\nb") == "aЯ\nb");
  CHECK(decoded("\xEF\xBB\xBF"
                "aЯ\r\nb") == "aЯ\nb");
  CHECK(decoded("a\xDF\rb\x1A") == "aЯ\nb");
  CHECK(decoded("aЯ\nb\0\xFF"sv) == "aЯ\nb");
  CHECK(decoded("\xFF\xFE"
                "a\0/\4\r\0\n\0b\0"sv) == "aЯ\nb");
  CHECK(decoded("\xFE\xFF\0a\4/\0\n\0b"sv) == "aЯ\nb");
  CHECK(decoded("a\0/\4\n\0b\0"sv) == "aЯ\nb");
  CHECK(decoded("\0a\4/\0\n\0b"sv) == "aЯ\nb");
  CHECK(decoded("\r\n\r\r\n\n") == "\n\n\n\n");
  CHECK(decoded("").empty());
}

TEST_CASE("Damaged text still becomes valid UTF-8") {
  CHECK(decoded("\xFF\xFE\x3D\xD8\x80\xDE\x3D\xD8!\0"sv) == "🚀\uFFFD!");
  CHECK(decoded("\xEF\xBB\xBF\xD0!\xED\xA0\x80") == "\uFFFD!\uFFFD");
}

}  // namespace
}  // namespace hangar
