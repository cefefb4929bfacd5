#include "assets/index.hpp"

#include <algorithm>
#include <utility>

#include "assets/ref.hpp"

namespace hangar::assets {

bool Index::add(std::shared_ptr<const File> file) {
  lists_.clear();
  std::string key = keyOf(file->whole().listed.ref);
  return !files_.insert_or_assign(std::move(key), std::move(file)).second;
}

Result<Source> Index::find(std::string_view ref) const {
  const std::string_view path = fileOf(ref);
  if (path.empty()) return fail(Fault::Missing, "\"{}\" names no file", ref);
  const auto found = files_.find(keyOf(path));
  if (found == files_.end()) {
    const bool demo = keyOf(path).starts_with(kDemoMount);
    return std::unexpected(Error{
        Fault::Missing, demo ? "the demo pack has no such file" : "this file has not been dropped",
        std::string(path)});
  }
  const std::shared_ptr<const File>& file = found->second;
  if (path.size() == ref.size()) return Source(file, &file->whole());
  const Entry* entry = HANGAR_TRY(file->find(leafOf(ref)));
  return Source(file, entry);
}

const std::vector<Listed>& Index::list(std::optional<Kind> kind) const {
  const auto [list, fresh] = lists_.try_emplace(kind);
  if (!fresh) return list->second;

  std::vector<std::pair<std::string, Listed>> keyed;
  for (const auto& [path, file] : files_) {
    for (const Listed& item : file->contents()) {
      if (!kind || item.kind == *kind) keyed.emplace_back(keyOf(item.ref), item);
    }
  }
  std::ranges::sort(keyed, {}, &std::pair<std::string, Listed>::first);
  for (auto& [key, item] : keyed) list->second.push_back(std::move(item));
  return list->second;
}

std::vector<Error> Index::problems() const {
  std::vector<Error> problems;
  for (const auto& [path, file] : files_) {
    for (Error& problem : file->problems()) problems.push_back(std::move(problem));
  }
  return problems;
}

}  // namespace hangar::assets
