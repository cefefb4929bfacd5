#pragma once

#include <algorithm>
#include <cassert>
#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "assets/importers/picture.hpp"
#include "assets/library.hpp"
#include "assets/loading/decoded.hpp"
#include "support/corpus.hpp"

namespace hangar {

/// Stands in for the shell: keeps files, and answers reads at once or when pumped.
///
///     DroppedFiles files;
///     assets::Library library(files);
///     files.dropCalibration(library);
class DroppedFiles final : public assets::FileReader {
 public:
  enum class Answer : std::uint8_t { AtOnce, WhenPumped };
  using List = std::vector<assets::DroppedFile>;

  explicit DroppedFiles(Answer answer = Answer::AtOnce) : answer_(answer) {}

  assets::DroppedFile inMemory(std::string path, Buffer contents) {
    contents_.push_back(std::move(contents));
    const auto id = static_cast<assets::FileId>(contents_.size() - 1);
    return {std::move(path), id, contents_.back().size()};
  }

  /// A file on disk, under its own name unless `path` gives another.
  assets::DroppedFile file(const std::filesystem::path& onDisk, std::string path = {}) {
    return inMemory(path.empty() ? onDisk.filename().string() : std::move(path), readFile(onDisk));
  }

  /// Everything under a folder on disk, sorted, with `prefix` before each relative path.
  List folder(const std::filesystem::path& onDisk, const std::string& prefix = {}) {
    List files;
    for (const auto& item : std::filesystem::recursive_directory_iterator(onDisk)) {
      if (!item.is_regular_file()) continue;
      files.push_back(file(item, prefix + item.path().lexically_relative(onDisk).generic_string()));
    }
    std::ranges::sort(files, {}, &assets::DroppedFile::path);
    return files;
  }

  // Each of these pumps until nothing is left to read.
  assets::Report drop(assets::Library& library, List files) {
    return await<assets::Report>([&](const auto& done) { library.add(std::move(files), done); });
  }
  assets::Report dropCalibration(assets::Library& library) {
    return drop(library, folder(corpusPath("calibration/install"), "install/"));
  }
  assets::Report mountDemo(assets::Library& library) {
    List pack = folder(demoPath());
    std::erase_if(pack, [](const auto& item) { return item.path == "index.json"; });
    return await<assets::Report>(
        [&](const auto& done) { library.mountDemo(std::move(pack), done); });
  }
  assets::Report check(assets::Library& library) {
    return await<assets::Report>([&](const auto& done) { library.check(done); });
  }
  Result<Buffer> bytes(assets::Library& library, std::string_view ref) {
    return await<Result<Buffer>>([&](const auto& done) { library.bytes(ref, done); });
  }

  /// Answers the reads that wait, and those that follow from them.
  void pump() {
    while (!waiting_.empty()) answerOne(0);
  }
  /// Answers one read; position 0 has waited longest.
  void answerOne(std::size_t position) {
    const std::function<void()> answer = std::move(waiting_.at(position));
    waiting_.erase(waiting_.begin() + static_cast<std::ptrdiff_t>(position));
    answer();
  }
  std::size_t waiting() const { return waiting_.size(); }

  const Buffer& contents(assets::FileId file) const { return contents_.at(file); }
  /// Changes a file behind the library's back.
  void overwrite(assets::FileId file, Buffer contents) { contents_.at(file) = std::move(contents); }

  void read(assets::FileId file, std::uint64_t offset, std::size_t size,
            assets::BytesCallback done) override {
    assert(size > 0);
    waiting_.emplace_back([this, file, offset, size, done = std::move(done)] {
      const Bytes part = slice(contents_.at(file), {offset, size});
      done(Buffer(part.begin(), part.end()));
    });
    if (answer_ == Answer::AtOnce) pump();
  }

  /// What `decode` answers with. At first it takes only pictures, and makes each plain white.
  std::function<Result<assets::Decoded>(assets::Codec, Bytes)> decoder =
      [](assets::Codec /*codec*/, Bytes bytes) -> Result<assets::Decoded> {
    Image image = Image::blank(HANGAR_TRY(assets::measurePicture(bytes)));
    std::ranges::fill(image.rgba, 255);
    return assets::Decoded{std::move(image)};
  };

  void decode(assets::Codec codec, Bytes bytes, const assets::DecodedCallback& done) override {
    waiting_.emplace_back([done, outcome = decoder(codec, bytes)] {
      done(outcome.transform(
          [](const auto& made) { return std::make_shared<assets::Decoded>(made); }));
    });
    if (answer_ == Answer::AtOnce) pump();
  }

 private:
  /// Throws, and so fails the test, if `start` never calls back.
  template <class T, class Start>
  T await(const Start& start) {
    const auto outcome = std::make_shared<std::optional<T>>();
    start([outcome](T value) { *outcome = std::move(value); });
    pump();
    return std::move(outcome->value());
  }

  Answer answer_;
  std::vector<Buffer> contents_;
  std::deque<std::function<void()>> waiting_;
};

}  // namespace hangar
