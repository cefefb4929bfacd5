#pragma once

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "editor/adding/adding.hpp"
#include "editor/api/page_api.hpp"
#include "editor/document/operations.hpp"
#include "editor/feature.hpp"
#include "editor/project/scene_files.hpp"
#include "scene/nodes/spatial.hpp"
#include "support/test_host.hpp"

namespace hangar {

/// An editor with an empty scene and no interface.
struct EditorFixture {
  explicit EditorFixture(const Feature& feature = Feature::none()) : editor(engine, feature) {}

  TestHost host;
  Engine engine{host};
  Editor editor;
  PageApi api{editor};

  Result<Json> tryCall(std::string_view name, const auto&... arguments) {
    std::optional<Result<Json>> answer;
    Json list = Json::array();
    (list.push_back(arguments), ...);
    api.call(name, list, [&](Result<Json> reply) { answer.emplace(std::move(reply)); });
    host.dropped.pump();
    return answer.value_or(fail(Fault::Missing, "no reply"));
  }

  Json call(std::string_view name, const auto&... arguments) {
    const Result<Json> answer = tryCall(name, arguments...);
    if (!answer) FAIL(answer.error().message());
    return *answer;
  }

  /// Why a call was refused.
  std::string refusal(std::string_view name, const auto&... arguments) {
    const Result<Json> answer = tryCall(name, arguments...);
    return answer ? "(not refused)" : answer.error().message();
  }

  NodeId add(const std::string& name, NodeId parent = 0, Json props = Json::object()) {
    props["name"] = name;
    return call("scene.add", "Primitive", props, parent).get<NodeId>();
  }

  const Spatial& spatial(NodeId id) const { return *editor.scene().node(id)->as<Spatial>(); }

  /// "a(b c) d"
  std::string outline(NodeId parent = 0) const {
    std::string names;
    for (const NodePtr& child : editor.scene().node(parent)->children()) {
      names += (names.empty() ? "" : " ") + child->name();
      if (!child->children().empty()) names += "(" + outline(child->id()) + ")";
    }
    return names;
  }

  /// The scene file without what is not an edit.
  std::string saved() const {
    const std::string file = saveScene(editor.scene());
    const std::size_t editorKey = file.find("\n  \"editor\"");
    REQUIRE(editorKey != std::string::npos);
    return file.substr(0, editorKey);
  }
};

}  // namespace hangar
