#pragma once

#include "editor/api/page_api.hpp"
#include "project/storage/store.hpp"

namespace hangar {

/// The page's store. Each function calls into `shell/storage/store.js`.
class PageStore final : public project::Store {
 public:
  explicit PageStore(PageApi& api) : api_(api) {}

  Later<Result<Texts>> read(Keys keys) override;
  Later<Result<bool>> write(Batch batch) override;
  Later<Result<Files>> openFiles(Keys keys) override;
  Later<Result<Keys>> listFiles(std::string prefix) override;
  Later<Result<Unreadable>> addFiles(std::vector<NewFile> files) override;
  Later<Result<>> eraseFiles(Keys keys) override;
  Later<bool> hold(std::string name, int timeoutMs) override;
  void release(const std::string& name) override;
  Later<std::set<std::string>> held(Keys names) override;
  std::uint64_t now() override;
  void after(int milliseconds, std::function<void()> act) override;
  Later<Result<Json>> readVersion1() override;
  Later<Result<>> eraseVersion1(Version1 part) override;

 private:
  PageApi& api_;
};

}  // namespace hangar
