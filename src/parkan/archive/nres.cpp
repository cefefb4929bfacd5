#include "parkan/archive/nres.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text.hpp"
#include "parkan/fields.hpp"
#include "parkan/signature.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kVersion = 0x100;
constexpr std::size_t kHeaderSize = 16;
constexpr std::size_t kEntrySize = 64;
constexpr std::size_t kNameOffset = 20;
constexpr std::size_t kNameSize = 36;
constexpr std::size_t kAlignment = 8;

Result<ByteRange> placed(ByteRange payload, const NresHeader& header) {
  if (payload.offset < kHeaderSize || payload.end() > header.directory.offset) {
    return fail(Fault::Damaged, "its {} at offset {} would lie outside the archive's data",
                counted(static_cast<std::size_t>(payload.size), "byte"), payload.offset);
  }
  HANGAR_TRY(checkEntrySize(payload.size));
  return payload;
}

/// Bytes that no reader looks at, carried over from the archive being rewritten.
struct Leftovers {
  Bytes gap{};
  Bytes nameField{};
};

std::vector<Leftovers> leftoversOf(const NresArchive& archive) {
  const std::size_t count = archive.entries.size();
  const Bytes directory = archive.file.last(count * kEntrySize);
  std::vector<Leftovers> leftovers(count);
  std::vector<std::pair<std::uint64_t, std::size_t>> byOffset;
  for (std::size_t index = 0; index < count; ++index) {
    leftovers[index].nameField = directory.subspan(index * kEntrySize + kNameOffset, kNameSize);
    if (const auto& range = archive.entries[index].payload) {
      byOffset.emplace_back(range->offset, index);
    }
  }
  std::ranges::sort(byOffset);

  std::uint64_t covered = kHeaderSize;
  for (const auto& [offset, index] : byOffset) {
    if (offset > covered) leftovers[index].gap = slice(archive.file, {covered, offset - covered});
    const std::uint64_t end = archive.entries[index].payload->end();
    covered = std::max(covered, (end + kAlignment - 1) / kAlignment * kAlignment);
  }
  return leftovers;
}

Result<Buffer> nameField(const NresItem& item, Bytes previous) {
  if (!previous.empty() && decodeName(previous) == item.name) {
    return Buffer(previous.begin(), previous.end());
  }
  ByteWriter field;
  HANGAR_TRY(writeName(field, item.name, kNameSize));
  return field.finish();
}

/// The entries' order by name, which the game binary-searches. Names must be folded to lower case,
/// not upper, because `_` sorts between the two cases.
std::vector<std::size_t> searchTable(std::span<const Buffer> nameFields) {
  std::vector<std::string> folded;
  folded.reserve(nameFields.size());
  for (const Buffer& field : nameFields) {
    folded.push_back(asciiLower(charactersOf(storedName(field))));
  }
  std::vector<std::size_t> table(folded.size());
  std::iota(table.begin(), table.end(), std::size_t{0});
  std::ranges::stable_sort(table, {},
                           [&](std::size_t index) { return std::string_view(folded[index]); });
  return table;
}

Result<Buffer> write(std::span<const NresItem> items, std::span<const Leftovers> leftovers) {
  std::vector<Buffer> nameFields;
  std::vector<std::size_t> offsets;
  ByteWriter body;
  for (const NresItem& item : items) {
    const bool carries = item.origin && *item.origin < leftovers.size();
    const Leftovers kept = carries ? leftovers[*item.origin] : Leftovers{};
    nameFields.push_back(HANGAR_TRY(nameField(item, kept.nameField)));
    HANGAR_TRY(checkEntrySize(item.payload.size()));
    HANGAR_TRY(checkFileSize(std::uint64_t{body.size()} + kept.gap.size() + item.payload.size()));
    body.bytes(kept.gap);
    body.align(kAlignment);
    offsets.push_back(kHeaderSize + body.size());
    body.bytes(item.payload);
    body.align(kAlignment);
  }
  const std::uint64_t length = kHeaderSize + body.size() + std::uint64_t{kEntrySize} * items.size();
  HANGAR_TRY(checkFileSize(length));

  ByteWriter file;
  file.u32(tag("NRes"));
  file.u32(kVersion);
  file.u32(items.size());
  file.u32(length);
  file.bytes(body.finish());
  const std::vector<std::size_t> table = searchTable(nameFields);
  for (std::size_t index = 0; index < items.size(); ++index) {
    const NresItem& item = items[index];
    file.u32(item.type);
    file.u32(item.attributes.attr1);
    file.u32(item.attributes.attr2);
    file.u32(item.payload.size());
    file.u32(item.attributes.attr3);
    file.bytes(nameFields[index]);
    file.u32(offsets[index]);
    file.u32(table[index]);
  }
  return file.finish();
}

}  // namespace

Result<NresHeader> readNresHeader(Bytes head, std::uint64_t fileSize) {
  if (fileSize == 0) return fail(Fault::CutOff, "it is empty");
  ByteReader reader(head);
  if (reader.u32() != tag("NRes")) return fail(Fault::Damaged, "it is not an NRes archive");
  const std::uint32_t version = reader.u32();
  const std::uint32_t count = reader.u32();
  const std::uint32_t length = reader.u32();
  if (reader.overran() || fileSize < kHeaderSize) {
    return fail(Fault::CutOff, "it ends inside its header");
  }
  if (version != kVersion) {
    return fail(Fault::Unsupported, "its NRes version is {:#x}, not {:#x}", version, kVersion);
  }
  HANGAR_TRY(checkFileSize(fileSize));
  if (length > fileSize) {
    return fail(Fault::CutOff, "it is cut off after {} of its {} bytes", fileSize, length);
  }
  if (length < fileSize) {
    return fail(Fault::Damaged, "it has {} bytes where its header says {}", fileSize, length);
  }
  const std::uint64_t directorySize = std::uint64_t{count} * kEntrySize;
  if (directorySize > fileSize - kHeaderSize) {
    return fail(Fault::Damaged, "it is too small for the {} that it claims",
                counted(count, "entry", "entries"));
  }
  HANGAR_TRY(checkEntrySize(directorySize));
  return NresHeader{count, {fileSize - directorySize, directorySize}};
}

Result<std::vector<NresEntry>> readNresDirectory(const NresHeader& header, Bytes directory) {
  ByteReader reader(directory);
  if (!reader.holds(header.entryCount, kEntrySize)) {
    return fail(Fault::CutOff, "it ends inside its directory");
  }
  std::vector<NresEntry> entries(header.entryCount);
  for (NresEntry& entry : entries) {
    entry.type = reader.u32();
    entry.attributes.attr1 = reader.u32();
    entry.attributes.attr2 = reader.u32();
    const std::uint32_t size = reader.u32();
    entry.attributes.attr3 = reader.u32();
    entry.name = decodeName(reader.take(kNameSize));
    entry.payload = placed({reader.u32(), size}, header);
    reader.skip(4);  // A cell of the search table; unrelated to this entry.
  }
  return entries;
}

const NresEntry* NresArchive::find(std::uint32_t type) const {
  const auto found = std::ranges::find(entries, type, &NresEntry::type);
  return found == entries.end() ? nullptr : &*found;
}

const NresEntry* NresArchive::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      entries, [name](const NresEntry& entry) { return equalIgnoringCase(entry.name, name); });
  return found == entries.end() ? nullptr : &*found;
}

Result<Bytes> NresArchive::payload(const NresEntry& entry) const {
  return slice(file, HANGAR_TRY(entry.payload));
}

Result<std::vector<NresItem>> NresArchive::items() const {
  std::vector<NresItem> all;
  for (const NresEntry& entry : entries) {
    const Bytes bytes = HANGAR_TRY(payload(entry));
    all.push_back({entry.type, entry.name, entry.attributes, bytes, all.size()});
  }
  return all;
}

Result<NresArchive> readNres(Bytes file) {
  const NresHeader header = HANGAR_TRY(readNresHeader(file, file.size()));
  auto entries = HANGAR_TRY(readNresDirectory(header, slice(file, header.directory)));
  return NresArchive{file, std::move(entries)};
}

Result<Buffer> writeNres(std::span<const NresItem> items) { return write(items, {}); }

Result<Buffer> rewriteNres(const NresArchive& original, std::span<const NresItem> items) {
  const auto same = [&](const NresEntry& entry, const NresItem& item) {
    return entry.type == item.type && entry.name == item.name &&
           entry.attributes == item.attributes && entry.payload &&
           charactersOf(slice(original.file, *entry.payload)) == charactersOf(item.payload);
  };
  if (std::ranges::equal(original.entries, items, same)) {
    return Buffer(original.file.begin(), original.file.end());
  }
  return rebuildNres(original, items);
}

Result<Buffer> rebuildNres(const NresArchive& original, std::span<const NresItem> items) {
  return write(items, leftoversOf(original));
}

}  // namespace hangar::parkan
