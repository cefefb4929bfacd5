#include <emscripten/bind.h>
#include <nlohmann/json.hpp>

#include "core/embedded.hpp"
#include "core/language.hpp"
#include "editor/api/image_json.hpp"
#include "ui/application.hpp"
#include "web/page/browser_host.hpp"
#include "web/page/js_input.hpp"
#include "web/page/js_value.hpp"

namespace hangar::web {
namespace {

using emscripten::val;

/// The `Engine` of `shell/engine.d.ts`: all that JavaScript can call.
class EngineBinding {
 public:
  explicit EngineBinding(const val& shell) : host_(shell), application_(host_) {}

  void frame(double nowSeconds) { application_.frame(nowSeconds); }
  bool idle() const { return application_.idle(); }
  void refresh() { application_.refresh(); }

  void send(int surfaceId, const val& input) {
    if (const Surface* surface = host_.surface(surfaceId)) {
      application_.send(*surface, *eventOf(input));
    }
  }

  void close(int surfaceId) {
    if (const Surface* surface = host_.surface(surfaceId)) application_.close(*surface);
  }

  void call(const std::string& name, const val& arguments, const val& resolve, const val& reject) {
    const auto reply = [resolve, reject](const Result<Json>& result) {
      if (result) {
        resolve(valueOf(*result));
      } else {
        reject(result.error().message());
      }
    };
    if (const Result<Json> json = jsonOf(arguments)) {
      application_.call(name, *json, reply);
    } else {
      reply(json);
    }
  }

  void finishRead(int request, const val& outcome) { host_.finishRead(request, outcome); }
  void finishDecode(int request, const val& outcome) { host_.finishDecode(request, outcome); }
  void finishPixels(int request, const val& outcome) { host_.finishPixels(request, outcome); }
  void finishFrame(float workerMs, float wholeMs) { host_.finishFrame({workerMs, wholeMs}); }

  void contextLost() { host_.device().contextLost(); }
  void contextRestored() {
    host_.device().contextRestored();
    application_.refresh();
  }

 private:
  BrowserHost host_;
  ui::Application application_;
};

val embeddedBytes(const std::string& name) {
  return valueOf(bytesToJson(bytesOf(embeddedFile(name))));
}

EMSCRIPTEN_BINDINGS(hangar) {
  emscripten::function("embeddedFile", embeddedBytes);
  emscripten::function("useCatalogue", +[](const std::string& json) { useCatalogue(json); });
  emscripten::class_<EngineBinding>("Engine")
      .constructor<const val&>()
      .function("frame", &EngineBinding::frame)
      .function("idle", &EngineBinding::idle)
      .function("refresh", &EngineBinding::refresh)
      .function("send", &EngineBinding::send)
      .function("close", &EngineBinding::close)
      .function("call", &EngineBinding::call)
      .function("finishRead", &EngineBinding::finishRead)
      .function("finishDecode", &EngineBinding::finishDecode)
      .function("finishPixels", &EngineBinding::finishPixels)
      .function("finishFrame", &EngineBinding::finishFrame)
      .function("contextLost", &EngineBinding::contextLost)
      .function("contextRestored", &EngineBinding::contextRestored);
}

}  // namespace
}  // namespace hangar::web
