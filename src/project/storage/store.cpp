#include "project/storage/store.hpp"

#include "core/limits.hpp"

namespace hangar::project {

Later<Result<Store::Unreadable>> addInBatches(Store& store, std::vector<Store::NewFile> files,
                                              std::function<bool(std::size_t)> goOn) {
  constexpr std::size_t kMostFiles = 100;
  constexpr std::uint64_t kMostBytes = 32 * limits::kMebibyte;
  Store::Unreadable unreadable;
  for (std::size_t next = 0; goOn(files.size() - next) && next < files.size();) {
    std::vector<Store::NewFile> batch;
    for (std::uint64_t bytes = 0;
         next < files.size() && batch.size() < kMostFiles && bytes < kMostBytes; ++next) {
      bytes += files[next].content.size;
      batch.push_back(std::move(files[next]));
    }
    Result<Store::Unreadable> added = co_await store.addFiles(std::move(batch));
    if (!added) co_return added;
    unreadable.merge(*added);
  }
  co_return unreadable;
}

}  // namespace hangar::project
