#include "editor/api/page_api.hpp"

#include <nlohmann/json.hpp>

namespace hangar {

PageApi::PageApi(Editor& editor) : editor_(editor) {
  defineAssetCalls(*this, editor);
  defineDocumentCalls(*this, editor);
  defineEffectCalls(*this, editor);
  defineGroundCalls(*this, editor);
  defineModCalls(*this, editor);
  defineProjectCalls(*this, editor);
  defineModelCalls(*this, editor);
  defineSceneCalls(*this, editor);
  defineStorageCalls(*this, editor);
  defineTriangleCalls(*this, editor);
  defineViewCalls(*this, editor);
  editor.feature().defineCalls(*this, editor);
  // The arguments are [question, value], or on failure [question, null, cause, storage is full].
  define("answer", [this](const Argument& arguments) -> Result<Json> {
    const auto question = questions_.extract(HANGAR_TRY(arguments.at(0, "question").as<int>()));
    const Argument cause = arguments.at(2, "cause");
    const Fault fault =
        arguments.at(3, "full").json() == true ? Fault::OverLimit : Fault::Unreadable;
    if (question && cause.given()) {
      question.mapped()(fail(fault, "{}", HANGAR_TRY(cause.as<std::string>())));
    } else if (question) {
      question.mapped()(arguments.at(1, "value").json());
    }
    return Json();
  });
}

Later<Result<Json>> PageApi::ask(std::string_view name, Json arguments) {
  return Later<Result<Json>>::from([&](Reply reply) {
    questions_[++lastQuestion_] = std::move(reply);
    JsonMembers question;
    question.emplace_back("question", lastQuestion_);
    question.emplace_back("name", name);
    question.emplace_back("args", std::move(arguments));
    editor_.engine().host().tell("ask", objectOf(std::move(question)));
  });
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
