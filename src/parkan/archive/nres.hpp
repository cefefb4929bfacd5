#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// Part of the resource: a material cannot be read or drawn without them.
struct Attributes {
  std::uint32_t attr1 = 0;
  std::uint32_t attr2 = 0;
  std::uint32_t attr3 = 0;

  bool operator==(const Attributes&) const = default;
};

struct NresEntry {
  std::uint32_t type = 0;  ///< A `tag`, or a small number.
  std::string name{};      ///< May repeat, and may be empty.
  Attributes attributes{};
  /// Inside the file, or why this entry alone cannot be read.
  Result<ByteRange> payload{};
};

struct NresHeader {
  std::uint32_t entryCount = 0;
  ByteRange directory{};  ///< Inside the file.
};

/// `head` is the start of a file of `fileSize` bytes: `kHeadBytes` of it, or all of a shorter one.
Result<NresHeader> readNresHeader(Bytes head, std::uint64_t fileSize);
/// `directory` is the range that the header names. Entries come in directory order.
Result<std::vector<NresEntry>> readNresDirectory(const NresHeader& header, Bytes directory);

/// One entry to write.
struct NresItem {
  std::uint32_t type = 0;
  std::string name{};
  Attributes attributes{};
  Bytes payload{};
  /// Its position in the archive being rewritten, if it came from there.
  std::optional<std::size_t> origin{};
};

/// A whole archive in memory, such as a model. It borrows the bytes it was read from.
struct NresArchive {
  Bytes file{};
  std::vector<NresEntry> entries{};

  /// The first entry of that type, or null.
  const NresEntry* find(std::uint32_t type) const;
  /// The first entry of that name in any letter case, or null.
  const NresEntry* find(std::string_view name) const;
  Result<Bytes> payload(const NresEntry& entry) const;
  /// The entries, to edit and hand to `rewriteNres`. Fails if one is misplaced.
  Result<std::vector<NresItem>> items() const;
};

Result<NresArchive> readNres(Bytes file);

/// The canonical form, with the search table that the game needs. Fails on a name that takes more
/// than 35 bytes or is not in Windows-1251.
Result<Buffer> writeNres(std::span<const NresItem> items);

/// Like `writeNres`, but an item with an `origin` keeps the unreferenced bytes before its payload
/// and those after its name. If nothing changed, the result is `original` byte for byte.
Result<Buffer> rewriteNres(const NresArchive& original, std::span<const NresItem> items);
/// Like `rewriteNres`, but written afresh even if nothing changed.
Result<Buffer> rebuildNres(const NresArchive& original, std::span<const NresItem> items);

}  // namespace hangar::parkan
