#include "exchange/png.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/checks.hpp"

namespace hangar {
namespace {

// Put together chunk by chunk with Python's zlib.
constexpr std::string_view kPaletted =
    "89504e470d0a1a0a0000000d4948445200000002000000010103000000ceecedc900000006504c5445ff00000000"
    "ff6ca1fd8e0000000174524e5340363a99f60000000a49444154789c63700000004200412937f4ef000000004945"
    "4e44ae426082";
constexpr std::string_view kDeepGrey =
    "89504e470d0a1a0a0000000d49484452000000010000000110000000006aee47160000000467414d41000186a031"
    "e8965f0000000b49444154789c636868000001830101183522150000000049454e44ae426082";
constexpr std::string_view kInterlaced =
    "89504e470d0a1a0a0000000d4948445200000005000000c801000000017f6526b4000000104944415478da63f8cf"
    "300a47e10881004eaa7599cb3940d30000000049454e44ae426082";
constexpr std::string_view kOverfull =
    "89504e470d0a1a0a0000000d4948445200000001000000010100000000376ef9240000001c4944415478daedc131"
    "01000000c2a0f54f6d0a3fa00000000080b70113880001d698cc910000000049454e44ae426082";
constexpr std::string_view kHuge =
    "89504e470d0a1a0a0000000d494844520000ea600000ea60080600000080d275420000000949444154789c630000"
    "000100015eff7df90000000049454e44ae426082";

Buffer fromHex(std::string_view digits) {
  Buffer bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2) {
    bytes.push_back(static_cast<std::byte>(std::stoi(std::string(digits.substr(at, 2)), {}, 16)));
  }
  return bytes;
}

TEST_CASE("A PNG keeps every pixel, also the colour of a clear one") {
  const Image image{{3, 1}, {1, 2, 3, 0, 9, 8, 7, 0, 250, 128, 5, 77}};
  const Image back = readPng(writePng(image)).value();
  CHECK(back.size == image.size);
  CHECK(back.rgba == image.rgba);
}

TEST_CASE("A PNG of one colour is written in full colour") {
  constexpr std::size_t kColourType = 25;
  Image image = Image::blank({16, 16});
  CHECK(writePng(image).at(kColourType) == std::byte{6});
  std::ranges::fill(image.rgba, 255);
  CHECK(writePng(image).at(kColourType) == std::byte{2});
}

TEST_CASE("PNGs as other programs write them are read") {
  SECTION("a palette of one bit, with transparency") {
    CHECK(readPng(fromHex(kPaletted)).value().rgba ==
          std::vector<std::uint8_t>{255, 0, 0, 64, 0, 0, 255, 255});
  }
  SECTION("sixteen bits of grey, with a gamma that is ignored") {
    CHECK(readPng(fromHex(kDeepGrey)).value().rgba ==
          std::vector<std::uint8_t>{128, 128, 128, 255});
  }
  SECTION("interlaced, and so narrow that half of it is filter bytes") {
    CHECK(readPng(fromHex(kInterlaced)).value().rgba == std::vector<std::uint8_t>(4000, 255));
  }
}

TEST_CASE("A cut PNG, one with more data than pixels and a huge one are refused") {
  const Buffer whole = writePng(Image::blank({8, 8}));
  CHECK_FALSE(readPng(Bytes(whole).first(whole.size() / 2)));
  const Result<Image> overfull = readPng(fromHex(kOverfull));
  REQUIRE_FALSE(overfull);
  CHECK(overfull.error().cause == "the PNG is damaged (its pixels cannot be unpacked)");
  const Result<Image> huge = readPng(fromHex(kHuge));
  REQUIRE_FALSE(huge);
  CHECK(huge.error().fault == Fault::OverLimit);
}

}  // namespace
}  // namespace hangar
