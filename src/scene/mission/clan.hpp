#pragma once

#include <optional>
#include <string>

#include "scene/mission/recorded.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// One side of a mission. It owns the units, buildings, base and zones below it. Clans are numbered
/// in tree order.
class Clan : public Recorded<SceneNode, parkan::Clan> {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// The nearest one at or above `node`, or null.
  static const Clan* owning(const Node& node);
  /// The property "kind" for a stored type; an unknown one shows as a computer clan.
  static parkan::ClanType shown(parkan::ClanType stored);

  /// Its place among the scene's clans.
  int number() const;
  Vec3 colour() const;

  parkan::ClanType kind() const { return kind_; }
  int minds() const { return minds_; }
  const std::string& script() const { return script_; }
  const std::string& researchTree() const { return researchTree_; }

  /// What the user chose towards the clan with this node id. Otherwise the record counts.
  std::optional<parkan::Stance> chosenStance(NodeId other) const;
  /// The value of the property "stances" after choosing one more.
  std::string stancesWith(NodeId other, parkan::Stance stance) const;

 private:
  parkan::ClanType kind_ = parkan::ClanType::Computer;
  int minds_ = 5;
  std::string script_ = R"(MISSIONS\SCRIPTS\default)";
  std::string researchTree_;
  std::string stances_;  ///< " 12=0 17=2"
};

}  // namespace hangar
