#include "assets/mounts/read_queue.hpp"

#include <utility>

namespace hangar::assets {

ReadQueue::ReadQueue(FileReader& reader, std::function<void()> afterAnswer)
    : reader_(reader), afterAnswer_(std::move(afterAnswer)) {}

void ReadQueue::read(FileId file, ByteRange range, BytesCallback done) {
  waiting_.push_back({file, range, std::move(done)});
  send();
}

void ReadQueue::decode(Codec codec, Bytes bytes, DecodedCallback done) {
  reader_.decode(codec, bytes, [self = std::weak_ptr(self_), done = std::move(done)](auto decoded) {
    if (const auto queue = self.lock()) {
      done(std::move(decoded));
      (*queue)->afterAnswer_();
    }
  });
}

void ReadQueue::send() {
  if (std::exchange(sending_, true)) return;
  while (inFlight_ < kInFlight && !waiting_.empty()) {
    const Read next = std::move(waiting_.front());
    waiting_.pop_front();
    ++inFlight_;
    if (next.range.size == 0) {
      answer(next, Buffer{});
      continue;
    }
    reader_.read(next.file, next.range.offset, static_cast<std::size_t>(next.range.size),
                 [self = std::weak_ptr(self_), next](Result<Buffer> bytes) {
                   if (const auto queue = self.lock()) (*queue)->answer(next, std::move(bytes));
                 });
  }
  sending_ = false;
}

void ReadQueue::answer(const Read& read, Result<Buffer> bytes) {
  --inFlight_;
  if (bytes) bytesRead_ += bytes->size();
  if (bytes && bytes->size() != read.range.size) {
    bytes = fail(Fault::Unreadable, "the file has changed since it was dropped; drop it again");
  }
  read.done(std::move(bytes));
  send();
  afterAnswer_();
}

}  // namespace hangar::assets
