#pragma once

#include <string>
#include <vector>

#include "assets/mission.hpp"
#include "scene/mission/recorded.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// Makes its scene a mission. Its record is the file without its lists, whose items are nodes
/// anywhere in the scene.
class Mission : public Recorded<SceneNode, parkan::Mission> {
 public:
  struct LoadedObject {
    parkan::ObjectKind kind;
    std::uint32_t id;
  };

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// The first in the scene, or null.
  static const Mission* of(Scene& scene);
  /// The value of the property "objects".
  static std::string spell(std::span<const parkan::MissionObject> objects);

  /// The ref of its `data.tma`.
  const std::string& source() const { return source_; }
  const std::string& title() const { return title_; }

  // What it had when it was loaded, which its scripts may count on.
  const std::vector<LoadedObject>& loadedObjects() const { return loadedObjects_; }
  int loadedClans() const { return loadedClans_; }
  int loadedRegions() const { return loadedRegions_; }

 protected:
  void changed(const Property& property) override;

 private:
  std::string source_;
  std::string title_;
  std::string objects_;
  std::vector<LoadedObject> loadedObjects_;
  int loadedClans_ = 0;
  int loadedRegions_ = 0;
};

}  // namespace hangar
