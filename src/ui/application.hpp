#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "core/json.hpp"
#include "core/result.hpp"
#include "engine/host.hpp"
#include "node/event.hpp"

namespace hangar::ui {

/// Engine, editor and interface together: all that `web/` sees.
class Application {
 public:
  explicit Application(Host& host);
  ~Application();

  /// One turn of the frame loop. Calls `Host::requestFrame` if it wants another.
  void frame(double nowSeconds);
  /// Loads are done and the last change is drawn. A playing scene does not count as a change.
  bool idle() const;

  /// Input from the canvas of `surface`.
  void send(const Surface& surface, Event& event);
  /// A surface changed its size, pixel ratio or window, or the GPU context came back.
  void refresh();
  /// The user closed the canvas of `surface`.
  void close(const Surface& surface);

  /// Runs a function of the page API, such as "scene.add", on an array of arguments. `reply` is
  /// called once, at once or later.
  void call(std::string_view name, const Json& arguments,
            const std::function<void(Result<Json>)>& reply);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hangar::ui
