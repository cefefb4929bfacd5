#include "editor/scene_view/subject.hpp"
#include "mission_fixture.hpp"

namespace hangar {

TEST_CASE_METHOD(MissionFixture, "Grouping keeps owners, hosts and corners") {
  const std::size_t unit = hero();
  house(unit, first(ObjectKind::Building));
  const NodeId corner = draft().regions[0]->children()[0]->id();
  editor.selection().set({object(unit), object(ownedBy(1)), corner, call("scene.find", "Base")});
  editor.run("edit.group");
  CHECK(editor.scene().node(selected())->childCount() == 2);
  CHECK(exportsAsExpected());
  CHECK_THAT(lastNotice(), ContainsSubstring("2 nodes are left alone"));

  editor.selection().set({clan(0), clan(2)});
  editor.run("edit.group");
  CHECK_THAT(lastNotice(), ContainsSubstring("stays at the top level"));
  CHECK(exportsAsExpected());
}

TEST_CASE_METHOD(MissionFixture, "A pasted copy belongs to the clan of its original") {
  editor.selection().set({clan(1)});
  REQUIRE(addAsset(editor, node(object(hero())).asset(), Vec3(60, 250, 20)));
  REQUIRE(copyToClipboard(editor));
  REQUIRE(pasteFromClipboard(editor));
  const parkan::Mission grown = draft().mission;
  REQUIRE(grown.objects.size() == expected.objects.size() + 2);
  CHECK(grown.objects.back().owner == 1);
  CHECK(grown.objects.back().id == nextNumber() + 1);
  CHECK(node(selected()).parent()->id() == clan(1));
}

TEST_CASE_METHOD(MissionFixture, "What is pasted from another mission takes nothing that is here") {
  MissionFixture source;
  const std::size_t unit = hero();
  const std::size_t building = first(ObjectKind::Building);
  std::swap(source.expected.clans[0].name, source.expected.clans[1].name);
  source.house(unit, building);
  const std::uint32_t next = nextNumber();
  run("edit.delete", object(unit));

  SECTION("its clan goes by name") {
    source.editor.selection().set({source.object(unit)});
    REQUIRE(copyToClipboard(source.editor));
    editor.clipboard = source.editor.clipboard;
    REQUIRE(pasteFromClipboard(editor));
    const Record pasted = draft().mission.objects.back();
    CHECK(pasted.owner == 1);
    CHECK(pasted.id == next);
    CHECK(pasted.host == Record::kNone);
  }
  SECTION("a clan that is not here comes along, and so does a host that was copied too") {
    source.call("scene.set", source.clan(0), Json{{"name", "Strangers"}});
    source.editor.selection().set({source.object(unit), source.object(building)});
    REQUIRE(copyToClipboard(source.editor));
    editor.clipboard = source.editor.clipboard;
    REQUIRE(pasteFromClipboard(editor));
    const MissionDraft now = draft();
    REQUIRE(now.mission.clans.back().name == "Strangers");
    const auto added = std::span(now.mission.objects).subspan(now.firstNewObject);
    const Record& guest = *std::ranges::find(added, ObjectKind::Unit, &Record::kind);
    CHECK(guest.owner == 3);
    CHECK(guest.host == std::ranges::find(added, ObjectKind::Building, &Record::kind)->id);
  }
  SECTION("a whole mission stays itself only in a scene that has none") {
    std::vector<NodeId> all;
    for (const NodePtr& top : source.editor.scene().root().children()) all.push_back(top->id());
    source.editor.selection().set(all);
    REQUIRE(copyToClipboard(source.editor));
    editor.clipboard = source.editor.clipboard;
    REQUIRE(pasteFromClipboard(editor));
    CHECK(editor.scene().tree().listed<Mission>().size() == 1);
    CHECK(draft().firstNewObject == expected.objects.size() - 1);
    call("scene.clear");
    REQUIRE(pasteFromClipboard(editor));
    CHECK(exported() == source.exported());
  }
}

TEST_CASE_METHOD(MissionFixture, "Cutting and pasting a clan or a host changes no byte") {
  house(hero(), first(ObjectKind::Building));
  editor.run("add.clan");
  ally(clan(3), clan(1));
  ally(clan(0), clan(1));
  const Buffer before = exported();
  for (const NodeId id : {clan(1), clan(3), object(first(ObjectKind::Building))}) {
    editor.selection().set({id});
    REQUIRE(cutToClipboard(editor));
    CHECK(exported() != before);
    REQUIRE(pasteFromClipboard(editor));
    CHECK(exported() == before);
  }

  // A copy has its original's friends, and they have it.
  run("edit.duplicate", clan(1));
  const std::vector<parkan::Clan> clans = draft().mission.clans;
  CHECK(stanceTowards(clans[4], clans[0].name) == Stance::Allied);
  CHECK(stanceTowards(clans[0], clans[4].name) == Stance::Allied);
}

TEST_CASE_METHOD(MissionFixture, "An id is given once") {
  const auto duplicate = [&] {
    run("edit.duplicate", object(hero()));
    return selected();
  };
  const NodeId older = duplicate();
  const NodeId newer = duplicate();
  run("edit.delete", older);
  CHECK(draft().mission.objects.back().id == nextNumber() + 1);
  run("edit.delete", newer);
  call("scene.load", call("scene.save"));
  const NodeId third = duplicate();
  CHECK(node(third).logicalId() == nextNumber() + 2);

  // Its number is given away while it is on the clipboard.
  REQUIRE(cutToClipboard(editor));
  editor.history().goTo(0);
  CHECK(node(duplicate()).logicalId() == nextNumber() + 2);
  REQUIRE(pasteFromClipboard(editor));
  CHECK(node(third).logicalId() == nextNumber() + 3);
}

TEST_CASE_METHOD(MissionFixture, "The Mission row cannot be taken away") {
  const NodeId header = draft().header->id();
  run("edit.delete", header);
  CHECK_THAT(lastNotice(), ContainsSubstring("makes this scene a mission"));
  CHECK_FALSE(cutToClipboard(editor));
  CHECK_THAT(refusal("scene.remove", header), ContainsSubstring("makes this scene a mission"));
  CHECK(exported() == file);
}

TEST_CASE_METHOD(MissionFixture, "Owner, host and ore are properties") {
  const std::size_t unit = hero();
  const std::size_t building = first(ObjectKind::Building);
  const NodeId id = object(unit);
  call("scene.set", id, Json{{"owner", clan(1)}, {"host", object(building)}});
  CHECK(node(id).parent()->id() == clan(1));
  Record& record = expected.objects[unit];
  wordsOf(record, "ClanID")[0] = record.owner = 1;
  record.host = expected.objects[building].id;
  record.hostVertex = 0;
  CHECK(exportsAsExpected());
  CHECK_THAT(refusal("scene.set", id, Json{{"owner", object(building)}}),
             ContainsSubstring("must be a Clan"));

  call("scene.set", id, Json{{"maximumOre", 50}, {"currentOre", 80}});
  CHECK(call("scene.get", id)["currentOre"] == 50);
  call("scene.set", id, Json{{"maximumOre", 20}});
  Record written = draft().mission.objects[unit];
  CHECK(wordsOf(written, "CurrentOre")[0] == wordsOf(written, "MaximumOre")[0]);
  CHECK(wordsOf(written, "CurrentOre")[2] == wordsOf(written, "MaximumOre")[0]);

  call("scene.set", id, Json{{"host", nullptr}});
  CHECK(draft().mission.objects[unit].host == Record::kNone);
  editor.history().goTo(0);
  CHECK(exported() == file);
}

TEST_CASE_METHOD(MissionFixture,
                 "A drag takes a unit from where it is shown, unless its host comes too") {
  const std::size_t unit = hero();
  house(unit, first(ObjectKind::Building));
  const MissionObject& guest = node(object(unit));
  const NodeId building = guest.hostId();
  const Vec3 shown = guest.world()[3];

  editor.selection().set({guest.id(), building});
  Transaction both = editor.history().begin("Move");
  for (const Subject& subject : Subject::grab(editor.document(), both)) {
    const Vec3 from = spatial(subject.id()).local().position;
    REQUIRE(both.set(subject.id(), "position", from + Vec3(1, 0, 0)));
  }
  both.commit();
  CHECK(guest.host() != nullptr);
  editor.history().undo();

  editor.selection().set({guest.id()});
  Transaction alone = editor.history().begin("Move");
  REQUIRE(Subject::grab(editor.document(), alone).size() == 1);
  CHECK(guest.host() == nullptr);
  CHECK(near(Vec3(guest.world()[3]), shown, 1e-3F));
  alone.cancel();
  CHECK(exportsAsExpected());
}

}  // namespace hangar
