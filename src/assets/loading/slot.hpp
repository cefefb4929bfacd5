#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "assets/asset.hpp"
#include "assets/mounts/entry.hpp"

namespace hangar::assets {

class Load;

/// The type that a loader, a `Result<T> (Load&)`, makes.
template <auto kLoader>
using MadeBy = typename std::invoke_result_t<decltype(kLoader), Load&>::value_type;

/// An asset of any type, with what the cache knows about it.
struct Slot {
  /// The loader, and the key of the ref.
  using Key = std::pair<const void*, std::string>;

  /// A query that the loader made of the index. The asset is valid while the answers stay the same.
  struct Lookup {
    std::string ref;
    Result<Source> answer;
    std::string namer{};  ///< If set, `ref` is a path as the file `namer` spells it.
  };

  /// Names some encoded bytes: the files that the loader had read, and a number of its choosing.
  using Piece = std::pair<std::vector<Source>, std::size_t>;

  Slot() = default;
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  virtual ~Slot() = default;

  virtual Status& status() = 0;
  virtual Result<std::shared_ptr<const void>> build(Load& load) const = 0;
  /// Takes what `build` made, or null.
  virtual void assign(const std::shared_ptr<const void>& value) = 0;

  Key key;
  std::string ref;
  std::string namedBy;  ///< The ref of what first asked for it, if that was a loader.
  bool started = false;
  std::vector<Lookup> lookups;
  std::vector<std::weak_ptr<Slot>> parts;
  // These two are kept only while loading.
  std::map<Source, Result<Buffer>> fetched;
  std::map<Piece, Result<std::shared_ptr<Decoded>>> decoded;
  std::size_t unanswered = 0;
};

template <auto kLoader>
struct SlotOf final : Slot {
  using Value = MadeBy<kLoader>;

  /// Its address tells loaders apart.
  static constexpr char kTag = 0;

  /// The asset, which keeps its slot alive.
  static Shared<Value> share(const std::shared_ptr<SlotOf>& slot) { return {slot, &slot->asset}; }

  Status& status() override { return asset; }
  Result<std::shared_ptr<const void>> build(Load& load) const override {
    Result<Value> made = kLoader(load);
    if (!made) return std::unexpected(std::move(made).error());
    return std::make_shared<const Value>(*std::move(made));
  }
  void assign(const std::shared_ptr<const void>& value) override {
    asset.value = std::static_pointer_cast<const Value>(value);
  }

  Asset<Value> asset;
};

}  // namespace hangar::assets
