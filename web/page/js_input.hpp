#pragma once

#include <memory>

#include <emscripten/val.h>

#include "node/event.hpp"

namespace hangar::web {

/// The event of `node/input.hpp` that stands for an `Input` of `shell/engine.d.ts`.
std::unique_ptr<Event> eventOf(const emscripten::val& input);

}  // namespace hangar::web
