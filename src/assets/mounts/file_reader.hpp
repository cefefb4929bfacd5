#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::assets {

/// The host's name for the contents of one file.
using FileId = std::uint32_t;

struct DroppedFile {
  std::string path;  ///< UTF-8, with either slash and any folders above the install's root.
  FileId id = 0;
  std::uint64_t size = 0;
};

using BytesCallback = std::function<void(Result<Buffer>)>;

/// What the host decodes, in the order of the alternatives of `Decoded`.
enum class Codec : std::uint8_t {
  Picture,  ///< PNG, JPEG or WebP. Values are as stored: no profile is applied.
  Sound,    ///< WAV, OGG or MP3.
  Draco,
};

struct Decoded;
/// The pointer is never null.
using DecodedCallback = std::function<void(Result<std::shared_ptr<Decoded>>)>;

/// Hands over parts of the files that the host keeps, and decodes what would hold up the engine.
class FileReader {
 public:
  FileReader() = default;
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;
  virtual ~FileReader() = default;

  /// Calls `done` once, on this thread, at once or later and in any order. The range is never
  /// empty and lies inside the size that was dropped. `done` may outlive the library that asked.
  virtual void read(FileId file, std::uint64_t offset, std::size_t size, BytesCallback done) = 0;
  /// Answers as `read` does. `bytes` are good only during the call.
  virtual void decode(Codec /*codec*/, Bytes /*bytes*/, const DecodedCallback& done) {
    done(fail(Fault::Unsupported, "there is no decoder for it here"));
  }
};

}  // namespace hangar::assets
