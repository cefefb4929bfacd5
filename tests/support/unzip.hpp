#pragma once

#include <map>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <libdeflate.h>

#include "core/bytes.hpp"

namespace hangar {

/// The deflated members of a zip with no comment, found through its directory.
inline std::map<std::string, Buffer> unzip(Bytes zip) {
  ByteReader end(zip.last(12));
  const int count = end.u16();
  end.skip(4);
  ByteReader directory(zip.subspan(end.u32()));

  std::map<std::string, Buffer> members;
  for (int index = 0; index < count; ++index) {
    REQUIRE(directory.u32() == 0x02014B50);
    directory.skip(12);
    const std::uint32_t checksum = directory.u32();
    const std::uint32_t packedSize = directory.u32();
    Buffer bytes(directory.u32() + 1);  // So that even an empty one has an address.
    const std::uint16_t nameSize = directory.u16();
    directory.skip(12);
    const Bytes packed = zip.subspan(directory.u32() + 30 + nameSize, packedSize);

    libdeflate_decompressor* const unpacker = libdeflate_alloc_decompressor();
    const auto outcome = libdeflate_deflate_decompress(unpacker, packed.data(), packed.size(),
                                                       bytes.data(), bytes.size() - 1, nullptr);
    libdeflate_free_decompressor(unpacker);
    REQUIRE(outcome == LIBDEFLATE_SUCCESS);
    bytes.pop_back();
    CHECK(libdeflate_crc32(0, bytes.data(), bytes.size()) == checksum);
    members[std::string(charactersOf(directory.take(nameSize)))] = std::move(bytes);
  }
  return members;
}

}  // namespace hangar
