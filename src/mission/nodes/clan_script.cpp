#include "mission/nodes/clan_script.hpp"

#include "node/node_type.hpp"

namespace hangar {

const NodeType& ClanScript::nodeType() {
  static const NodeType kType = NodeType::of<ClanScript>({
      .name = "ClanScript",
      .icon = "file-code",
      .help = "Its clan's script, as text. Delete it to go back to the game's file.",
      .base = &SceneNode::nodeType(),
      .properties = {field<&ClanScript::source_>(
          "source", {.help = "What is compiled for the game.", .meaning = Meaning::Code})},
  });
  return kType;
}

}  // namespace hangar
