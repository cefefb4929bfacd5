#include "assets/dropping/examine.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "assets/dropping/paths.hpp"
#include "assets/ref.hpp"
#include "core/encoding.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "parkan/signature.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar::assets {
namespace {

using parkan::Signature;

constexpr std::uint32_t kBatchStream = 13;  // Only models have it,
constexpr std::uint32_t kFaceStream = 21;   // and only terrain this one.

/// What the game expects of a file with this name.
Kind kindByPath(std::string_view path) {
  const std::string key = "/" + keyOf(path);
  if (key.ends_with("/land.msh")) return Kind::Map;
  if (namedLikeArchive(key) || key.ends_with(".trf") || key.ends_with("/land.map")) {
    return Kind::Archive;
  }
  if (key.ends_with(".tma")) return Kind::Mission;
  if (key.ends_with(".ske")) return Kind::Sky;
  if (key.ends_with(".dat") && key.contains("/units/")) return Kind::Unit;
  // A texture has a signature, and other programs use its extension too.
  const Kind kind = kindByExtension(key);
  return kind == Kind::Texture ? Kind::File : kind;
}

/// For a file that has no archive's signature.
std::optional<Kind> kindBySignature(Bytes head) {
  const std::string_view start = charactersOf(head);
  if (parkan::signatureOf(head) != Signature::None) return Kind::Texture;
  if (start.starts_with("RIFF") && charactersOf(slice(head, {8, 4})) == "WAVE") return Kind::Sound;
  if (ByteReader(head).u32() == 0xF0F1) return Kind::Unit;
  return std::nullopt;
}

/// Whether the JSON parser finds nothing wrong with a file's head, except that it ends.
bool mayBeJson(Bytes head) {
  const Result<Json> json = parseJson(unicodeText(head).value_or(""));
  return !json && json.error().fault == Fault::CutOff;
}

bool namesSceneFormat(Bytes part) {
  return unicodeText(part).value_or("").contains("hangar-scene");
}

Error whyNoArchive(Bytes head) {
  const std::string_view start = charactersOf(head);
  if (start.empty()) return {Fault::CutOff, tr("the file is empty")};
  const auto printable = [](unsigned char c) { return c >= ' ' || (c >= '\t' && c <= '\r'); };
  std::string_view looks = tr("it starts with neither the NRes nor the RsLi signature");
  if (start.starts_with("PK\3\4")) {
    looks = tr("it is a zip file, so unpack it first");
  } else if (start.find_first_not_of('\0') == std::string_view::npos) {
    looks = tr("it starts with nothing but zeros");
  } else if (std::ranges::all_of(start, printable)) {
    looks = start.starts_with('<') ? tr("it holds the text of a web page") : tr("it holds text");
  }
  return {Fault::Damaged, tr("this is not a Parkan archive: {}", looks)};
}

/// One file on its way through its two or three reads.
class Examination : public std::enable_shared_from_this<Examination> {
 public:
  Examination(ReadQueue& reads, const DroppedFile& dropped, FileCallback done)
      : reads_(reads), file_(dropped, kindByPath(dropped.path)), done_(std::move(done)) {}

  void start() {
    const std::uint64_t size = std::min<std::uint64_t>(listed().size, parkan::kHeadBytes);
    read({0, size}, [this](const Buffer& head) { return takeHead(head); });
  }

 private:
  const Listed& listed() const { return file_.whole().listed; }

  /// The examination ends with a step that fails or asks for nothing more.
  void read(ByteRange range, std::function<Result<>(const Buffer&)> step) {
    ++steps_;
    reads_.read(file_.whole().file, range,
                [self = shared_from_this(), step = std::move(step)](const Result<Buffer>& bytes) {
                  self->finishStep(bytes.and_then(step));
                });
  }

  void finishStep(const Result<>& outcome) {
    if (!outcome) file_.reject(outcome.error());
    if (--steps_ == 0) done_(std::make_shared<const File>(std::move(file_)));
  }

  Result<> takeHead(Bytes head) {
    const Signature signature = parkan::signatureOf(head);
    if (signature == Signature::Nres) return takeNresHead(head);
    if (signature == Signature::Rsli) return takeRsliHead(head);
    if (mayBeJson(head) || namesSceneFormat(head) || extensionOf(listed().ref) == ".json")
      lookForScene();

    const Kind named = listed().kind;
    const std::optional<Kind> recognised = kindBySignature(head);
    file_.setKind(recognised.value_or(named));
    const bool hasStreams = !recognised && (named == Kind::Model || named == Kind::Map);
    if (named == Kind::Archive || hasStreams) return std::unexpected(whyNoArchive(head));
    return {};
  }

  /// A damaged scene counts too, so that the scene's reader gets to say what is wrong with it.
  void lookForScene() {
    if (keyOf(listed().ref).ends_with(".hangar.json")) return file_.markAsScene();
    if (listed().size > limits::kSceneTextBytes) return;
    read({0, listed().size}, [this](const Buffer& whole) {
      if (namesSceneFormat(whole)) file_.markAsScene();
      return Result<>{};
    });
  }

  Result<> takeNresHead(Bytes head) {
    if (listed().kind != Kind::Model && listed().kind != Kind::Map) file_.setKind(Kind::Archive);
    const parkan::NresHeader header = HANGAR_TRY(parkan::readNresHeader(head, listed().size));
    if (header.directory.size > limits::kEntryBytes) {
      return fail(Fault::OverLimit, "its directory is larger than the limit of {} MiB",
                  limits::kEntryBytes / limits::kMebibyte);
    }
    read(header.directory, [this, header](const Buffer& bytes) { return takeNres(header, bytes); });
    return {};
  }

  Result<> takeNres(const parkan::NresHeader& header, Bytes directory) {
    const auto entries = HANGAR_TRY(parkan::readNresDirectory(header, directory));
    for (const parkan::NresEntry& entry : entries) {
      if (entry.type == kBatchStream) file_.setKind(Kind::Model);
      if (entry.type == kFaceStream) file_.setKind(Kind::Map);
      file_.add({.listed = {{},
                            kindOfEntry(entry.type, entry.name),
                            entry.payload.value_or(ByteRange{}).size},
                 .name = entry.name,
                 .payload = entry.payload,
                 .type = entry.type,
                 .attributes = entry.attributes});
    }
    return {};
  }

  Result<> takeRsliHead(Bytes head) {
    file_.setKind(Kind::Archive);
    const parkan::RsliHeader header = HANGAR_TRY(parkan::readRsliHeader(head, listed().size));
    read(header.table, [this, header](const Buffer& table) {
      read(header.trailer, [this, header, table](const Buffer& trailer) {
        return takeRsli(header, table, trailer);
      });
      return Result<>{};
    });
    return {};
  }

  Result<> takeRsli(const parkan::RsliHeader& header, Bytes table, Bytes trailer) {
    const auto entries = HANGAR_TRY(parkan::readRsliTable(header, table, trailer));
    for (const parkan::RsliEntry& entry : entries) {
      file_.add({.listed = {{}, kindByExtension(entry.name), entry.size},
                 .name = entry.name,
                 .payload = entry.payload,
                 .packed = entry});
    }
    return {};
  }

  ReadQueue& reads_;
  File file_;
  FileCallback done_;
  int steps_ = 0;
};

}  // namespace

void examine(ReadQueue& reads, const DroppedFile& dropped, FileCallback done) {
  std::make_shared<Examination>(reads, dropped, std::move(done))->start();
}

}  // namespace hangar::assets
