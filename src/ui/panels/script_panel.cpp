#include "ui/panels/script_panel.hpp"

#include <nlohmann/json.hpp>

#include "editor/document/operations.hpp"
#include "logic/functions.hpp"
#include "mission/logic/build.hpp"
#include "sim/script/sandbox.hpp"
#include "sim/script/script.hpp"
#include "sim/simulation.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

Json problem(int line, const std::string& message) {
  JsonMembers members;
  members.emplace_back("line", line);
  members.emplace_back("message", message);
  return objectOf(std::move(members));
}

/// The names of the properties that scripts can use, each with its help.
Json propertiesOf(const NodeRegistry& types) {
  Json properties = Json::object();
  for (const NodeType* type : types.types()) {
    for (const Property& property : type->properties) {
      const std::string name(property.name);
      if (!property.hints.hidden && !properties.contains(name))
        properties[name] = tr(property.hints.help);
    }
  }
  return properties;
}

/// Null unless the node is a Lua script or a clan's script.
const std::string* sourceOf(const Node* node) {
  if (node == nullptr) return nullptr;
  if (const auto* script = node->as<Script>()) return &script->source();
  return node->as<ClanScript>() != nullptr ? &node->as<ClanScript>()->source() : nullptr;
}

/// The completions for a clan's script, each with its arguments.
Json wordsOf(const logic::Target& target) {
  Json words = Json::array();
  for (const logic::Signature& each : logic::signatures()) {
    if (std::cmp_less(each.number, target.edition.value_or(UINT32_MAX)))
      words.push_back(Json::array({each.name, text("({})", each.operands)}));
  }
  for (const logic::Variable& each : target.variables)
    words.push_back(Json::array({each.name, " = " + each.spelled()}));
  for (const logic::Names::Thing& each : target.names.all()) {
    if (each.number) words.push_back(Json::array({target.names.spell(each), ""}));
  }
  return words;
}

}  // namespace

ScriptPanel::ScriptPanel(Editor& editor, PageApi& api)
    : Panel("Script", icon::kFileCode, "scripts"), editor_(editor) {
  editor.leaving.connect(*this, [this] { store(); });
  editor.saving.connect(*this, [this] { store(); });
  editor.sceneOpened.connect(*this, [this] {
    shown_ = 0;
    draft_.reset();
    errors_.clear();
  });
  editor.attached.connect(*this, [this] {
    if (&editor_.scene() == editor_.engine().game().edited()) return;
    if (!editor_.engine().game().playsEdited()) shown_ = 0;
    errors_.clear();
    checkedSource_.reset();
  });
  editor.logged.connect(*this, [this](const LogEntry& entry) {
    const Node* node = editor_.scene().node(entry.script);
    if (!entry.isError || node == nullptr || node->as<Script>() == nullptr) return;
    errors_[entry.script] = {node->as<Script>()->source(), entry.line, entry.text};
    checkedSource_.reset();
  });

  api.define("script.type", [this](const Argument& arguments) -> Result<Json> {
    if (HANGAR_TRY(arguments.at(0, "opening").as<int>()) != opening_) return Json();
    draft_ = HANGAR_TRY(arguments.at(1, "source").as<std::string>());
    editor_.engine().requestRender();
    return Json();
  });
  api.define("script.store", [this](const Argument&) {
    store();
    return Json();
  });
  api.define("script.properties",
             [this](const Argument&) { return propertiesOf(editor_.engine().nodeTypes()); });
}

const Node* ScriptPanel::script() const {
  const Node* node = editor_.scene().node(shown_);
  return sourceOf(node) != nullptr ? node : nullptr;
}

void ScriptPanel::open(ScriptPlace place) {
  if (sourceOf(editor_.scene().node(place.script)) == nullptr) return;
  editor_.selection().set({place.script});
  jumpTo_ = place.line;
  checkedSource_.reset();
  wanted.emit();
}

void ScriptPanel::followSelection() {
  const Node* selected = editor_.scene().node(editor_.selection().primary());
  if (sourceOf(selected) == nullptr || selected->id() == shown_) return;
  store();
  shown_ = selected->id();
  ++opening_;
  checkedSource_.reset();
}

void ScriptPanel::store() {
  const std::optional<std::string> typed = std::exchange(draft_, std::nullopt);
  if (!typed || script() == nullptr) return;
  if (!editor_.report(setProperty(editor_.document(), std::span(&shown_, 1), "source", *typed))) {
    draft_ = typed;
  }
}

void ScriptPanel::draw() {
  followSelection();
  if (script() == nullptr) {
    emptyState(icon::kFileCode, translatable("No script selected"),
               translatable("Select a script in the Hierarchy, or make one with Add > Script."));
    return;
  }
  pane("script");
  tellPage(*script());
}

void ScriptPanel::drawTools() {
  if (script() == nullptr) return;
  const Node& parent = *script()->parent();
  std::string words = script()->name();
  if (parent.id() != 0) words += tr(" of {}", parent.name());
  if (editor_.engine().game().state() != GameState::Editing)
    words += script()->as<Script>() != nullptr ? tr(": Ctrl+Enter applies, and Stop keeps it")
                                               : tr(": Stop discards changes");
  const ImVec2 min = ImGui::GetWindowPos();
  drawText(min + px(12, 0), min + ImGui::GetWindowSize(), words, colour::kDim);
}

void ScriptPanel::tellPage(const Node& script) {
  const std::string& source = draft_ ? *draft_ : *sourceOf(&script);
  const bool isLua = script.as<Script>() != nullptr;
  Scene& edited = *editor_.engine().game().edited();
  if (!isLua && Mission::of(edited) != nullptr && !editor_.history().inTransaction()) {
    if (const auto now = logicOf(edited); std::exchange(logic_, now) != now) checkedSource_.reset();
  }
  if (checkedSource_ == source) return;
  checkedSource_ = source;
  Json problems = Json::array();
  JsonMembers members;
  if (!isLua) {
    const logic::Target target = logic_ ? logic_->target : targetOf(nullptr);
    const auto compiled = logic::compile(source, target);
    for (const logic::Diagnostic& each :
         compiled ? compiled->warnings : std::vector{compiled.error()}) {
      problems.push_back(problem(each.line, each.message()));
    }
    members.emplace_back("words", wordsOf(target));
  } else if (const std::optional<lua::Failure> wrong = lua::findSyntaxError(source)) {
    problems.push_back(problem(wrong->line, wrong->message()));
  } else if (const auto ran = errors_.find(shown_);
             ran != errors_.end() && ran->second.source == source) {
    problems.push_back(problem(ran->second.line, ran->second.message));
  }
  members.emplace_back("opening", opening_);
  members.emplace_back("source", source);
  members.emplace_back("problems", std::move(problems));
  if (jumpTo_) members.emplace_back("jumpTo", *std::exchange(jumpTo_, std::nullopt));
  editor_.engine().host().tell("script", objectOf(std::move(members)));
}

}  // namespace hangar::ui
