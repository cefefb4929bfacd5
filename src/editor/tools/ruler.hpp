#pragma once

#include <memory>
#include <optional>

#include "editor/scene_view/gesture.hpp"

namespace hangar {

/// Measures from the surface that was pressed to the one under the pointer, into `measure`, which
/// must outlive it. Ctrl takes the nearest corner instead. Null if the press met nothing.
std::unique_ptr<Gesture> beginRuler(const ViewState& view, const Pointer& press,
                                    std::optional<Measure>& measure);

}  // namespace hangar
