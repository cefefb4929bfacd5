#pragma once

#include "logic/decompiler.hpp"
#include "mission/editing/logic_edits.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/play/run.hpp"
#include "mission_fixture.hpp"

namespace hangar {

/// The calibration mission with two objectives, in a game that has its scripts.
struct LogicFixture : MissionFixture {
  static constexpr std::string_view kConfig =
      "# Kept as it is.\r\nobject primary_objectives\r\n\tobjective1=\"First\" ; note\r\n  "
      "objective1 = \"Second\"\r\nend\r\n"
      "object other\r\n  key = 1\r\nend\r\n";

  LogicFixture() {
    dropScript("default", logic::emptyScript());
    put("MISSIONS/SCRIPTS/varset.var",
        parkan::writeVariables(logic::standardVariables(73)).value());
    put("MISSIONS/Single.01/mission.cfg", kConfig);
    put("MISSIONS/Single.01/messages.cfg",
        "object m\r\n message_index = 12\r\n text_resource = \"HELLO\"\r\nend\r\n");
    for (parkan::Clan& each : expected.clans) each.script = R"(MISSIONS\SCRIPTS\default)";
    expected.regions = {{0, {{10, 10, 0}, {30, 10, 0}, {30, 30, 0}, {10, 30, 0}}}};
    reopen();
  }

  void put(const std::string& path, Bytes bytes) {
    host.dropped.drop(engine.library(),
                      {host.dropped.inMemory(path, Buffer(bytes.begin(), bytes.end()))});
  }
  void put(const std::string& path, std::string_view words) { put(path, bytesOf(words)); }

  void dropScript(const std::string& stem, std::string_view source, std::uint32_t edition = 73) {
    const logic::Program program =
        logic::compile(source, {logic::standardVariables(edition), edition}).value().program;
    put("MISSIONS/SCRIPTS/" + stem + ".scr", parkan::writeScript(program.script).value());
    put("MISSIONS/SCRIPTS/" + stem + ".fml", program.formulas);
  }

  /// Opens the mission anew, as another file.
  void reopenAfter(const std::function<void()>& change) {
    change();
    expected.description += "x";
    reopen();
    call("mission.problems");
  }

  NodeId find(const std::string& name) { return call("scene.find", name); }

  /// Each clause is given as its properties.
  NodeId trigger(const std::string& name, const std::vector<Json>& conditions,
                 const std::vector<Json>& actions) {
    const NodeId made = call("scene.add", "Trigger", Json{{"name", name}});
    for (const Json& each : conditions) call("scene.add", "Condition", each, made);
    for (const Json& each : actions) call("scene.add", "Action", each, made);
    return made;
  }

  void play() {
    call("mission.problems");
    host.settle(engine);
    REQUIRE(engine.game().step());
    host.dropped.pump();
    pass(0.1F);
  }
  void pass(float seconds) {
    for (int tick = 0; tick < static_cast<int>(seconds * 60); ++tick)
      editor.scene().update(1.0F / 60);
  }
  const MissionRun& running() {
    REQUIRE(MissionRun::of(editor.scene()) != nullptr);
    return *MissionRun::of(editor.scene());
  }
  std::string outcome() { return call("logic.state")["outcome"]; }

  /// The text of a clan's script in an exported zip, with plain numbers.
  static std::string scriptIn(const Members& members, std::size_t clan) {
    std::string stem = parkan::readMission(members.at(kMission))->clans.at(clan).script;
    std::ranges::replace(stem, '\\', '/');
    const parkan::Script script = parkan::readScript(members.at(stem + ".scr")).value();
    const logic::Target target{logic::standardVariables(script.edition)};
    return logic::decompile({script, members.at(stem + ".fml"), target.variables}, target);
  }
};

}  // namespace hangar
