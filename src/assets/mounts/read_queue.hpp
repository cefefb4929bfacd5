#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>

#include "assets/mounts/file_reader.hpp"

namespace hangar::assets {

/// Passes reads on to a `FileReader`, a few at a time. The stack stays flat when the reader
/// answers at once, and answers that come after the queue has died are dropped.
class ReadQueue {
 public:
  static constexpr std::size_t kInFlight = 16;

  /// `afterAnswer` runs after the callback of each read and decoding.
  ReadQueue(FileReader& reader, std::function<void()> afterAnswer);
  ReadQueue(const ReadQueue&) = delete;
  ReadQueue& operator=(const ReadQueue&) = delete;
  ~ReadQueue() = default;

  /// `done` gets exactly that range, or an error without a ref.
  void read(FileId file, ByteRange range, BytesCallback done);
  /// Goes to the reader at once, which has its own queue for decoding.
  void decode(Codec codec, Bytes bytes, DecodedCallback done);

  bool busy() const { return inFlight_ > 0 || !waiting_.empty(); }
  std::uint64_t bytesRead() const { return bytesRead_; }

 private:
  struct Read {
    FileId file = 0;
    ByteRange range;
    BytesCallback done;
  };

  void send();
  void answer(const Read& read, Result<Buffer> bytes);

  FileReader& reader_;
  std::function<void()> afterAnswer_;
  std::shared_ptr<ReadQueue*> self_ = std::make_shared<ReadQueue*>(this);
  std::deque<Read> waiting_;
  std::size_t inFlight_ = 0;
  std::uint64_t bytesRead_ = 0;
  bool sending_ = false;
};

}  // namespace hangar::assets
