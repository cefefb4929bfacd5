#include "project/hash.hpp"

#include <array>
#include <cstdint>

#include <blake2.h>

#include "core/text.hpp"

namespace hangar::project {

std::string hashOf(Bytes bytes) {
  std::array<std::uint8_t, 20> digest{};
  blake2b(digest.data(), bytes.data(), nullptr, digest.size(), bytes.size(), 0);
  std::string hash;
  for (const std::uint8_t byte : digest) hash += text("{:02x}", byte);
  return hash;
}

}  // namespace hangar::project
