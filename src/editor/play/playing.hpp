#pragma once

#include <map>
#include <string>

#include "editor/editor.hpp"

namespace hangar {

/// What the editor does around a run: it tells the page the controls, follows scripts to other
/// scenes of the project, and keeps on Stop the scripts that were edited meanwhile.
class Playing {
 public:
  explicit Playing(Editor& editor);

 private:
  void enter(Scene& scene);
  void depart();
  void noteScripts(Scene& scene);
  void keepScripts();

  Editor& editor_;
  const Scene* copy_ = nullptr;  ///< Of the edited scene, while that plays.
  std::map<NodeId, std::string> sources_;
  bool loading_ = false;
  Receiver receiver_;
};

/// Again, after the playing scene was given something to play with.
void tellControls(Editor& editor);

/// A player shows only displays. A scene that has none gets one, and a camera if it lacks that.
Result<> ensureDisplay(Scene& scene);

}  // namespace hangar
