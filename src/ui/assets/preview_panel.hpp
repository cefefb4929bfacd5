#pragma once

#include <memory>

#include "ui/assets/preview.hpp"
#include "ui/layout/panel.hpp"
#include "ui/project/import_fields.hpp"

namespace hangar::ui {

/// The asset that is selected in the browser: what it looks like, what can be done with it, and
/// what uses it.
class PreviewPanel : public Panel {
 public:
  PreviewPanel(Editor& editor, AssetFocus& focus);

  void draw() override;

 private:
  /// Which assets refer to which, as of one revision of the index.
  struct Users {
    std::uint64_t revision = 0;
    std::optional<assets::Report> report{};
  };

  void drawHeader(const assets::Listed& asset);
  void drawActions();
  void drawUsers(const assets::Listed& asset);
  void drawUsersInScene(const assets::Listed& asset);

  Editor& editor_;
  AssetFocus& focus_;
  std::string shown_;
  std::unique_ptr<Preview> preview_;
  ImportFields importFields_;
  std::shared_ptr<Users> users_;
  /// The nodes that name the asset, and the revision of the scene when they were looked for.
  std::pair<std::vector<NodeId>, std::uint64_t> nodes_;
};

}  // namespace hangar::ui
