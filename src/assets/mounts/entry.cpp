#include "assets/mounts/entry.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace hangar::assets {
namespace {

Result<ByteRange> rangeOf(const Entry& entry) {
  if (entry.payload && std::max(entry.payload->size, entry.listed.size) > limits::kEntryBytes) {
    return fail(Fault::OverLimit, "it is larger than the limit of {} MiB for one entry",
                limits::kEntryBytes / limits::kMebibyte);
  }
  return entry.payload;
}

}  // namespace

void fetch(ReadQueue& reads, const Source& source, BytesCallback done) {
  if (source->held) return done(*source->held);
  const Result<ByteRange> range = source->blame(rangeOf(*source));
  if (!range) {
    done(std::unexpected(range.error()));
    return;
  }
  reads.read(source->file, *range, [source, done = std::move(done)](Result<Buffer> bytes) {
    if (bytes && source->packed) bytes = parkan::unpackRsli(*source->packed, *bytes);
    done(source->blame(std::move(bytes)));
  });
}

}  // namespace hangar::assets
