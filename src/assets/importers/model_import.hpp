#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "assets/loading/load.hpp"
#include "assets/types/material.hpp"
#include "model/blueprint.hpp"

namespace hangar::assets {

/// What the reader of a format makes. Its errors have no ref, unless another file is to blame.
struct Imported {
  model::Blueprint blueprint;
  std::vector<Shared<Material>> materials;  ///< Never empty.
};

/// What the readers of all formats share while they read one model.
class ModelImport {
 public:
  ModelImport(Load& running, Source file) : load(running), source(std::move(file)) {}

  /// A file that `namer` names by `path`. Of a web address only the last part is looked for.
  Result<Source> find(const Entry& namer, std::string_view path);
  /// The texture of a file found as by `find`, shared by all models. A missing file is reported.
  Shared<Texture> picture(const Entry& namer, std::string_view path);

  /// Call this before allocating for a count read from the file.
  Result<> spend(std::uint64_t count, std::size_t bytesEach);
  /// Like `spend`, for vertices of the finished mesh, which have a limit of their own.
  Result<> addVertices(std::size_t count);

  Load& load;
  const Source source;

 private:
  std::uint64_t spent_ = 0;
  std::uint64_t vertices_ = 0;
};

/// Fails if `count` is past `limit`. `things` is a plural, and is a noun of the catalogue.
Result<> within(std::uint64_t count, std::size_t limit, std::string_view things);

/// A texture that stands for a picture which cannot be had.
Shared<Texture> lostPicture(Error why);

}  // namespace hangar::assets
