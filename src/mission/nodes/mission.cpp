#include "mission/nodes/mission.hpp"

#include "mission/nodes/version_1.hpp"
#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

const NodeType& Mission::nodeType() {
  static const NodeType kType = NodeType::of<Mission>({
      .name = "Mission",
      .icon = "flag",
      .base = &SceneNode::nodeType(),
      .properties = withRecord({
          field<&Mission::title_>("title", {.help = "What the game's menu calls it."}),
          field<&Mission::folder_>(
              "folder", {.help = "Where the export puts it as a new mission, inside MISSIONS. "
                                 "Without one, a mission of the game replaces its original."}),
          field<&Mission::tips_>(
              "tips", {.help = "What the game shows on F1. <<color=255,0,0>> colours what follows.",
                       .meaning = Meaning::Paragraph,
                       .applies = [](const Node& node,
                                     const Property&) { return node.as<Mission>()->hasTexts(); }}),
          field<&Mission::hasTexts_>("hasTexts", {.hidden = true}),
          field<&Mission::configFile_>("configFile", {.hidden = true}),
          field<&Mission::briefingFile_>("briefingFile", {.hidden = true}),
          field<&Mission::messagesFile_>("messagesFile", {.hidden = true}),
          field<&Mission::tipsFile_>("tipsFile", {.hidden = true}),
          field<&Mission::source_>("source", {.hidden = true}),
          field<&Mission::pattern_>("pattern", {.hidden = true}),
          field<&Mission::lastNumber_>("lastNumber", {.min = 0, .hidden = true}),
          field<&Mission::descr_>("descr", {.hidden = true}),
          field<&Mission::loadedNames_>("loadedNames", {.hidden = true}),
          field<&Mission::loadedClans_>("clans", {.min = 0, .hidden = true}),
          field<&Mission::loadedRegions_>("regions", {.min = 0, .hidden = true}),
      }),
      .upgrade =
          [](Node& root, int version) {
            if (version == 1) upgradeMissionFromVersion1(root);
          },
  });
  return kType;
}

const Mission* Mission::of(Scene& scene) {
  const std::vector<Mission*> all = scene.tree().listed<Mission>();
  return all.empty() ? nullptr : all.front();
}

}  // namespace hangar
