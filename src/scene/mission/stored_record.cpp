#include "scene/mission/stored_record.hpp"

#include <charconv>

namespace hangar {

std::string toHex(Bytes bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string digits;
  digits.reserve(bytes.size() * 2);
  for (const std::byte byte : bytes) {
    digits += kDigits[std::to_integer<std::size_t>(byte) >> 4];
    digits += kDigits[std::to_integer<std::size_t>(byte) & 15];
  }
  return digits;
}

Result<Buffer> fromHex(std::string_view digits) {
  Buffer bytes;
  for (; !digits.empty(); digits.remove_prefix(2)) {
    std::uint8_t byte = 0;
    const char* const first = digits.data();
    if (digits.size() < 2 || std::from_chars(first, first + 2, byte, 16).ptr != first + 2) {
      return fail(Fault::Damaged, "it is not pairs of hexadecimal digits");
    }
    bytes.push_back(std::byte{byte});
  }
  return bytes;
}

}  // namespace hangar
