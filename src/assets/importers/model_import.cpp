#include "assets/importers/model_import.hpp"

#include "assets/loading/loaders.hpp"
#include "core/limits.hpp"

namespace hangar::assets {

Result<Source> ModelImport::find(const Entry& namer, std::string_view path) {
  if (path.contains("://")) {
    path = path.substr(0, path.find_first_of("?#"));
    path.remove_prefix(path.rfind('/') + 1);
  }
  Result<Source> found = load.findNamedBy(namer, path);
  if (!found) found.error().cause += tr(" (named by {})", namer.listed.ref);
  return found;
}

Shared<Texture> ModelImport::picture(const Entry& namer, std::string_view path) {
  const Result<Source> found = find(namer, path);
  if (found) return load.part<loadTexture>((*found)->listed.ref, namer);
  load.report(found.error());
  return lostPicture(found.error());
}

Result<> ModelImport::spend(std::uint64_t count, std::size_t bytesEach) {
  if (count > (limits::kModelBytes - spent_) / bytesEach) {
    return fail(Fault::OverLimit, "it unpacks to more than the limit of {} MiB for a model",
                limits::kModelBytes / limits::kMebibyte);
  }
  spent_ += count * bytesEach;
  return {};
}

Result<> ModelImport::addVertices(std::size_t count) {
  HANGAR_TRY(within(vertices_ += count, limits::kModelVertices, "vertices"));
  return spend(count, sizeof(model::Vertex) + sizeof(model::VertexDetail));
}

Result<> within(std::uint64_t count, std::size_t limit, std::string_view things) {
  if (count <= limit) return {};
  return fail(Fault::OverLimit, "it has more than the limit of {}", counted(limit, things, things));
}

Shared<Texture> lostPicture(Error why) {
  const State state = why.fault == Fault::Missing ? State::Missing : State::Failed;
  return std::make_shared<const Asset<Texture>>(
      Asset<Texture>{{.state = state, .error = std::move(why)}, nullptr});
}

}  // namespace hangar::assets
