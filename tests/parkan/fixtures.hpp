#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <catch2/catch_test_macros.hpp>

#include "core/bytes.hpp"
#include "core/result.hpp"
#include "parkan/archive/nres.hpp"
#include "support/corpus.hpp"

namespace hangar::parkan {

/// From pairs of digits with blanks between them.
Buffer hex(std::string_view digits);
Buffer bufferOf(std::string_view characters);
Buffer operator+(Buffer first, const Buffer& second);
/// `bytes` with `patch` laid over it.
Buffer patched(Buffer bytes, std::size_t offset, const Buffer& patch);
/// In eight capital digits, as in `expected.json`.
std::string crc32(Bytes bytes);

/// The value of a result that must have one.
template <class T>
T must(Result<T> result) {
  if (!result) FAIL(result.error().message());
  return std::move(*result);
}

template <class T>
std::optional<Fault> faultOf(const Result<T>& result) {
  return result ? std::nullopt : std::optional(result.error().fault);
}

/// A file of the calibration install.
Buffer installed(std::string_view path);

struct Resource {
  Buffer bytes{};
  Attributes attributes{};
};

/// An entry of either kind of archive.
Result<Resource> entryOf(Bytes archive, std::string_view name);
/// `archive:entry` of the calibration install.
Resource resource(std::string_view ref);

/// How many proper prefixes `accepts` says yes to. Each has its own buffer, so that
/// AddressSanitizer sees a read past its end.
int acceptedCuts(Bytes whole, const std::function<bool(Bytes)>& accepts);

}  // namespace hangar::parkan
