#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mission/nodes/recorded.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// One side of a mission. Its base and its zones are below it. Clans are numbered in tree order.
class Clan : public Recorded<SceneNode, parkan::Clan> {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// The nearest clan at or above `node`, or null.
  static const Clan* above(const Node& node);
  /// The property "kind" for a stored type; an unknown one shows as a computer clan.
  static parkan::ClanType shown(parkan::ClanType stored);

  /// Its place among the scene's clans.
  int number() const;
  Vec3 colour() const;

  parkan::ClanType kind() const { return kind_; }
  int minds() const { return minds_; }
  const std::string& script() const { return script_; }
  const std::string& researchTree() const { return researchTree_; }

  parkan::Stance stanceTowards(NodeId other) const;
  /// The properties that hold its relations, as they are with that stance towards `other`.
  std::vector<std::pair<std::string_view, Value>> relationsWith(NodeId other,
                                                                parkan::Stance stance) const;

 private:
  parkan::ClanType kind_ = parkan::ClanType::Computer;
  int minds_ = 5;
  std::string script_ = R"(MISSIONS\SCRIPTS\default)";
  std::string researchTree_;
  std::vector<NodeRef> allies_;
  std::vector<NodeRef> neutrals_;
};

/// A clan record's stance towards the clan called `other`. Hostile if `other` is not listed, or
/// if the stored stance has no meaning.
parkan::Stance stanceTowards(const parkan::Clan& clan, std::string_view other);

}  // namespace hangar
