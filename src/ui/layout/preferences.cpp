#include "ui/layout/preferences.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

namespace hangar::ui {
namespace {

constexpr std::size_t kMostRows = 2000;

constexpr std::array kSwitches{std::pair{"centre", &ToolSettings::centre},
                               std::pair{"local", &ToolSettings::local},
                               std::pair{"snap", &ToolSettings::snap},
                               std::pair{"grid", &ToolSettings::grid},
                               std::pair{"fog", &ToolSettings::fog},
                               std::pair{"gridWithTerrain", &ToolSettings::gridWithTerrain}};
constexpr std::array kSteps{std::pair{"moveStep", &ToolSettings::Steps::move},
                            std::pair{"rotateStep", &ToolSettings::Steps::rotateDegrees},
                            std::pair{"scaleStep", &ToolSettings::Steps::scale}};

}  // namespace

Preferences::Preferences(Editor& editor, PageApi& api, Layout& layout, SceneViews& views)
    : editor_(editor), layout_(layout), views_(views), kept_(toText()) {
  api.define("ui.restore", [this](const Argument& arguments) -> Result<Json> {
    const Json stored =
        parseJson(HANGAR_TRY(arguments.at(0, "text").as<std::string>())).value_or(Json());
    restore(Argument(stored));
    return Json();
  });
  editor.sceneOpened.connect(receiver_, [this] {
    if (editor_.scene().name() != rowsOf_) return;
    editor_.document().expanded.insert(rows_.begin(), rows_.end());
    rows_.clear();
  });
}

std::string Preferences::toText() const {
  JsonMembers members;
  members.emplace_back("docks", layout_.toJson());
  members.emplace_back("views", views_.count());
  for (const auto& [name, member] : kSwitches) members.emplace_back(name, views_.settings.*member);
  for (const auto& [name, member] : kSteps)
    members.emplace_back(name, views_.settings.steps.*member);
  members.emplace_back("drafts", editor_.engine().rendering().drafting.allowed);
  Scene& edited = *editor_.engine().game().edited();
  Json rows = Json::array();
  for (const NodeId row : Document::of(edited).expanded) {
    if (rows.size() == kMostRows) break;
    rows.push_back(row);
  }
  members.emplace_back("rowsOf", edited.name());
  members.emplace_back("rows", std::move(rows));
  return layOutJson(objectOf(std::move(members)));
}

void Preferences::restore(const Argument& stored) {
  layout_.restore(stored.at("docks").json());
  views_.setCount(std::max(stored.at("views").as<int>().value_or(1), 1));
  ToolSettings& settings = views_.settings;
  settings = {.tool = settings.tool};
  for (const auto& [name, member] : kSwitches) {
    settings.*member = stored.at(name).as<bool>().value_or(settings.*member);
  }
  for (const auto& [name, member] : kSteps) {
    settings.steps.*member =
        std::max(stored.at(name).as<float>().value_or(settings.steps.*member), 0.0F);
  }
  editor_.engine().rendering().drafting.allowed = stored.at("drafts").as<bool>().value_or(true);
  rowsOf_ = stored.at("rowsOf").as<std::string>().value_or("");
  rows_.clear();
  for (const Argument& row : stored.at("rows").asList().value_or(std::vector<Argument>())) {
    rows_.push_back(row.asId().value_or(0));
  }
  editor_.engine().requestRender();
}

void Preferences::reset() {
  const Json nothing;
  restore(Argument(nothing));
}

void Preferences::keep() {
  std::string now = toText();
  if (now == kept_) return;
  kept_ = std::move(now);
  editor_.engine().host().tell("preferences", {{"text", kept_}});
}

}  // namespace hangar::ui
