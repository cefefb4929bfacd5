// The page API's scene.*, selection.*, history.* and game.* calls.

#include <nlohmann/json.hpp>

#include "editor/adding/adding.hpp"
#include "editor/api/page_api.hpp"
#include "editor/project/scene_files.hpp"
#include "scene/file/value_json.hpp"
#include "scene/nodes/spatial.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

Result<Json> nothingOr(const Result<>& result) {
  return result.transform([] { return Json(); });
}

Result<Node*> nodeOf(Editor& editor, const Argument& id) {
  return editableNode(editor.scene(), HANGAR_TRY(id.asId()));
}

/// The node with this id, or the root if the id is absent or 0.
Result<Node*> parentOf(Editor& editor, const Argument& id) {
  return !id.given() || id.json() == 0 ? &editor.scene().root() : nodeOf(editor, id);
}

Result<PropertyValues> valuesOf(const NodeType& type, const Argument& props) {
  PropertyValues values;
  if (!props.given()) return values;
  if (!props.json().is_object()) return fail(Fault::BadRequest, "props must be an object");
  for (const auto& [key, json] : props.json().items()) {
    // Skip these keys, so that the result of `scene.get` can be passed back in.
    if (key == "id" || key == "type" || key == "parent") continue;
    const Property* property = HANGAR_TRY(type.property(key));
    if (property->hints.hidden) return fail(Fault::BadRequest, "{} cannot be set", key);
    values.emplace_back(property->name, HANGAR_TRY(valueFromJson(json, *property)));
  }
  return values;
}

Result<Json> add(Editor& editor, const Argument& arguments) {
  const std::string typeName = HANGAR_TRY(arguments.at(0, "type").as<std::string>());
  const NodeType& type = *HANGAR_TRY(editor.engine().nodeTypes().find(typeName));
  const NodePtr node = type.create();
  HANGAR_TRY(node->set("name", typeName));
  for (const auto& [name, value] : HANGAR_TRY(valuesOf(type, arguments.at(1, "props")))) {
    HANGAR_TRY(node->set(name, value));
  }
  const NodeId parent = HANGAR_TRY(parentOf(editor, arguments.at(2, "parent")))->id();
  Transaction edit = editor.history().begin(tr("Add {}", node->name()));
  HANGAR_TRY(edit.place(node, parent));
  edit.commit();
  return node->id();
}

Result<Json> get(Editor& editor, const Argument& arguments) {
  const Node& node = *HANGAR_TRY(nodeOf(editor, arguments.at(0, "id")));
  Json props{{"id", node.id()}, {"type", node.type().name}, {"parent", node.parent()->id()}};
  for (const Property& property : node.type().properties) {
    if (!property.hints.hidden) props[property.name] = toJson(node.get(property));
  }
  return props;
}

Result<Json> set(Editor& editor, const Argument& arguments) {
  const Node& node = *HANGAR_TRY(nodeOf(editor, arguments.at(0, "id")));
  const PropertyValues values = HANGAR_TRY(valuesOf(node.type(), arguments.at(1, "props")));
  Transaction edit = editor.history().begin(tr("Change {}", node.name()));
  for (const auto& [name, value] : values) HANGAR_TRY(edit.set(node.id(), name, value));
  edit.commit();
  return Json();
}

Result<Json> remove(Editor& editor, const Argument& arguments) {
  const Node& node = *HANGAR_TRY(nodeOf(editor, arguments.at(0, "id")));
  HANGAR_TRY(editor.feature().mayTake(node));
  Transaction edit = editor.history().begin(tr("Delete {}", node.name()));
  HANGAR_TRY(edit.remove(node.id()));
  edit.commit();
  return Json();
}

Result<Json> clear(Editor& editor, const Argument& /*arguments*/) {
  Transaction edit = editor.history().begin(tr("Clear scene"));
  const Node& root = editor.scene().root();
  while (!root.children().empty()) HANGAR_TRY(edit.remove(root.children().back()->id()));
  edit.commit();
  return Json();
}

Result<Json> children(Editor& editor, const Argument& arguments) {
  Json ids = Json::array();
  for (const NodePtr& child : HANGAR_TRY(parentOf(editor, arguments.at(0, "id")))->children()) {
    ids.push_back(child->id());
  }
  return ids;
}

Result<Json> find(Editor& editor, const Argument& arguments) {
  const Node* node =
      editor.scene().root().find(HANGAR_TRY(arguments.at(0, "name").as<std::string>()));
  return node != nullptr ? Json(node->id()) : Json();
}

Result<Json> bounds(Editor& editor, const Argument& arguments) {
  const Box box = boundsOf(*HANGAR_TRY(nodeOf(editor, arguments.at(0, "id"))));
  return box.empty() ? Json() : Json{{"min", toJson(box.min)}, {"max", toJson(box.max)}};
}

Result<Json> load(Editor& editor, const Argument& arguments) {
  const std::string file = HANGAR_TRY(arguments.at(0, "text").as<std::string>());
  return nothingOr(openScene(
      editor, HANGAR_TRY(sceneOf(file, editor.engine().nodeTypes(), editor.engine().library()))));
}

Result<Json> select(Editor& editor, const Argument& arguments) {
  std::vector<NodeId> ids;
  for (const Argument& id : HANGAR_TRY(arguments.at(0, "ids").asList())) {
    ids.push_back(HANGAR_TRY(nodeOf(editor, id))->id());
  }
  editor.selection().set(ids);
  return Json();
}

}  // namespace

void defineSceneCalls(PageApi& api, Editor& editor) {
  api.define("scene.add", std::bind_front(add, std::ref(editor)));
  api.define("scene.get", std::bind_front(get, std::ref(editor)));
  api.define("scene.set", std::bind_front(set, std::ref(editor)));
  api.define("scene.remove", std::bind_front(remove, std::ref(editor)));
  api.define("scene.clear", std::bind_front(clear, std::ref(editor)));
  api.define("scene.children", std::bind_front(children, std::ref(editor)));
  api.define("scene.find", std::bind_front(find, std::ref(editor)));
  api.defineAfterLoads("scene.bounds", std::bind_front(bounds, std::ref(editor)));
  api.define("scene.load", std::bind_front(load, std::ref(editor)));
  api.define("scene.save", [&](const Argument&) {
    editor.saving.emit();
    return Json(saveScene(editor.scene()));
  });

  api.define("selection.set", std::bind_front(select, std::ref(editor)));
  api.define("selection.get", [&](const Argument&) { return Json(editor.selection().ids()); });

  GameMode& game = editor.engine().game();
  api.define("game.play", [&](const Argument&) { return nothingOr(game.play()); });
  api.define("game.step", [&](const Argument&) { return nothingOr(game.step()); });
  api.define("game.state", [&](const Argument&) { return Json(nameOf(game.state())); });
  for (const auto& [call, command] : {std::pair{"history.undo", "edit.undo"},
                                      {"history.redo", "edit.redo"},
                                      {"game.pause", "game.pause"},
                                      {"game.stop", "game.stop"}}) {
    api.define(call, [&editor, command](const Argument&) {
      editor.run(command);
      return Json();
    });
  }
}

}  // namespace hangar
