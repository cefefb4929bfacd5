#include "assets/mounts/file.hpp"

#include <charconv>
#include <memory>
#include <utility>

#include "assets/ref.hpp"

namespace hangar::assets {

File::File(const DroppedFile& dropped, Kind kind)
    : whole_{.listed = {dropped.path, kind, dropped.size},
             .name = std::string(leafOf(dropped.path)),
             .file = dropped.id,
             .payload = ByteRange{0, dropped.size}} {}

File::File(const OwnFile& own, Kind kind)
    : File(DroppedFile{own.ref, own.content->file, own.content->size}, kind) {
  whole_.held = own.content->held;
}

void File::add(Entry entry) {
  const std::size_t position = entries_.size();
  if (!entry.name.empty()) byName_.try_emplace(keyOf(entry.name), position);
  entry.listed.ref = positionOf(entry.name) == position
                         ? text("{}:{}", whole_.listed.ref, entry.name)
                         : text("{}:#{}", whole_.listed.ref, position);
  entry.file = whole_.file;
  entries_.push_back(std::move(entry));
}

std::optional<std::size_t> File::positionOf(std::string_view name) const {
  if (name.starts_with('#')) {
    std::size_t position = 0;
    const char* last = std::to_address(name.end());
    const auto [stop, failure] = std::from_chars(std::to_address(name.begin() + 1), last, position);
    if (failure == std::errc{} && stop == last) return position;
  }
  const auto found = byName_.find(keyOf(name));
  if (found == byName_.end()) return std::nullopt;
  return found->second;
}

Result<const Entry*> File::find(std::string_view name) const {
  if (fault_) return std::unexpected(*fault_);
  const std::optional<std::size_t> position = positionOf(name);
  if (position && *position < entries_.size()) return &entries_[*position];
  return std::unexpected(Error{Fault::Missing, tr("the file has no such entry"),
                               text("{}:{}", whole_.listed.ref, name)});
}

std::vector<Listed> File::contents() const {
  std::vector<Listed> contents{whole_.listed};
  if (whole_.listed.kind != Kind::Archive) return contents;
  for (const Entry& entry : entries_) contents.push_back(entry.listed);
  return contents;
}

std::vector<Error> File::problems() const {
  std::vector<Error> problems;
  if (fault_) problems.push_back(*fault_);
  for (const Entry& entry : entries_) {
    if (!entry.payload) problems.push_back(entry.blame(entry.payload.error()));
  }
  return problems;
}

}  // namespace hangar::assets
