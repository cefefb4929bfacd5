#include "editor/api/page_store.hpp"

#include <chrono>

#include <nlohmann/json.hpp>

#include "editor/api/image_json.hpp"

// The answers come from our own page, so they are trusted. Maps are sent as lists of pairs.
namespace hangar {
namespace {

using project::Store;

Json listOf(Json first, Json second = nullptr, Json third = nullptr) {
  Json list = Json::array();
  for (Json* each : {&first, &second, &third}) list.push_back(std::move(*each));
  return list;
}

Store::Texts textsOf(Json pairs) {
  Store::Texts texts;
  for (Json& pair : pairs) {
    texts.emplace(pair[0].get<std::string>(), std::move(pair[1].get_ref<std::string&>()));
  }
  return texts;
}

void nothing(const Json& /*answer*/) {}

}  // namespace

Later<Result<Store::Texts>> PageStore::read(Keys keys) {
  co_return (co_await api_.ask("read", listOf(keys))).transform(textsOf);
}

Later<Result<bool>> PageStore::write(Batch batch) {
  Json pairs = Json::array();
  for (auto& [key, words] : batch.put) pairs.push_back(listOf(key, std::move(words)));
  const Result<Json> found =
      co_await api_.ask("write", listOf(batch.erase, std::move(pairs), batch.expected));
  co_return found.transform([](const Json& answer) { return answer.get<bool>(); });
}

Later<Result<Store::Files>> PageStore::openFiles(Keys keys) {
  co_return (co_await api_.ask("openFiles", listOf(keys))).transform(filesFromJson);
}

Later<Result<Store::Keys>> PageStore::listFiles(std::string prefix) {
  const Result<Json> keys = co_await api_.ask("listFiles", listOf(prefix));
  co_return keys.transform([](const Json& answer) { return answer.get<Keys>(); });
}

Later<Result<Store::Unreadable>> PageStore::addFiles(std::vector<NewFile> files) {
  Json pairs = Json::array();
  for (const auto& [key, content] : files) pairs.push_back(listOf(key, contentToJson(content)));
  co_return (co_await api_.ask("addFiles", listOf(std::move(pairs)))).transform(textsOf);
}

Later<Result<>> PageStore::eraseFiles(Keys keys) {
  co_return (co_await api_.ask("eraseFiles", listOf(keys))).transform(nothing);
}

Later<bool> PageStore::hold(std::string name, int timeoutMs) {
  co_return (co_await api_.ask("hold", listOf(name, timeoutMs))).value_or(false).get<bool>();
}

void PageStore::release(const std::string& name) { api_.ask("release", listOf(name)); }

Later<std::set<std::string>> PageStore::held(Keys names) {
  const Keys held = (co_await api_.ask("held", listOf(names))).value_or(Json::array()).get<Keys>();
  co_return std::set(held.begin(), held.end());
}

std::uint64_t PageStore::now() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

void PageStore::after(int milliseconds, std::function<void()> act) {
  api_.ask("wait", listOf(milliseconds)).then([act = std::move(act)](const Result<Json>&) {
    act();
  });
}

Later<Result<Json>> PageStore::readVersion1() { return api_.ask("readVersion1", Json::array()); }

Later<Result<>> PageStore::eraseVersion1(Version1 part) {
  const char* const name = part == Version1::Work ? "work" : "gameFiles";
  co_return (co_await api_.ask("eraseVersion1", listOf(name))).transform(nothing);
}

}  // namespace hangar
