#include "assets/loading/load.hpp"

#include <algorithm>
#include <utility>

namespace hangar::assets {

Result<Source> Load::findAny(std::string_view ref) {
  lookups_.push_back({std::string(ref), index_.find(ref)});
  return lookups_.back().answer;
}

Result<Source> Load::findNamedBy(const Entry& namer, std::string_view path) {
  const std::string& by = namer.listed.ref;
  lookups_.push_back({std::string(path), index_.findNamedBy(by, path), by});
  return lookups_.back().answer;
}

Result<Source> Load::find(std::string_view ref, Kind kind) {
  Source source = HANGAR_TRY(findAny(ref));
  const Kind found = source->listed.kind;
  if (found == kind || found == Kind::File) return source;
  return std::unexpected(
      source->blame({Fault::BadRequest,
                     tr("it is of the kind {}, not {}", tr(nameOf(found)), tr(nameOf(kind)))}));
}

std::string Load::archiveFor(const Entry& user, std::string_view name) {
  for (std::string_view folder = folderOf(user.listed.ref);; folder = parentOf(folder)) {
    std::string ref = std::string(folder).append(name);
    // Skip the lookup at the root, so that the asset does not reload when that archive arrives or
    // changes.
    if (folder.empty() || folder == kDemoMount || findAny(ref)) return ref;
  }
}

Result<Bytes> Load::bytes(const Source& source) {
  const auto found = slot_.fetched.find(source);
  if (found == slot_.fetched.end()) {
    if (!std::ranges::contains(wanted_, source)) wanted_.push_back(source);
    return std::unexpected(ready().error());
  }
  if (!found->second) return std::unexpected(found->second.error());
  if (!std::ranges::contains(read_, source)) read_.push_back(source);
  return Bytes(*found->second);
}

Result<Decoded*> Load::decoded(Codec codec, Bytes encoded, std::size_t number) {
  const Slot::Piece piece{read_, number};
  const auto found = slot_.decoded.find(piece);
  if (found == slot_.decoded.end()) {
    if (!encoded_.contains(piece)) encoded_[piece] = {codec, {encoded.begin(), encoded.end()}};
    return std::unexpected(ready().error());
  }
  if (!found->second) return std::unexpected(found->second.error());
  return found->second->get();
}

Result<> Load::ready() const {
  if (wanted_.empty() && encoded_.empty()) return {};
  return fail(Fault::Unreadable, "it has not been read yet");
}

std::vector<std::string> Load::takeParts() {
  std::vector<std::string> refs;
  for (const auto& part : std::exchange(parts_, {})) refs.push_back(part->ref);
  return refs;
}

void Load::report(Error problem) {
  const bool unknownName = problem.fault == Fault::Missing && keyOf(problem.ref) == keyOf(ref());
  if (unknownName && !slot_.namedBy.empty()) problem.cause += tr(" (named by {})", slot_.namedBy);
  problems_.push_back(std::move(problem));
}

}  // namespace hangar::assets
