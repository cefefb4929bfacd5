#include "ui/application.hpp"

#include "editor/api/page_api.hpp"
#include "editor/assets/missing_files.hpp"
#include "editor/console/shape_warnings.hpp"
#include "editor/editor.hpp"
#include "mission/feature.hpp"
#include "ui/gui/interface.hpp"

namespace hangar::ui {

struct Application::Parts {
  explicit Parts(Host& host)
      : engine(host),
        editor(engine, missionFeature()),
        api(editor),
        interface(editor, api, host.openEditorSurface()) {}

  Engine engine;
  Editor editor;
  MissingFiles missingFiles{editor};
  ShapeWarnings shapeWarnings{editor};
  PageApi api;
  Interface interface;
};

Application::Application(Host& host) : parts_(std::make_unique<Parts>(host)) {}
Application::~Application() = default;

void Application::frame(double nowSeconds) { parts_->engine.frame(nowSeconds); }
bool Application::idle() const { return parts_->engine.idle(); }
void Application::refresh() { parts_->engine.rendering().invalidateDisplays(); }

void Application::send(const Surface& surface, Event& event) {
  if (Display* display = parts_->engine.rendering().displayOf(surface)) display->receive(event);
}

void Application::close(const Surface& surface) {
  if (Display* display = parts_->engine.rendering().displayOf(surface)) display->close();
}

void Application::call(std::string_view name, const Json& arguments,
                       const std::function<void(Result<Json>)>& reply) {
  parts_->api.call(name, arguments, reply);
}

}  // namespace hangar::ui
