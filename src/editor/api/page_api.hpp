#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "core/later.hpp"
#include "editor/api/argument.hpp"
#include "editor/editor.hpp"

namespace hangar {

/// The functions of `window.hangar`, by name. They edit through the same history as the interface.
class PageApi {
 public:
  using Reply = std::function<void(Result<Json>)>;
  using Function = std::function<Result<Json>(const Argument& arguments)>;
  /// Either fails, or sees to it that `reply` is called once.
  using SlowFunction = std::function<Result<>(const Argument& arguments, const Reply& reply)>;

  explicit PageApi(Editor& editor);

  /// `reply` is called once, at once or later.
  void call(std::string_view name, const Json& arguments, const Reply& reply);

  void define(std::string name, Function function);
  /// Defines a function that runs only once the scene's assets have loaded.
  void defineAfterLoads(std::string name, Function function);
  void defineSlow(std::string name, SlowFunction function);

  /// Calls from C++ into the page: one of the functions that `shell/questions.js` lists.
  Later<Result<Json>> ask(std::string_view name, Json arguments);

 private:
  Editor& editor_;
  std::map<std::string, SlowFunction, std::less<>> functions_;
  std::map<int, Reply> questions_;
  int lastQuestion_ = 0;
};

// The groups of functions, each in a file of `api/`.
void defineAssetCalls(PageApi& api, Editor& editor);
void defineDocumentCalls(PageApi& api, Editor& editor);
void defineEffectCalls(PageApi& api, Editor& editor);
void defineGroundCalls(PageApi& api, Editor& editor);
void defineModCalls(PageApi& api, Editor& editor);
void defineProjectCalls(PageApi& api, Editor& editor);
void defineModelCalls(PageApi& api, Editor& editor);
void defineSceneCalls(PageApi& api, Editor& editor);
void defineStorageCalls(PageApi& api, Editor& editor);
void defineTriangleCalls(PageApi& api, Editor& editor);
void defineViewCalls(PageApi& api, Editor& editor);

}  // namespace hangar
