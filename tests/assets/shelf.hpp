#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "parkan/archive/nres.hpp"
#include "parkan/signature.hpp"
#include "support/dropped_files.hpp"

namespace hangar::assets {

using Answer = DroppedFiles::Answer;
using Lines = std::vector<std::string>;

/// Unlike `empty()`, a failed comparison with this shows the lines.
inline const Lines kNothing;

/// Runs the test once for each way in which a reader may answer.
inline Answer eitherWay() { return GENERATE(Answer::AtOnce, Answer::WhenPumped); }

inline Buffer bufferOf(std::string_view characters) {
  const Bytes bytes = bytesOf(characters);
  return {bytes.begin(), bytes.end()};
}

inline Lines messagesOf(const std::vector<Error>& problems) {
  Lines messages;
  for (const Error& problem : problems) messages.push_back(problem.message());
  return messages;
}

inline Buffer calibrationFile(std::string_view path) {
  return readFile(corpusPath("calibration/install") / path);
}

/// An entry of a calibration archive, read without the library.
inline Buffer calibrationEntry(std::string_view path, std::string_view name) {
  const Buffer file = calibrationFile(path);
  const parkan::NresArchive archive = parkan::readNres(file).value();
  const Bytes payload = archive.payload(*archive.find(name)).value();
  return {payload.begin(), payload.end()};
}

/// A library, its files and what it has told.
struct Shelf {
  explicit Shelf(Answer answer = Answer::AtOnce) : files(answer) {
    library.onProblem = [this](const Error& problem) { told.push_back(problem.message()); };
  }

  Report drop(DroppedFiles::List list) { return files.drop(library, std::move(list)); }

  /// A file of the calibration install, under its own path unless another is given.
  DroppedFile calibration(const std::string& path, const std::string& as = {}) {
    return files.inMemory(as.empty() ? path : as, calibrationFile(path));
  }
  DroppedFile textFile(std::string path, std::string_view contents) {
    return files.inMemory(std::move(path), bufferOf(contents));
  }
  DroppedFile archive(std::string path, const std::vector<parkan::NresItem>& items) {
    return files.inMemory(std::move(path), parkan::writeNres(items).value());
  }

  template <class T>
  Shared<T> loaded(Shared<T> asset) {
    files.pump();
    return asset;
  }
  Shared<Model> model(std::string_view ref) { return loaded(library.model(ref)); }
  Shared<Material> material(std::string_view ref) { return loaded(library.material(ref)); }
  Shared<Texture> texture(std::string_view ref) { return loaded(library.texture(ref)); }

  Lines refs(std::optional<Kind> kind = std::nullopt) const {
    Lines refs;
    for (const Listed& item : library.list(kind)) refs.push_back(item.ref);
    return refs;
  }

  DroppedFiles files;
  Library library{files};
  Lines told;
};

/// Throws unless the asset is Ready.
template <class T>
const T& readied(const Shared<T>& asset) {
  if (asset->state != State::Ready)
    throw std::runtime_error("not Ready: " + asset->error.message());
  return *asset->value;
}

/// The first texture of the material of a model's first batch.
inline const Shared<Texture>& skinOf(const Shared<Model>& asset) {
  const Model& model = readied(asset);
  return readied(model.materialOf(model.data.batches.at(0))).textures.at(0);
}

}  // namespace hangar::assets
