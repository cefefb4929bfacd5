#pragma once

#include <algorithm>

#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/commands/clipboard.hpp"
#include "editor/editor_fixture.hpp"
#include "mission/editing/edits.hpp"
#include "mission/feature.hpp"
#include "mission/mod/zips.hpp"
#include "mission/problems/problems.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar {

using Catch::Matchers::ContainsSubstring;
using parkan::ObjectKind;
using parkan::Stance;
using Record = parkan::MissionObject;

constexpr const char* kMission = "MISSIONS/Single.01/data.tma";

inline Buffer bufferOf(const Json& binary) {
  const Bytes bytes = std::as_bytes(std::span(binary.get_binary()));
  return {bytes.begin(), bytes.end()};
}

using Members = std::map<std::string, Buffer>;

/// What the export downloads, without its note. Empty if it is refused.
inline Members zipOf(EditorFixture& user, const ModChoices& choices = {}, ModZip zip = ModZip::Mod,
                     std::string* note = nullptr) {
  const std::size_t before = user.host.toldOf("downloadZip").size();
  downloadMod(user.editor, choices, zip);
  user.host.settle(user.engine);
  Members members;
  if (const auto zips = user.host.toldOf("downloadZip"); zips.size() > before) {
    for (const Json& each : zips.back()["members"])
      members[each["path"]] = bufferOf(each["contents"]);
    const auto first = members.extract(zips.back()["members"][0]["path"]);
    REQUIRE(first.key().ends_with(".txt"));
    if (note != nullptr) *note = charactersOf(first.mapped());
  }
  return members;
}

/// With the open mission as a new one.
inline Members newZipOf(EditorFixture& user) {
  return zipOf(user, {.asNew = {user.editor.project().project()->open}});
}

inline std::array<std::uint32_t, 3>& wordsOf(Record& object, std::string_view name) {
  const auto found = std::ranges::find(object.properties, name, &parkan::ObjectProperty::name);
  REQUIRE(found != object.properties.end());
  return found->words;
}

/// The calibration mission, open. A test makes by hand in `expected` the change that it expects.
struct MissionFixture : EditorFixture {
  const Buffer file = readFile(corpusPath(std::string("calibration/install/") + kMission));
  parkan::Mission expected = parkan::readMission(file).value();

  MissionFixture() : EditorFixture(missionFeature()) {
    host.dropped.dropCalibration(engine.library());
    call("mission.open", kMission);
  }

  /// Opens `expected` in place of the file.
  void reopen() {
    host.dropped.drop(engine.library(),
                      {host.dropped.inMemory(kMission, parkan::writeMission(expected).value())});
    call("mission.open", kMission);
  }

  Buffer exported() { return bufferOf(call("mission.export")); }
  bool exportsAsExpected() { return exported() == parkan::writeMission(expected).value(); }
  MissionDraft draft() { return draftMission(editor.scene()).value(); }

  std::size_t first(ObjectKind kind) const {
    return std::ranges::find(expected.objects, kind, &Record::kind) - expected.objects.begin();
  }
  std::size_t hero() {
    const auto objects = draft().objects;
    return std::ranges::find(objects, parkan::Assembly::kHero, &MissionObject::role) -
           objects.begin();
  }
  NodeId object(std::size_t index) { return draft().objects.at(index)->id(); }
  NodeId clan(std::size_t index) { return draft().clans.at(index)->id(); }
  std::uint32_t nextNumber() const {
    std::uint32_t last = 0;
    for (const Record& each : expected.objects) {
      if (each.id != Record::kNone) last = std::max(last, each.id & ~Record::kNotAUnit);
    }
    return last + 1;
  }

  void run(std::string_view command, NodeId selected) {
    editor.selection().set({selected});
    editor.run(command);
  }
  void ally(NodeId a, NodeId b) {
    Transaction edit = editor.history().begin("Ally");
    REQUIRE(setStance(edit, node<Clan>(a), node<Clan>(b), Stance::Allied));
    edit.commit();
  }
  /// Opens `expected` with that unit in that building.
  void house(std::size_t unit, std::size_t building) {
    expected.objects[unit].host = expected.objects[building].id;
    expected.objects[unit].hostVertex = 0;
    reopen();
  }
  template <class T = MissionObject>
  const T& node(NodeId id) {
    REQUIRE(editor.scene().node(id) != nullptr);
    return dynamic_cast<const T&>(*editor.scene().node(id));
  }
  /// The place in the file of the first unit or building of a clan.
  std::size_t ownedBy(int owner) const {
    return std::ranges::find_if(
               expected.objects,
               [&](const Record& each) { return !each.isScenery() && each.owner == owner; }) -
           expected.objects.begin();
  }
  NodeId selected() { return editor.selection().primary(); }
  std::string lastNotice() { return host.toldOf("notice").back()["text"]; }

  /// The messages about one node, one a line.
  std::string problemsOf(NodeId node) {
    std::string messages;
    for (const MissionProblem& problem : findProblems(editor.scene())) {
      if (problem.node == node) messages += problem.message + "\n";
    }
    return messages;
  }
};

}  // namespace hangar
