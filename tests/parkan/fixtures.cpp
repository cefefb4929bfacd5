#include "fixtures.hpp"

#include <algorithm>
#include <sstream>

#include <libdeflate.h>

#include "parkan/archive/rsli.hpp"
#include "parkan/signature.hpp"

namespace hangar::parkan {

Buffer hex(std::string_view digits) {
  std::istringstream stream{std::string(digits)};
  Buffer bytes;
  for (unsigned value = 0; stream >> std::hex >> value;)
    bytes.push_back(static_cast<std::byte>(value));
  return bytes;
}

Buffer bufferOf(std::string_view characters) {
  const Bytes bytes = bytesOf(characters);
  return {bytes.begin(), bytes.end()};
}

Buffer operator+(Buffer first, const Buffer& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Buffer patched(Buffer bytes, std::size_t offset, const Buffer& patch) {
  for (const std::byte byte : patch) bytes.at(offset++) = byte;
  return bytes;
}

std::string crc32(Bytes bytes) {
  return text("{:08X}", libdeflate_crc32(0, bytes.data(), bytes.size()));
}

Buffer installed(std::string_view path) {
  return readFile(corpusPath("calibration/install") / path);
}

Result<Resource> entryOf(Bytes archive, std::string_view name) {
  if (signatureOf(archive) == Signature::Rsli) {
    for (const RsliEntry& entry : HANGAR_TRY(readRsli(archive))) {
      if (entry.name != name) continue;
      const Bytes packed = slice(archive, HANGAR_TRY(entry.payload));
      return Resource{HANGAR_TRY(unpackRsli(entry, packed))};
    }
    return fail(Fault::Missing, "there is no {}", name);
  }
  const NresArchive nres = HANGAR_TRY(readNres(archive));
  const NresEntry* entry = nres.find(name);
  if (entry == nullptr) return fail(Fault::Missing, "there is no {}", name);
  const Bytes bytes = HANGAR_TRY(nres.payload(*entry));
  return Resource{{bytes.begin(), bytes.end()}, entry->attributes};
}

Resource resource(std::string_view ref) {
  const std::size_t colon = ref.find(':');
  return must(entryOf(installed(ref.substr(0, colon)), ref.substr(colon + 1)));
}

int acceptedCuts(Bytes whole, const std::function<bool(Bytes)>& accepts) {
  REQUIRE(accepts(whole));
  int accepted = 0;
  for (std::size_t length = 0; length < whole.size(); ++length) {
    const Bytes prefix = whole.first(length);
    accepted += int{accepts(Buffer(prefix.begin(), prefix.end()))};
  }
  return accepted;
}

}  // namespace hangar::parkan
