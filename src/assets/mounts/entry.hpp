#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "assets/mounts/listed.hpp"
#include "assets/mounts/read_queue.hpp"
#include "parkan/archive/nres.hpp"
#include "parkan/archive/rsli.hpp"

namespace hangar::assets {

/// Where the bytes behind one ref are: a whole file, or an entry of an archive.
struct Entry {
  Listed listed{};
  std::string name{};  ///< The file's or entry's own, also where the ref has a position instead.
  FileId file = 0;
  Result<ByteRange> payload{};
  std::uint32_t type = 0;  ///< Of an NRes entry.
  parkan::Attributes attributes{};
  std::optional<parkan::RsliEntry> packed{};
  std::shared_ptr<const Buffer> held{};  ///< A mod's bytes, in place of the file's.

  /// Makes a reader's error name this entry.
  Error blame(const Error& error) const { return {error.fault, error.message(), listed.ref}; }
  template <class T>
  Result<T> blame(Result<T> result) const {
    if (!result) return std::unexpected(blame(result.error()));
    return result;
  }
};

/// Stays valid after a drop has replaced its file, and differs from the new file's `Source`.
using Source = std::shared_ptr<const Entry>;

/// Reads and unpacks. An error names the source.
void fetch(ReadQueue& reads, const Source& source, BytesCallback done);

}  // namespace hangar::assets
