#include "parkan/unit/research.hpp"

#include <vector>

#include "parkan/archive/nres.hpp"
#include "parkan/fields.hpp"
#include "parkan/record.hpp"
#include "parkan/signature.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kItems = tag("TRF0");
constexpr std::uint32_t kStates = tag("TRF1");
constexpr std::uint32_t kPrerequisiteCounts = tag("TRF2");
constexpr std::uint32_t kSuccessorCounts = tag("TRF4");
constexpr std::uint32_t kPrototypes = tag("TRF6");
constexpr std::uint32_t kCodes = tag("TRF7");
constexpr std::uint32_t kNames = tag("TRF8");
constexpr std::uint32_t kDescriptions = tag("TRF9");
constexpr std::uint32_t kTemplates = tag("TRFA");
constexpr std::uint32_t kParts = tag("TRFB");

constexpr std::size_t kItemSize = 40;
constexpr std::size_t kRoleAt = 34;
constexpr std::size_t kLongestName = 255;
constexpr std::size_t kMostParts = 0x10000;
constexpr int kResearched = 7;

Result<Bytes> table(const NresArchive& archive, std::uint32_t type, std::string_view content) {
  const NresEntry* entry = archive.find(type);
  if (entry == nullptr) return fail(Fault::Damaged, "it has no table of {}", content);
  return archive.payload(*entry);
}

std::string nameAt(Bytes names, std::uint32_t offset) {
  return decodeName(slice(names, {offset, kLongestName}));
}

/// Appends `name` to `names` and returns its offset.
Result<std::size_t> addName(ByteWriter& names, std::string_view name) {
  const std::size_t offset = names.size();
  names.bytes(HANGAR_TRY(encodeName(name, kLongestName)));
  names.u8(0);
  return offset;
}

}  // namespace

const Research::Item* Research::find(std::string_view prototype) const {
  const auto found = items.find(asciiLower(prototype));
  return found != items.end() ? &found->second : nullptr;
}

std::string Research::titleOf(std::string_view prototype) const {
  const Item* item = find(prototype);
  if (item == nullptr || item->name.empty()) return std::string(prototype);
  return item->code.empty() ? item->name : text("{} ({})", item->name, item->code);
}

Result<Research> readResearch(Bytes file) {
  const NresArchive archive = HANGAR_TRY(readNres(file));
  const Bytes items = HANGAR_TRY(table(archive, kItems, tr("items")));
  const Bytes prototypes = HANGAR_TRY(table(archive, kPrototypes, tr("prototypes")));
  const Bytes codes = HANGAR_TRY(table(archive, kCodes, tr("codes")));
  const Bytes names = HANGAR_TRY(table(archive, kNames, tr("names")));
  ByteReader parts(HANGAR_TRY(table(archive, kParts, tr("parts"))));
  if (parts.holds(kMostParts + 1, 4))
    return fail(Fault::OverLimit, "it has more than {}", counted(kMostParts, "part"));

  Research research;
  while (parts.holds(1, 4)) {
    const std::string prototype = nameAt(prototypes, parts.u16());
    const Bytes stored = slice(items, {parts.u16() * kItemSize, kItemSize});
    if (stored.size() < kItemSize) continue;  // A part with no item.
    const RecordReader record(stored);
    std::uint32_t code = 0;
    std::uint32_t name = 0;
    record(16, code);
    record(20, name);
    Research::Item item{.name = nameAt(names, name),
                        .code = nameAt(codes, code),
                        .role = std::to_integer<std::uint8_t>(stored[kRoleAt])};
    record(8, item.energy);
    record(12, item.ore);
    research.items.emplace(asciiLower(prototype), std::move(item));
  }
  return research;
}

Result<Buffer> writeResearch(const Research& research) {
  std::map<std::uint32_t, ByteWriter> tables;
  tables[kDescriptions].u8(0);
  tables[kTemplates].u8(0);
  for (std::size_t index = 0; const auto& [prototype, item] : research.items) {
    const std::size_t name = HANGAR_TRY(addName(tables[kPrototypes], prototype));
    if (name > UINT16_MAX) return fail(Fault::OverLimit, "its prototypes' names are too many");
    tables[kParts].u16(name);
    tables[kParts].u16(index);
    ByteWriter& record = tables[kItems];
    for (const float cost : {0.0F, 0.0F, item.energy, item.ore}) record.f32(cost);
    record.u32(HANGAR_TRY(addName(tables[kCodes], item.code)));
    record.u32(HANGAR_TRY(addName(tables[kNames], item.name)));
    record.zeros(8);
    record.u16(index++);
    record.u8(item.role);
    record.zeros(5);
    tables[kStates].u8(kResearched);
    tables[kPrerequisiteCounts].u32(0);
    tables[kSuccessorCounts].u32(0);
  }
  std::map<std::uint32_t, Buffer> payloads;
  std::vector<NresItem> entries;
  for (const std::uint32_t type :
       {kItems, kStates, kPrerequisiteCounts, kSuccessorCounts, kPrototypes, kCodes, kNames,
        kDescriptions, kTemplates, kParts}) {
    entries.push_back({type, "ResTree", {}, payloads[type] = tables[type].finish()});
  }
  return writeNres(entries);
}

}  // namespace hangar::parkan
