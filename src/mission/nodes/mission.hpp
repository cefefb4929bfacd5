#pragma once

#include <string>
#include <vector>

#include "assets/types/mission.hpp"
#include "mission/nodes/recorded.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// Makes its scene a mission. Its record is the file without its lists, whose items are nodes
/// anywhere in the scene.
class Mission : public Recorded<SceneNode, parkan::Mission> {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// The first in the scene, or null.
  static const Mission* of(Scene& scene);

  /// The ref of its `data.tma`. For one made in Hangar, no such file is there.
  const std::string& source() const { return source_; }
  /// Whether it was made in Hangar.
  bool isOwn() const { return !pattern_.empty(); }
  /// The `data.tma` beside which its other files are.
  const std::string& pattern() const { return isOwn() ? pattern_ : source_; }
  const std::string& title() const { return title_; }
  /// Where it goes as a new mission, from `MISSIONS/`. Empty until that is chosen.
  const std::string& folder() const { return folder_; }
  /// The highest number that any of its objects ever had, so that no id is given twice.
  int lastNumber() const { return lastNumber_; }

  // What it had when it was loaded, which its scripts may count on.

  Bytes descr() const { return descr_.bytes(); }
  /// Of its objects, in the file's order. Scenery has none.
  const std::vector<std::string>& loadedNames() const { return loadedNames_; }
  int loadedClans() const { return loadedClans_; }
  int loadedRegions() const { return loadedRegions_; }

  /// Whether it has read its text files. Until then, an export leaves them as they are.
  bool hasTexts() const { return hasTexts_; }
  const std::string& tips() const { return tips_; }
  // The text files as they were read.
  Bytes configFile() const { return configFile_.bytes(); }
  Bytes briefingFile() const { return briefingFile_.bytes(); }
  Bytes messagesFile() const { return messagesFile_.bytes(); }
  Bytes tipsFile() const { return tipsFile_.bytes(); }

 private:
  std::string source_;
  std::string pattern_;
  std::string title_;
  std::string folder_;
  int lastNumber_ = 0;
  SharedBytes descr_;
  std::vector<std::string> loadedNames_;
  int loadedClans_ = 0;
  int loadedRegions_ = 0;
  bool hasTexts_ = false;
  std::string tips_;
  SharedBytes configFile_;
  SharedBytes briefingFile_;
  SharedBytes messagesFile_;
  SharedBytes tipsFile_;
};

}  // namespace hangar
