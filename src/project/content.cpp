#include "project/content.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <blake2.h>

#include "core/limits.hpp"

namespace hangar::project {
namespace {

class Hasher {
 public:
  Hasher() { blake2b_init(&state_, kBytes); }

  void add(Bytes bytes) {
    blake2b_update(&state_, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

  std::string finish() {
    std::array<std::uint8_t, kBytes> digest{};
    blake2b_final(&state_, digest.data(), digest.size());
    std::string hash;
    for (const std::uint8_t byte : digest) hash += text("{:02x}", byte);
    return hash;
  }

 private:
  static constexpr std::size_t kBytes = 20;
  blake2b_state state_{};
};

Later<Result<Buffer>> readPart(assets::FileReader& reader, assets::DroppedFile file,
                               ByteRange range) {
  Result<Buffer> bytes;
  if (file.size > limits::kEntryBytes) {
    bytes =
        fail(Fault::OverLimit, "it is larger than the limit of {} MiB for one file of a project",
             limits::kEntryBytes / limits::kMebibyte);
  } else if (range.size > 0) {
    bytes = co_await Later<Result<Buffer>>::from([&](const auto& done) {
      reader.read(file.id, range.offset, static_cast<std::size_t>(range.size), done);
    });
  }
  if (!bytes) bytes.error().ref = file.path;
  co_return bytes;
}

}  // namespace

std::string hashOf(Bytes bytes) {
  Hasher hasher;
  hasher.add(bytes);
  return hasher.finish();
}

SharedContent contentOf(std::shared_ptr<const Buffer> bytes) {
  return std::make_shared<const assets::Content>(
      assets::Content{.hash = hashOf(*bytes), .size = bytes->size(), .held = std::move(bytes)});
}

SharedContent contentOf(Buffer bytes) {
  return contentOf(std::make_shared<const Buffer>(std::move(bytes)));
}

Later<Result<SharedContent>> contentOf(assets::FileReader& reader, assets::DroppedFile file) {
  constexpr std::uint64_t kPiece = 4 * limits::kMebibyte;
  const auto hasher = std::make_unique<Hasher>();
  for (std::uint64_t offset = 0; offset < file.size; offset += kPiece) {
    const Result<Buffer> piece =
        co_await readPart(reader, file, {offset, std::min(kPiece, file.size - offset)});
    if (!piece) co_return std::unexpected(piece.error());
    hasher->add(*piece);
  }
  co_return std::make_shared<const assets::Content>(hasher->finish(), file.size, file.id);
}

Later<Result<Buffer>> readWhole(assets::FileReader& reader, assets::DroppedFile file) {
  const ByteRange whole{0, file.size};
  return readPart(reader, std::move(file), whole);
}

}  // namespace hangar::project
