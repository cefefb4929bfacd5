#pragma once

#include "editor/history.hpp"
#include "exchange/mission_export.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// The inspector's rows for what no property table can hold: an object's owner, id and list of
/// properties, a clan's relations, and a region's id.
class MissionFields {
 public:
  explicit MissionFields(Editor& editor) : editor_(editor) {}

  /// Both are about the primary node.
  bool any() const;
  void draw();
  /// In every frame, since the selection may have changed under a gesture.
  void endGesture();
  bool editing() const { return gesture_.active(); }

 private:
  void drawObject(const MissionObject& node, const MissionDraft& draft);
  void drawOwner(const MissionDraft& draft, int owner);
  void drawProperty(const MissionObject& node, std::size_t index);
  void drawRelations(const Clan& clan, const MissionDraft& draft);

  Editor& editor_;
  Result<MissionDraft> draft_;
  std::uint64_t sceneRevision_ = 0;
  Transaction gesture_;
  double dragStart_ = 0;
};

}  // namespace hangar::ui
