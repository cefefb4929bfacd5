// Whatever the user rearranges, the nodes keep what the user did not ask to change.

#include <map>
#include <set>

#include <catch2/generators/catch_generators.hpp>

#include "mission_fixture.hpp"
#include "support/dice.hpp"

namespace hangar {
namespace {

/// Of one node, as the exported file has them. Other nodes are named by their node ids.
struct Facts {
  NodeId owner = 0;
  NodeId host = 0;
  std::uint32_t id = 0;
  std::map<NodeId, Stance> stances{};
  std::optional<Mat4> shape{};
  std::string ownerName{};
  NodeId parent = 0;
};

using World = std::map<NodeId, Facts>;

World worldOf(MissionFixture& user) {
  World world;
  user.editor.scene().root().forEach([&](const Node& node) {
    if (node.parent() == nullptr) return;
    Facts& facts = world[node.id()];
    if (const auto* spatial = node.as<Spatial>()) facts.shape = spatial->world();
    if (node.as<RegionCorner>() != nullptr) facts.parent = node.parent()->id();
  });
  const MissionDraft draft = user.draft();
  const parkan::Mission file = parkan::readMission(user.exported()).value();
  std::map<std::uint32_t, NodeId> byId;
  for (std::size_t at = 0; at < file.objects.size(); ++at) {
    if (file.objects[at].id == Record::kNone) continue;
    REQUIRE(byId.emplace(file.objects[at].id, draft.objects[at]->id()).second);
  }
  for (std::size_t at = 0; at < file.objects.size(); ++at) {
    const Record& object = file.objects[at];
    Facts& facts = world[draft.objects[at]->id()];
    facts.id = object.id;
    if (object.host != Record::kNone) facts.host = byId.at(object.host);
    if (object.isScenery() || object.owner < 0) continue;
    facts.owner = draft.clans.at(object.owner)->id();
    facts.ownerName = file.clans.at(object.owner).name;
  }
  for (std::size_t from = 0; from < file.clans.size(); ++from) {
    for (std::size_t to = 0; to < file.clans.size(); ++to) {
      world[draft.clans[from]->id()].stances[draft.clans[to]->id()] =
          stanceTowards(file.clans[from], file.clans[to].name);
    }
  }
  for (std::size_t at = 0; at < file.regions.size(); ++at) {
    world[draft.regions[at]->id()].id = file.regions[at].id;
  }
  return world;
}

bool isSameShape(const Mat4& a, const Mat4& b) {
  for (int column = 0; column < 4; ++column) {
    if (glm::distance(a[column], b[column]) > 2e-3F) return false;
  }
  return true;
}

/// A mission with a guest, an alliance, and boxes to shear things with.
struct Author : MissionFixture {
  Dice dice;
  std::vector<Buffer> exports;  ///< For each position in the history.

  Author(unsigned seed, bool other) : dice(seed) {
    if (other) {
      // The same numbers mean other clans here, and one clan is not in the first mission at all.
      std::swap(expected.clans[0], expected.clans[1]);
      expected.clans[2].name = "Strangers";
    }
    house(hero(), first(ObjectKind::Building));
    ally(clan(0), clan(1));
    add("Slab", 0, {{"position", {90, 120, 5}}, {"scale", {6, 0.3, 2}}});
    add("Beam", 0, {{"rotation", {0, 0, 0.259, 0.966}}, {"scale", {1, 2, 1}}});
    editor.history().clear();
    host.settle(engine);
    remember();
  }

  void remember() {
    exports.resize(editor.history().position() + 1);
    exports.back() = exported();
  }

  NodeId any() {
    const World world = worldOf(*this);
    return std::next(world.begin(), dice.between(0, static_cast<int>(world.size()) - 1))->first;
  }

  void selectSome() {
    std::vector<NodeId> all;
    editor.scene().root().forEach([&](const Node& each) {
      // Units and clans are few, and matter most.
      const auto* object = each.as<MissionObject>();
      const bool matters =
          each.as<Clan>() != nullptr || (object != nullptr && !object->isScenery());
      if (each.parent() != nullptr) all.insert(all.end(), matters ? 4 : 1, each.id());
    });
    editor.selection().set(dice.list(1, 3, [&] { return all[dice.word() % all.size()]; }));
  }

  /// `given` are the nodes that the user put below the clan `owner`.
  void checkKept(const World& before, const std::set<NodeId>& given = {}, NodeId owner = 0) {
    const World now = worldOf(*this);
    for (const auto& [id, old] : before) {
      CAPTURE(id);
      REQUIRE(now.contains(id));
      const Facts& facts = now.at(id);
      CAPTURE(editor.scene().node(id)->name());
      const auto* object = editor.scene().node(id)->as<MissionObject>();
      const bool isGiven = given.contains(id) && object != nullptr && !object->isScenery();
      REQUIRE(facts.owner == (isGiven && owner != 0 ? owner : old.owner));
      REQUIRE(facts.host == old.host);
      REQUIRE(facts.id == old.id);
      REQUIRE((facts.parent == old.parent || given.contains(id)));
      for (const auto& [other, stance] : old.stances) REQUIRE(facts.stances.at(other) == stance);
      if (old.shape) REQUIRE(isSameShape(*facts.shape, *old.shape));
    }
  }

  /// The topmost of the selection and all below, in tree order.
  std::vector<const Node*> selectedTrees() {
    std::vector<const Node*> nodes;
    for (const Node* top : editor.selection().topmost(editor.scene())) {
      top->forEach([&](const Node& each) { nodes.push_back(&each); });
    }
    return nodes;
  }

  /// Each new object has the owner's name, the shape and no more than the host of one of
  /// `originals`.
  void checkCopies(const World& before, const World& originals) {
    const World now = worldOf(*this);
    for (const auto& [id, facts] : now) {
      const auto* copy = editor.scene().node(id)->as<MissionObject>();
      if (before.contains(id) || copy == nullptr) continue;
      CAPTURE(copy->name(), facts.ownerName);
      REQUIRE((facts.host == 0 || !before.contains(facts.host)));
      const bool ownerIsCopy = facts.owner != 0 && !before.contains(facts.owner);
      REQUIRE(std::ranges::any_of(originals, [&](const auto& entry) {
        const Facts& original = entry.second;
        const bool steppedOut = original.host != 0 && facts.host == 0;
        return (ownerIsCopy || original.ownerName == facts.ownerName) && original.shape &&
               (steppedOut || isSameShape(*original.shape, *facts.shape));
      }));
    }
  }

  World selectedFacts() {
    const World world = worldOf(*this);
    World facts;
    for (const Node* each : selectedTrees()) facts[each->id()] = world.at(each->id());
    return facts;
  }

  void act(Author& other) {
    constexpr std::size_t kCrowded = 150;
    const World before = worldOf(*this);
    selectSome();
    const World originals = selectedFacts();
    const int action = before.size() > kCrowded ? 0 : dice.between(0, 7);
    CAPTURE(action, outline());
    // A refusal, such as of moving a node into itself, must change nothing either.
    if (action == 0) {
      editor.history().goTo(dice.word() % exports.size());
      REQUIRE(exported() == exports[editor.history().position()]);
      return;
    }
    if (action == 1) {
      std::ignore = groupSelection(editor.document());
      checkKept(before);
    } else if (action <= 3) {
      const NodeId parent = dice.between(0, 4) == 0 ? 0 : any();
      const Clan* clan = Clan::above(*editor.scene().node(parent));
      std::ignore = moveSelection(editor.document(), parent);
      std::set<NodeId> given;
      for (const Node* each : selectedTrees()) {
        if (each->isWithin(*editor.scene().node(parent))) given.insert(each->id());
      }
      checkKept(before, given, clan != nullptr ? clan->id() : 0);
    } else if (action == 4) {
      if (cutToClipboard(editor)) {
        remember();
        REQUIRE(pasteFromClipboard(editor));
      }
      checkKept(before);
    } else if (action == 5) {
      std::ignore = duplicateSelection(editor.document());
      checkKept(before);
      checkCopies(before, originals);
    } else {
      Author& target = action == 6 ? *this : other;
      const World there = worldOf(target);
      REQUIRE(copyToClipboard(editor));
      target.editor.clipboard = editor.clipboard;
      REQUIRE(pasteFromClipboard(target.editor));
      target.host.settle(target.engine);
      target.checkKept(there);
      target.checkCopies(there, originals);
      target.remember();
    }
    remember();
  }
};

TEST_CASE("Rearranging changes no owner, relation, host, id or shape that was not asked for") {
  const unsigned seed = GENERATE(1U, 2U, 3U, 4U);
  Author first(seed, false);
  Author second(seed + 100, true);
  for (int round = 0; round < 60; ++round) {
    CAPTURE(seed, round);
    round % 3 == 0 ? second.act(first) : first.act(second);
  }
}

}  // namespace
}  // namespace hangar
