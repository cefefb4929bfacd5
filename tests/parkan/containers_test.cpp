#include <algorithm>

#include <catch2/generators/catch_generators.hpp>

#include "fixtures.hpp"
#include "parkan/archive/nres.hpp"
#include "parkan/archive/packing.hpp"
#include "parkan/archive/rsli.hpp"
#include "parkan/signature.hpp"

namespace hangar::parkan {
namespace {

Buffer threeEntries() {
  return must(writeNres(std::vector<NresItem>{{tag("TEST"), "Bb", {}, bytesOf("abc")},
                                              {tag("TEST"), "c"},
                                              {tag("TEST"), "b_", {}, bytesOf("123456789")}}));
}

Buffer lzssVector() { return hex("27 50 61 72 EE F2 00 00 21"); }
Buffer lzhufVector() { return hex("F6 FB BD F1 E0 28 C8 79 AD"); }
Buffer deflateVector() { return hex("0B 49 AD C8 0D 81 62 00"); }

Buffer rsliHead() {
  return hex(
      "4E 4C 00 01 01 00 01 00 00 00 00 00 00 00 BA AB 0C 00 00 00 EF BE 00 00 00 00 00 00 00 00 "
      "00 00 "
      "21 D1 4A 0A 95 71 EA 3A 39 6D B8 F9 4F 8F 99 E8 15 BD CC 0F 56 CC 68 C0 08 BC D2 23 2F 5A "
      "E5 07");
}

TEST_CASE("Formats are told by their first four bytes") {
  CHECK(signatureOf(installed("bases.rlb")) == Signature::Nres);
  CHECK(signatureOf(installed("gamefont.rlb")) == Signature::Rsli);
  CHECK(signatureOf(bytesOf("Texm")) == Signature::Texture);
  CHECK(signatureOf(bytesOf("Tfnt....")) == Signature::Font);
  CHECK(signatureOf(bytesOf("NRe")) == Signature::None);
  CHECK(signatureOf({}) == Signature::None);
}

TEST_CASE("NRes is written in canonical form, with names ranked in lower case") {
  const Buffer file = threeEntries();
  CHECK(file.size() == 232);
  CHECK(crc32(file) == "56E534B9");
  CHECK(std::ranges::equal(
      slice(file, {0, 40}),
      hex("4E 52 65 73 00 01 00 00 03 00 00 00 E8 00 00 00 61 62 63 00 00 00 00 00 "
          "31 32 33 34 35 36 37 38 39 00 00 00 00 00 00 00")));
  const Buffer empty = hex("4E 52 65 73 00 01 00 00 00 00 00 00 10 00 00 00");
  CHECK(must(writeNres({})) == empty);
  CHECK(must(readNres(empty)).entries.empty());
}

TEST_CASE("An NRes directory is read without the payloads") {
  const Buffer file = threeEntries();
  const NresHeader header = must(readNresHeader(slice(file, {0, 16}), file.size()));
  CHECK(header.directory == ByteRange{40, 192});
  const auto entries = must(readNresDirectory(header, slice(file, header.directory)));
  REQUIRE(entries.size() == 3);
  CHECK(entries[1].name == "c");
  CHECK(must(entries[1].payload) == ByteRange{24, 0});
  CHECK(must(entries[2].payload) == ByteRange{24, 9});
  CHECK(acceptedCuts(slice(file, header.directory),
                     [&](Bytes cut) { return readNresDirectory(header, cut).has_value(); }) == 0);
}

TEST_CASE("A damaged NRes archive says what is wrong") {
  const Buffer file = threeEntries();
  CHECK(acceptedCuts(file, [](Bytes cut) { return readNres(cut).has_value(); }) == 0);
  CHECK(readNres(slice(file, {0, 100})).error().cause ==
        "it is cut off after 100 of its 232 bytes");
  CHECK(faultOf(readNres(file + hex("00"))) == Fault::Damaged);
  CHECK(faultOf(readNres(patched(file, 4, hex("00 02")))) == Fault::Unsupported);
  CHECK(faultOf(readNres(patched(file, 8, hex("FF FF FF FF")))) == Fault::Damaged);
  CHECK(faultOf(readNresHeader(file, std::uint64_t{3} << 30)) == Fault::OverLimit);

  SECTION("and a misplaced payload costs that entry alone") {
    const Buffer misplaced = patched(file, 40 + 56, hex("FE FF FF FF"));
    CHECK(faultOf(entryOf(misplaced, "bB")) == Fault::Damaged);
    CHECK(must(entryOf(misplaced, "B_")).bytes == bufferOf("123456789"));
    CHECK(!must(readNres(misplaced)).items());
  }
}

TEST_CASE("NRes names are Windows-1251 in the file and UTF-8 outside it") {
  const auto write = [](const std::string& name) {
    return writeNres(std::vector<NresItem>{{0, name}});
  };
  const Buffer file = must(write("Ёж.msh"));
  CHECK(std::ranges::equal(slice(file, {36, 3}), hex("A8 E6 2E")));
  CHECK(must(readNres(file)).entries.at(0).name == "Ёж.msh");
  CHECK(write(std::string(35, 'a')));
  CHECK(faultOf(write(std::string(36, 'a'))) == Fault::BadRequest);
  CHECK(faultOf(write("格納庫")) == Fault::BadRequest);
}

TEST_CASE("Rewriting an NRes archive keeps the bytes that nothing points to") {
  // The first payload shrinks out of its place, which leaves "abc" behind as a gap.
  Buffer file = patched(threeEntries(), 40 + 12, hex("00"));
  file = patched(file, 40 + 20 + 3, bufferOf("tail"));
  file = patched(file, 40 + 60, hex("07"));
  const NresArchive archive = must(readNres(file));
  std::vector<NresItem> items = must(archive.items());
  CHECK(must(rewriteNres(archive, items)) == file);

  items[2].payload = bytesOf("changed");
  items.push_back({tag("TEST"), "new", {1, 2, 3}, bytesOf("x")});
  const Buffer edited = must(rewriteNres(archive, items));
  CHECK(charactersOf(edited).contains("abc"));
  CHECK(charactersOf(edited).contains("tail"));
  CHECK(must(entryOf(edited, "b_")).bytes == bufferOf("changed"));
  CHECK(must(entryOf(edited, "new")).attributes == Attributes{1, 2, 3});
  for (const NresEntry& entry : must(readNres(edited)).entries)
    CHECK(entry.payload->offset % 8 == 0);

  const Buffer compact = must(writeNres(items));
  CHECK(!charactersOf(compact).contains("abc"));
  CHECK(!charactersOf(compact).contains("tail"));
}

TEST_CASE("The RsLi cipher gives the known keystreams") {
  CHECK(applyCipher(Buffer(8), 0xBEEF) == hex("60 FF 1E 52 C1 71 EA 3A"));
  CHECK(applyCipher(Buffer(8), 0x0003) == hex("06 0A 1D 23 69 AC CB 14"));
  CHECK(applyCipher(Buffer(8), 0) == Buffer(8));
}

TEST_CASE("Each packing gives its known bytes") {
  CHECK(must(unpackLzss(lzssVector(), 12)) == bufferOf("ParParPa   !"));
  const RsliEntry enciphered{.packing = Packing::EncipheredLzss, .key = 3, .size = 12};
  CHECK(must(unpackRsli(enciphered, hex("21 5A 7C 51 87 5E CB 14 5C"))) ==
        bufferOf("ParParPa   !"));
  CHECK(must(unpackLzhuf(lzhufVector(), 13)) == bufferOf("abcabcabc   !"));
  CHECK(must(unpackDeflate(deflateVector(), 12)) == bufferOf("TexmTexmTexm"));
}

TEST_CASE("LZHUF rebuilds its tree when the root grows heavy") {
  Buffer packed;
  for (std::uint64_t i = 0; i < 80'000; ++i)
    packed.push_back(static_cast<std::byte>((i * i + 7 * i) % 251));
  CHECK(crc32(must(unpackLzhuf(packed, 400'000))) == "1ED47346");
}

TEST_CASE("Unpacking stops at the wanted size, even inside a copy") {
  CHECK(must(unpackLzss(lzssVector(), 5)) == bufferOf("ParPa"));
  CHECK(must(unpackLzhuf(lzhufVector(), 5)) == bufferOf("abcab"));
  CHECK(must(unpackDeflate(deflateVector(), 5)) == bufferOf("TexmT"));
  CHECK(must(unpackDeflate(deflateVector() + hex("01 02"), 12)) == bufferOf("TexmTexmTexm"));
}

TEST_CASE("Packed data that cannot reach its size is refused") {
  CHECK(acceptedCuts(lzssVector(), [](Bytes cut) { return unpackLzss(cut, 12).has_value(); }) == 0);
  CHECK(acceptedCuts(deflateVector(),
                     [](Bytes cut) { return unpackDeflate(cut, 12).has_value(); }) == 0);
  // The format lets the last symbol run out of bits, and here that symbol takes the last byte.
  CHECK(acceptedCuts(lzhufVector(), [](Bytes cut) { return unpackLzhuf(cut, 13).has_value(); }) ==
        1);

  const Packing packing =
      GENERATE(Packing::Stored, Packing::Lzss, Packing::Lzhuf, Packing::Deflate);
  CHECK(faultOf(unpackRsli({.packing = packing, .size = 200'000'000}, lzssVector())) ==
        Fault::CutOff);
  CHECK(faultOf(unpackRsli({.packing = packing, .size = 300'000'000}, lzssVector())) ==
        Fault::OverLimit);
}

TEST_CASE("An RsLi table is read without the payloads") {
  const Buffer file = rsliHead() + lzssVector();
  const RsliHeader header = must(readRsliHeader(slice(file, {0, kHeadBytes}), 73));
  const auto entries = must(readRsliTable(header, slice(file, header.table), {}));
  REQUIRE(entries.size() == 1);
  CHECK(entries[0].name == "A.TXT");
  CHECK(entries[0].packing == Packing::Lzss);
  CHECK(must(entries[0].payload) == ByteRange{64, 9});
  CHECK(must(entryOf(file, "A.TXT")).bytes == bufferOf("ParParPa   !"));
  CHECK(acceptedCuts(file, [](Bytes cut) { return entryOf(cut, "A.TXT").has_value(); }) == 0);
}

TEST_CASE("An AO trailer moves the payloads only if they then fit") {
  const Buffer moved = rsliHead() + Buffer(3) + lzssVector() + hex("41 4F 03 00 00 00");
  CHECK(must(entryOf(moved, "A.TXT")).bytes == bufferOf("ParParPa   !"));
  const Buffer byChance = rsliHead() + lzssVector() + hex("41 4F 07 00 00 00");
  CHECK(must(entryOf(byChance, "A.TXT")).bytes == bufferOf("ParParPa   !"));
}

}  // namespace
}  // namespace hangar::parkan
