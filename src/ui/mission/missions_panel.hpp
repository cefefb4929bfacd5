#pragma once

#include <string>
#include <vector>

#include "assets/asset.hpp"
#include "assets/types/mission.hpp"
#include "ui/layout/panel.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// The missions and maps of the dropped files. A click opens one.
class MissionsPanel : public Panel {
 public:
  explicit MissionsPanel(Editor& editor);

  void draw() override;

 private:
  struct Entry {
    std::string ref;
    assets::Shared<assets::Mission> mission;  ///< Null for a map.

    std::string title() const;
  };

  void gather();
  void drawRow(const Entry& entry);

  Editor& editor_;
  std::vector<Entry> entries_;
  std::uint64_t libraryRevision_ = 0;
  std::ptrdiff_t missionCount_ = 0;
  std::string search_;
};

}  // namespace hangar::ui
