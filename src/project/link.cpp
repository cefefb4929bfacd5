#include "project/link.hpp"

#include <algorithm>
#include <charconv>

#include <libdeflate.h>
#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "project/descriptions.hpp"
#include "project/fields.hpp"
#include "project/json_packing.hpp"

namespace hangar {
namespace {

constexpr std::string_view kRoute = "scene/";
// A link is version 2 only if it carries files, so that all other links open in every release.
constexpr unsigned kSceneOnly = 1;
constexpr unsigned kVersion = 2;

// Not base64url: chat programs treat `_` as emphasis, break lines at `-`, and drop either from the
// end of a link. Each character encodes six bits, except the alphabet's last two, which encode the
// five bits 11110 and 11111.
constexpr std::string_view kAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
constexpr unsigned kSixBitLetters = 60;

std::string encodeLetters(Bytes bytes) {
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

/// Decodes `letters`, skipping any character that is not in the alphabet.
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

std::uint32_t checksumOf(Bytes bytes) { return libdeflate_crc32(0, bytes.data(), bytes.size()); }

/// An own file or a mod, to be packed into a link.
struct Carried {
  Json description;
  Bytes bytes;
};

std::vector<Carried> carriedOf(const project::Holdings& holdings) {
  std::vector<Carried> all;
  for (const auto& [key, file] : holdings.files) {
    all.push_back({project::describe(file), *file.content->held});
  }
  for (const auto& [key, mod] : holdings.mods) {
    all.push_back({project::describe(mod), mod.bytes ? Bytes(*mod.bytes) : Bytes()});
  }
  std::ranges::stable_sort(all, {}, [](const Carried& each) { return each.bytes.size(); });
  return all;
}

/// Packs each file or mod as a separate part: a line of JSON, and then its bytes.
Buffer packHoldings(const project::Holdings& holdings, std::size_t lettersUsed,
                    std::vector<std::string>& leftOut) {
  constexpr std::size_t kAddress =
      2000;  // For the page's own address, the options and the heading.
  std::size_t letters = lettersUsed + kAddress;
  std::size_t unpacked = 0;
  ByteWriter all;
  for (const auto& [description, bytes] : carriedOf(holdings)) {
    const std::string part = project::lineOf(description).append("\n").append(charactersOf(bytes));
    ByteWriter writer;
    const bool fitsUnpacked = unpacked + part.size() <= limits::kLinkBytes;
    if (fitsUnpacked) packPart(writer, part);
    const Buffer packed = writer.finish();
    // Add a margin: the letter count varies slightly with the bit offset at which the part starts.
    const std::size_t length = encodeLetters(packed).size() * 1005 / 1000 + 1;
    if (!fitsUnpacked || letters + length > limits::kLinkCharacters) {
      leftOut.push_back(project::textIn(description, "ref"));
      continue;
    }
    letters += length;
    unpacked += part.size();
    all.bytes(packed);
  }
  return all.finish();
}

Result<project::Holdings> unpackHoldings(Bytes packed) {
  project::Holdings holdings;
  std::size_t room = limits::kLinkBytes;
  for (ByteReader reader(packed); !reader.rest().empty();) {
    const std::string part = HANGAR_TRY(unpackPart(reader, room));
    const std::size_t end = part.find('\n');
    if (end == std::string::npos) return fail(Fault::Damaged, "it cannot be unpacked");
    const Json description = HANGAR_TRY(parseJson(std::string_view(part).substr(0, end)));
    const Bytes bytes = bytesOf(part).subspan(end + 1);
    HANGAR_TRY(project::addDescribed(holdings, description,
                                     project::contentOf(Buffer(bytes.begin(), bytes.end()))));
  }
  return holdings;
}

}  // namespace

Result<Link> Link::of(const Contents& contents, LinkOptions options) {
  Link link;
  const Buffer scene = HANGAR_TRY(packJson(contents.sceneText));
  const Buffer holdings =
      packHoldings(contents.holdings, encodeLetters(scene).size(), link.leftOut);
  link.options = options;
  link.version_ = holdings.empty() ? kSceneOnly : kVersion;

  ByteWriter body;
  if (link.version_ != kSceneOnly) body.u32(scene.size());
  body.bytes(scene);
  body.bytes(holdings);
  const Buffer packed = body.finish();
  ByteWriter writer;
  writer.u32(packed.size());
  writer.u32(checksumOf(packed));
  writer.bytes(packed);
  link.data_ = encodeLetters(writer.finish());
  return link;
}

std::optional<Link> Link::in(std::string_view fragment) {
  const std::string plain(fragment.substr(fragment.starts_with('#') ? 1 : 0));
  if (!plain.starts_with(kRoute)) return std::nullopt;
  const std::size_t end = std::min(plain.find('='), plain.size());
  const std::string route = plain.substr(0, end) + '/';

  Link link;
  // Unknown options are ignored.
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

Result<Link::Contents> Link::contents() const {
  const std::string_view advice = tr("Ask for it again, or for the scene's file");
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
    return fail(Fault::CutOff, "it is cut off, as chat programs do to long links. {}", advice);
  }
  if (version_ == 0 || checksumOf(packed) != checksum) {
    return fail(Fault::Damaged, "it is damaged: some of its characters have changed. {}", advice);
  }
  if (version_ == kSceneOnly) return Contents{HANGAR_TRY(unpackJson(packed))};
  ByteReader body(packed);
  std::string sceneText = HANGAR_TRY(unpackJson(body.take(body.u32())));
  return Contents{std::move(sceneText), HANGAR_TRY(unpackHoldings(body.rest()))};
}

}  // namespace hangar
