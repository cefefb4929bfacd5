#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/loading/cache.hpp"

namespace hangar::assets {

/// All that a loader, a plain `Result<T> (Load&)`, may use.
///
/// A loader is written as if bytes were at hand. When it asks for some that are not, that run is
/// thrown away and it runs again once they are. It also runs again when a drop changes an answer
/// that `find` gave it. So it has no side effects, and asks for its bytes before it parses.
class Load {
 public:
  Load(Cache& cache, const Index& index, const Slot& slot)
      : cache_(cache), index_(index), slot_(slot) {}

  /// What is being loaded, as it was asked for.
  const std::string& ref() const { return slot_.ref; }

  /// Fails if `ref` is known to be of another kind.
  Result<Source> find(std::string_view ref, Kind kind);
  Result<Source> findAny(std::string_view ref);
  /// See `Index::findNamedBy`.
  Result<Source> findNamedBy(const Entry& namer, std::string_view path);
  /// The archive called `name` for `user`: the nearest in its folder or above, or else the ref that
  /// such an archive would have at the root of the mount.
  std::string archiveFor(const Entry& user, std::string_view name);
  /// Unpacked, and good until the loader returns.
  Result<Bytes> bytes(const Source& source);
  /// The host's decoding of `encoded`; `number` identifies it within this load. It is waited for as
  /// bytes are. After its last `ready`, the loader may move from the result.
  Result<Decoded*> decoded(Codec codec, Bytes encoded, std::size_t number = 0);
  /// Fails if this run will be thrown away. Ask for all that is needed, then try this.
  Result<> ready() const;

  /// Another asset, which `namer` names. It loads on its own, and is not waited for.
  template <auto kLoader>
  Shared<MadeBy<kLoader>> part(std::string_view ref, const Entry& namer) {
    const auto slot = cache_.slot<kLoader>(ref);
    if (slot->namedBy.empty()) slot->namedBy = namer.listed.ref;
    parts_.push_back(slot);
    return SlotOf<kLoader>::share(slot);
  }

  /// The refs of the parts so far, which are then not loaded.
  std::vector<std::string> takeParts();

  /// Keeps a value that is slow to make, of about `bytes` bytes, cached for a while after its last
  /// holder has gone.
  void linger(std::size_t bytes) { lingering_ = bytes; }

  /// A problem that the loader can work around.
  void report(Error problem);

 private:
  friend class Cache;

  struct Encoded {
    Codec codec;
    Buffer bytes;
  };

  Cache& cache_;
  const Index& index_;
  const Slot& slot_;
  std::vector<Slot::Lookup> lookups_;
  std::vector<Source> read_;
  std::vector<Source> wanted_;
  std::map<Slot::Piece, Encoded> encoded_;
  std::vector<std::shared_ptr<Slot>> parts_;
  std::vector<Error> problems_;
  std::size_t lingering_ = 0;
};

}  // namespace hangar::assets
