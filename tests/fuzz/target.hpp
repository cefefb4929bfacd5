#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <source_location>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::fuzz {

/// One way in for a stranger's bytes. libFuzzer drives it, and the unit tests replay it.
struct Target {
  std::string_view name;
  /// Reads the bytes, uses what it read and writes that back. Says whether they were accepted.
  bool (*run)(Bytes);
  /// Good inputs, out of `tests/corpus`.
  std::function<std::vector<Buffer>(const std::filesystem::path& corpus)> seeds;
};

/// The game's formats.
std::span<const Target> formatTargets();
/// Other programs' models and pictures.
std::span<const Target> importTargets();
/// The scene file, the link and the journal.
std::span<const Target> documentTargets();

/// A broken promise is a finding, as a sanitizer's report is.
inline void promise(bool kept, std::string_view what,
                    std::source_location place = std::source_location::current()) {
  if (!kept) throw std::logic_error(text("line {}: {}", place.line(), what));
}

template <class T>
T promised(Result<T> result, std::source_location place = std::source_location::current()) {
  promise(result.has_value(), result ? "" : result.error().message(), place);
  return *std::move(result);
}

inline Buffer bufferWith(Bytes bytes) { return {bytes.begin(), bytes.end()}; }

inline Buffer contentsOf(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  promise(stream.good(), file.string());
  return bufferWith(bytesOf(std::string(std::istreambuf_iterator(stream), {})));
}

}  // namespace hangar::fuzz
