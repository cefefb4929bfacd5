#include "parkan/archive/rsli.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "parkan/archive/packing.hpp"
#include "parkan/fields.hpp"
#include "parkan/signature.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kHeaderSize = 32;
constexpr std::size_t kEntrySize = 32;
constexpr std::size_t kNameSize = 12;
constexpr std::size_t kTrailerSize = 6;
constexpr std::uint16_t kSearchTableMark = 0xABBA;
constexpr std::uint16_t kPackingBits = 0x1E0;

/// An entry as read from the table, before its byte range has been checked.
struct Row {
  std::string_view storedName{};
  RsliEntry entry{};
  ByteRange range{};
};

Row takeRow(ByteReader& reader) {
  Row row;
  const Bytes name = storedName(reader.take(kNameSize));
  row.storedName = charactersOf(name);
  row.entry.name = decodeName(name);
  reader.skip(4);
  row.entry.packing = static_cast<Packing>(reader.u16() & kPackingBits);
  row.entry.key = reader.u16();
  row.entry.size = reader.u32();
  row.range = {reader.u32(), reader.u32()};
  if (row.entry.packing == Packing::Stored || row.entry.packing == Packing::Enciphered) {
    row.range.size = row.entry.size;
  }
  return row;
}

/// An entry's cipher key is its cell of the search table. The game rebuilds that table if the
/// header lacks `kSearchTableMark`.
void rebuildKeys(std::vector<Row>& rows) {
  std::vector<std::uint16_t> table(rows.size());
  std::iota(table.begin(), table.end(), std::uint16_t{0});
  std::ranges::stable_sort(table, {}, [&](std::uint16_t index) { return rows[index].storedName; });
  for (std::size_t index = 0; index < rows.size(); ++index) rows[index].entry.key = table[index];
}

Result<ByteRange> placed(const Row& row, std::uint32_t shift, std::uint64_t fileSize) {
  ByteRange range{row.range.offset + shift, row.range.size};
  // In every edition the last entry of sprites.lib claims one byte more than the file has.
  if (row.entry.packing == Packing::Deflate && range.size > 0 && range.end() == fileSize + 1) {
    --range.size;
  }
  if (range.end() > fileSize) {
    return fail(Fault::CutOff, "its data reaches {} bytes past the end of the archive",
                range.end() - fileSize);
  }
  HANGAR_TRY(checkEntrySize(std::max<std::uint64_t>(range.size, row.entry.size)));
  return range;
}

/// The payload offset given by an "AO" trailer, or 0. Packed data can end in "AO" by chance, so the
/// trailer counts only if every shifted payload fits in the file.
std::uint32_t payloadShift(const std::vector<Row>& rows, Bytes trailer, std::uint64_t fileSize) {
  ByteReader reader(trailer);
  if (charactersOf(reader.take(2)) != "AO") return 0;
  const std::uint32_t shift = reader.u32();
  const auto fits = [&](const Row& row) { return placed(row, shift, fileSize).has_value(); };
  return std::ranges::all_of(rows, fits) ? shift : 0;
}

Result<Buffer> copyOf(Bytes packed, std::size_t size) {
  if (packed.size() < size) return fail(Fault::CutOff, "its data ends too early");
  const Bytes wanted = packed.first(size);
  return Buffer(wanted.begin(), wanted.end());
}

}  // namespace

Result<RsliHeader> readRsliHeader(Bytes head, std::uint64_t fileSize) {
  if (signatureOf(head) != Signature::Rsli)
    return fail(Fault::Damaged, "it is not an RsLi archive");
  if (head.size() < kHeaderSize || fileSize < kHeaderSize) {
    return fail(Fault::CutOff, "it ends inside its header");
  }
  HANGAR_TRY(checkFileSize(fileSize));
  ByteReader reader(head);
  reader.skip(4);
  const std::int16_t count = reader.i16();
  if (count < 0) return fail(Fault::Damaged, "it claims {} entries", count);

  RsliHeader header;
  header.entryCount = static_cast<std::uint32_t>(count);
  header.table = {kHeaderSize, std::uint64_t{kEntrySize} * header.entryCount};
  header.trailer = {fileSize - kTrailerSize, kTrailerSize};
  reader.skip(8);
  header.hasSearchTable = reader.u16() == kSearchTableMark;
  reader.skip(4);
  header.key = reader.u16();
  if (header.table.end() > fileSize) return fail(Fault::CutOff, "it ends inside its table");
  return header;
}

Result<std::vector<RsliEntry>> readRsliTable(const RsliHeader& header, Bytes table, Bytes trailer) {
  const Buffer plain = applyCipher(table, header.key);
  ByteReader reader(plain);
  if (!reader.holds(header.entryCount, kEntrySize)) {
    return fail(Fault::CutOff, "it ends inside its table");
  }
  std::vector<Row> rows(header.entryCount);
  for (Row& row : rows) row = takeRow(reader);
  if (!header.hasSearchTable) rebuildKeys(rows);

  const std::uint64_t fileSize = header.trailer.end();
  const std::uint32_t shift = payloadShift(rows, trailer, fileSize);
  std::vector<RsliEntry> entries;
  for (Row& row : rows) {
    row.entry.payload = placed(row, shift, fileSize);
    entries.push_back(std::move(row.entry));
  }
  return entries;
}

Result<std::vector<RsliEntry>> readRsli(Bytes file) {
  const RsliHeader header = HANGAR_TRY(readRsliHeader(file, file.size()));
  return readRsliTable(header, slice(file, header.table), slice(file, header.trailer));
}

Result<std::vector<RsliItem>> rsliItems(Bytes file) {
  std::vector<RsliItem> items;
  for (const RsliEntry& entry : HANGAR_TRY(readRsli(file))) {
    HANGAR_TRY(entry.payload);
    items.push_back({entry.name, items.size()});
  }
  return items;
}

Result<Buffer> rewriteRsli(Bytes original, std::span<const RsliItem> items) {
  if (!std::in_range<std::int16_t>(items.size()))
    return fail(Fault::OverLimit, "it has too many entries");
  const RsliHeader header = HANGAR_TRY(readRsliHeader(original, original.size()));
  const std::vector<RsliEntry> entries = HANGAR_TRY(readRsli(original));
  const Buffer oldTable = applyCipher(slice(original, header.table), header.key);

  // The start of each row, up to its flags. An existing entry keeps its old bytes, including those
  // of unknown meaning.
  constexpr std::size_t kKeptSize = 18;
  std::vector<Buffer> starts;
  for (const RsliItem& item : items) {
    const Bytes kept =
        item.origin ? slice(oldTable, {*item.origin * kEntrySize, kKeptSize}) : Bytes();
    starts.push_back(item.origin ? Buffer(kept.begin(), kept.end())
                                 : HANGAR_TRY(encodeName(item.name, kNameSize)));
    starts.back().resize(kKeptSize);
  }
  std::vector<Row> rows(items.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    rows[index].storedName = charactersOf(storedName(Bytes(starts[index]).first(kNameSize)));
  }
  rebuildKeys(rows);

  ByteWriter table;
  ByteWriter payloads;
  std::uint64_t total = 0;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const RsliEntry* old = items[index].origin ? &entries.at(*items[index].origin) : nullptr;
    const Bytes bytes =
        old != nullptr ? slice(original, HANGAR_TRY(old->payload)) : items[index].payload;
    const std::uint16_t key = rows[index].entry.key;
    const bool enciphered = old != nullptr && (std::to_underlying(old->packing) &
                                               std::to_underlying(Packing::Enciphered)) != 0;
    const std::size_t size = old != nullptr ? old->size : bytes.size();
    total += size;
    table.bytes(starts[index]);
    table.u16(key);
    table.u32(size);
    table.u32(kHeaderSize + kEntrySize * items.size() + payloads.size());
    table.u32(bytes.size());
    // Re-encipher: the key is the entry's search table cell, which other entries can change.
    payloads.bytes(enciphered ? Bytes(applyCipher(applyCipher(bytes, old->key), key)) : bytes);
  }

  ByteWriter file;
  file.bytes(original.first(4));
  file.u16(items.size());
  file.u16(items.size());
  file.bytes(original.subspan(8, 8));
  file.u32(total);
  file.bytes(original.subspan(20, kHeaderSize - 20));
  file.bytes(applyCipher(table.finish(), header.key));
  file.bytes(payloads.finish());
  return file.finish();
}

Result<Buffer> unpackRsli(const RsliEntry& entry, Bytes packed) {
  HANGAR_TRY(checkEntrySize(entry.size));
  switch (entry.packing) {
    case Packing::Stored:
      return copyOf(packed, entry.size);
    case Packing::Enciphered:
      return copyOf(applyCipher(packed, entry.key), entry.size);
    case Packing::Lzss:
      return unpackLzss(packed, entry.size);
    case Packing::EncipheredLzss:
      return unpackLzss(applyCipher(packed, entry.key), entry.size);
    case Packing::Lzhuf:
      return unpackLzhuf(packed, entry.size);
    case Packing::EncipheredLzhuf:
      return unpackLzhuf(applyCipher(packed, entry.key), entry.size);
    case Packing::Deflate:
      return unpackDeflate(packed, entry.size);
  }
  return fail(Fault::Unsupported, "its packing method {:#x} is unknown",
              std::to_underlying(entry.packing));
}

}  // namespace hangar::parkan
