#include "editor/link.hpp"

#include <algorithm>
#include <charconv>

#include <libdeflate.h>

#include "editor/json_packing.hpp"

namespace hangar {
namespace {

constexpr std::string_view kRoute = "scene/";
constexpr unsigned kVersion = 1;

// Not base64url: chat programs take its `_` for emphasis, break lines at its `-`, and drop either
// from the end of a link. A character carries six bits, except the last two, which carry the five
// bits 11110 and 11111.
constexpr std::string_view kAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
constexpr unsigned kSixBitLetters = 60;

std::string lettersOf(Bytes bytes) {
  std::string letters;
  ByteReader reader(bytes);
  unsigned bits = 0;
  int held = 0;
  for (auto left = static_cast<std::int64_t>(bytes.size()) * 8; left > 0;) {
    for (; held < 6; held += 8) bits = bits << 8 | reader.u8();
    const unsigned six = bits >> (held - 6) & 63;
    const int used = six < kSixBitLetters ? 6 : 5;
    letters += kAlphabet[used == 6 ? six : (six + kSixBitLetters) / 2];
    held -= used;
    left -= used;
  }
  return letters;
}

/// Passes over anything that is not in the alphabet.
Buffer bytesIn(std::string_view letters) {
  ByteWriter writer;
  unsigned bits = 0;
  int held = 0;
  for (const char letter : letters) {
    if (!kAlphabet.contains(letter)) continue;
    const auto value = static_cast<unsigned>(kAlphabet.find(letter));
    const int carried = value < kSixBitLetters ? 6 : 5;
    bits = bits << carried | (carried == 6 ? value : value - kSixBitLetters / 2);
    held += carried;
    if (held >= 8) writer.u8(bits >> (held -= 8));
  }
  return writer.finish();
}

/// Also undoes it where it was done twice, as in `%252F`.
std::string withoutPercentEncoding(std::string_view encoded) {
  std::string plain;
  for (const char each : encoded) {
    plain += each;
    if (plain.size() < 3 || plain[plain.size() - 3] != '%') continue;
    const char* const end = plain.data() + plain.size();
    std::uint8_t byte = 0;
    if (std::from_chars(end - 2, end, byte, 16).ptr == end) {
      plain.replace(plain.size() - 3, 3, 1, static_cast<char>(byte));
    }
  }
  return plain;
}

std::uint32_t checksumOf(Bytes bytes) { return libdeflate_crc32(0, bytes.data(), bytes.size()); }

}  // namespace

Result<Link> Link::of(std::string_view sceneText, LinkOptions options) {
  const Buffer packed = HANGAR_TRY(packJson(sceneText));
  ByteWriter writer;
  writer.u32(packed.size());
  writer.u32(checksumOf(packed));
  writer.bytes(packed);

  Link link;
  link.options = options;
  link.version_ = kVersion;
  link.data_ = lettersOf(writer.finish());
  return link;
}

std::optional<Link> Link::in(std::string_view fragment) {
  const std::string plain =
      withoutPercentEncoding(fragment.substr(fragment.starts_with('#') ? 1 : 0));
  if (!plain.starts_with(kRoute)) return std::nullopt;
  const std::size_t end = std::min(plain.find('='), plain.size());
  const std::string route = plain.substr(0, end) + '/';

  Link link;
  // Options that this version does not know are passed over.
  link.options = {.play = route.contains("/play/"), .player = route.contains("/player/")};
  if (route[kRoute.size()] == 'v') {
    std::from_chars(&route[kRoute.size() + 1], route.data() + route.size(), link.version_);
  }
  link.data_ = plain.substr(std::min(end + 1, plain.size()));
  return link;
}

std::string Link::fragment() const {
  return text("#{}v{}{}{}={}", kRoute, version_, options.player ? "/player" : "",
              options.play ? "/play" : "", data_);
}

Result<std::string> Link::sceneText() const {
  constexpr std::string_view kAdvice = "Ask for it again, or for the scene's file";
  if (version_ > kVersion) {
    return fail(Fault::Unsupported,
                "it is from a newer Hangar: its format is version {}, and this one reads up to "
                "version {}",
                version_, kVersion);
  }
  const Buffer bytes = bytesIn(data_);
  ByteReader reader(bytes);
  const std::uint32_t size = reader.u32();
  const std::uint32_t checksum = reader.u32();
  const Bytes packed = reader.take(size);
  if (reader.overran()) {
    return fail(Fault::CutOff, "it is cut off, as chat programs do to long links. {}", kAdvice);
  }
  if (version_ != kVersion || checksumOf(packed) != checksum) {
    return fail(Fault::Damaged, "it is damaged: some of its characters have changed. {}", kAdvice);
  }
  return unpackJson(packed);
}

}  // namespace hangar
