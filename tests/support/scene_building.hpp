#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include <catch2/catch_test_macros.hpp>

#include "node/node_type.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/environment.hpp"
#include "scene/nodes/font.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/model.hpp"
#include "scene/nodes/primitive.hpp"
#include "scene/nodes/text.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "scene/scene.hpp"
#include "support/checks.hpp"

namespace hangar {

using Settings = std::initializer_list<std::pair<std::string_view, Value>>;

/// Fails the test if a value is refused.
inline void change(Node& node, Settings settings) {
  for (const auto& [property, value] : settings) REQUIRE(node.set(property, value));
}

/// `put<Primitive>(scene.root(), "crate", {{"position", Vec3(1, 2, 3)}})`.
template <class T>
T& put(Node& parent, std::string name = {}, Settings settings = {}) {
  const auto node = make<T>(std::move(name));
  change(*node, settings);
  parent.add(node);
  return *node;
}

}  // namespace hangar
