// PKWARE's APPNOTE.TXT, section 4.3.

#include "exchange/zip.hpp"

#include <memory>

#include <libdeflate.h>

namespace hangar {
namespace {

constexpr std::uint32_t kLocalHeader = 0x04034B50;
constexpr std::uint32_t kDirectoryHeader = 0x02014B50;
constexpr std::uint32_t kDirectoryEnd = 0x06054B50;
constexpr int kVersion = 20;
constexpr int kNamesAreUtf8 = 1 << 11;
constexpr int kDeflate = 8;
/// 1 January 2000, so that the same mission always gives the same zip.
constexpr int kDate = 20 << 9 | 1 << 5 | 1;

Buffer deflated(Bytes bytes) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
      libdeflate_alloc_compressor(6), libdeflate_free_compressor);
  Buffer packed(libdeflate_deflate_compress_bound(packer.get(), bytes.size()));
  // An empty buffer may have no address, which libdeflate would pass to memcpy.
  const void* const source = bytes.empty() ? packed.data() : bytes.data();
  packed.resize(libdeflate_deflate_compress(packer.get(), source, bytes.size(), packed.data(),
                                            packed.size()));
  return packed;
}

/// The fields that both of a member's headers have.
Buffer describe(const ZipMember& member, Bytes packed) {
  ByteWriter writer;
  for (const int word : {kVersion, kNamesAreUtf8, kDeflate, 0, kDate}) writer.u16(word);
  writer.u32(libdeflate_crc32(0, member.bytes.data(), member.bytes.size()));
  writer.u32(packed.size());
  writer.u32(member.bytes.size());
  writer.u16(member.path.size());
  writer.u16(0);
  return writer.finish();
}

}  // namespace

Buffer writeZip(std::span<const ZipMember> members) {
  ByteWriter file;
  ByteWriter directory;
  for (const ZipMember& member : members) {
    const Buffer packed = deflated(member.bytes);
    const Buffer description = describe(member, packed);

    directory.u32(kDirectoryHeader);
    directory.u16(kVersion);
    directory.bytes(description);
    directory.zeros(10);  // No comment, disk number or attributes.
    directory.u32(file.size());
    directory.bytes(bytesOf(member.path));

    file.u32(kLocalHeader);
    file.bytes(description);
    file.bytes(bytesOf(member.path));
    file.bytes(packed);
  }

  const std::size_t directoryStart = file.size();
  const Buffer listing = directory.finish();
  file.bytes(listing);
  file.u32(kDirectoryEnd);
  file.zeros(4);
  file.u16(members.size());
  file.u16(members.size());
  file.u32(listing.size());
  file.u32(directoryStart);
  file.u16(0);
  return file.finish();
}

}  // namespace hangar
