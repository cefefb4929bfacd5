#include "editor/page_api.hpp"

#include <nlohmann/json.hpp>

namespace hangar {

PageApi::PageApi(Editor& editor) : editor_(editor) {
  defineAssetCalls(*this, editor);
  defineDocumentCalls(*this, editor);
  defineEffectCalls(*this, editor);
  defineMissionCalls(*this, editor);
  defineModCalls(*this, editor);
  defineModelCalls(*this, editor);
  defineSceneCalls(*this, editor);
  defineStorageCalls(*this, editor);
  defineTriangleCalls(*this, editor);
  defineViewCalls(*this, editor);
}

void PageApi::call(std::string_view name, const Json& arguments, const Reply& reply) {
  const auto found = functions_.find(name);
  if (found == functions_.end()) {
    reply(fail(Fault::BadRequest, "there is no function {}", name));
  } else if (const Result<> started = found->second(Argument(arguments), reply); !started) {
    reply(std::unexpected(started.error()));
  }
}

void PageApi::define(std::string name, Function function) {
  defineSlow(
      std::move(name),
      [function = std::move(function)](const Argument& arguments, const Reply& reply) -> Result<> {
        reply(function(arguments));
        return {};
      });
}

void PageApi::defineAfterLoads(std::string name, Function function) {
  defineSlow(std::move(name),
             [this, function = std::move(function)](const Argument& arguments,
                                                    const Reply& reply) -> Result<> {
               editor_.engine().library().whenIdle(
                   [function, kept = arguments.json(), reply] { reply(function(Argument(kept))); });
               return {};
             });
}

void PageApi::defineSlow(std::string name, SlowFunction function) {
  functions_[std::move(name)] = std::move(function);
}

}  // namespace hangar
