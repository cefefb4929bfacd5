#pragma once

#include "mission/nodes/clan.hpp"
#include "ui/layout/panel.hpp"
#include "ui/mission/flight_preview.hpp"
#include "ui/mission/trigger_view.hpp"

namespace hangar::ui {

/// A mission's objectives, triggers, briefing and scripts; and in Play, how they run.
class LogicPanel : public Panel {
 public:
  explicit LogicPanel(Editor& editor);

  void draw() override;
  void observe(Event& event) override;
  bool inGesture() const override { return escaped_; }

  Signal<ScriptPlace> scriptAsked;

 private:
  enum class Page : std::uint8_t { Goals, Triggers, Briefing, Scripts };

  void followSelection();
  void drawGoals();
  void drawTriggers();
  void drawBriefing();
  void drawScripts();
  void drawClan(const Clan& clan);
  /// The node's name field, and its move and delete buttons. `extra` draws `extras` more buttons.
  void drawHeader(const Node& node, int extras,
                  const std::function<void(const std::string& name)>& extra);
  void drawProblems(const Node& node);

  Editor& editor_;
  TriggerView triggers_;
  FlightPreview flight_;
  Page page_ = Page::Goals;
  NodeId followed_ = 0;
  NodeId scrollTo_ = 0;
  bool escaped_ = false;  ///< The last event ended a pick.
};

}  // namespace hangar::ui
