#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/layout/panel.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// What the last frame of the scene took, and what is held in memory.
class StatisticsPanel : public Panel {
 public:
  explicit StatisticsPanel(Editor& editor);

  void draw() override;

 private:
  struct Figure {
    std::string title;  ///< In English, for the mark.
    std::string value;
    std::string_view help;
    std::string counts{};
    bool isStage = false;
    std::string caption{};  ///< What a stage shows for its title.
    bool operator==(const Figure&) const = default;
  };

  std::vector<Figure> measure() const;

  Editor& editor_;
  std::vector<Figure> shown_;
  bool drawn_ = false;
};

}  // namespace hangar::ui
