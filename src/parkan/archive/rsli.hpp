#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// The values are those stored. An entry may hold any other, and then does not unpack.
enum class Packing : std::uint16_t {
  Stored = 0x000,
  Enciphered = 0x020,
  Lzss = 0x040,
  EncipheredLzss = 0x060,
  Lzhuf = 0x080,
  EncipheredLzhuf = 0x0A0,
  Deflate = 0x100,
};

struct RsliHeader {
  std::uint32_t entryCount = 0;
  ByteRange table{};    ///< Inside the file.
  ByteRange trailer{};  ///< The last six bytes of the file, which may move every payload.
  std::uint16_t key = 0;
  bool hasSearchTable = false;
};

struct RsliEntry {
  std::string name{};
  Packing packing = Packing::Stored;
  std::uint16_t key = 0;
  std::uint32_t size = 0;  ///< Unpacked.
  /// The packed bytes inside the file, or why this entry alone cannot be read.
  Result<ByteRange> payload{};
};

/// `head` is the first `kHeadBytes` of a file of `fileSize` bytes.
Result<RsliHeader> readRsliHeader(Bytes head, std::uint64_t fileSize);
/// `table` and `trailer` are the ranges that the header names. No retail file uses the trailer,
/// and an empty one is taken as absent.
Result<std::vector<RsliEntry>> readRsliTable(const RsliHeader& header, Bytes table, Bytes trailer);
/// The entries of a whole file in memory.
Result<std::vector<RsliEntry>> readRsli(Bytes file);

/// `packed` is the entry's `payload` range.
Result<Buffer> unpackRsli(const RsliEntry& entry, Bytes packed);

/// One entry to write.
struct RsliItem {
  std::string name{};
  /// Its position in the archive being rewritten. It then keeps its packed bytes.
  std::optional<std::size_t> origin{};
  Bytes payload{};  ///< Otherwise this is stored as it is.
};

/// The entries, to edit and hand to `rewriteRsli`. Fails if one is misplaced.
Result<std::vector<RsliItem>> rsliItems(Bytes file);
/// Fails on a name that takes more than 12 bytes.
Result<Buffer> rewriteRsli(Bytes original, std::span<const RsliItem> items);

}  // namespace hangar::parkan
