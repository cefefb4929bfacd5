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
  const Scene* copy_ = nullptr;  ///< The edited scene's copy, during Play.
  std::map<NodeId, std::string> sources_;
  bool loading_ = false;
  Receiver receiver_;
};

/// Tells the page the controls again, after the playing scene has gained some.
void tellControls(Editor& editor);

/// The player shows only displays. A scene without any gets a display, and a camera if needed.
Result<> ensureDisplay(Scene& scene);

}  // namespace hangar
