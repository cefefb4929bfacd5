#pragma once

#include <set>
#include <string>
#include <vector>

#include "ui/assets/asset_commands.hpp"
#include "ui/layout/panel.hpp"
#include "ui/widgets/name_field.hpp"

namespace hangar::ui {

/// The project's name, its scenes and its own files.
class ProjectPanel : public Panel {
 public:
  ProjectPanel(Editor& editor, AssetFocus& focus);

  void draw() override;

 private:
  /// A scene, a file, a folder, or with none of them a heading.
  struct Item {
    std::string name{};
    project::SceneId scene = 0;
    std::string ref{};  ///< A folder's ends with a slash.
    int depth = 0;

    bool isHeading() const { return scene == 0 && ref.empty(); }
    bool is(const Item& other) const { return scene == other.scene && ref == other.ref; }
  };

  void drawHeader();
  void gatherFiles();
  void drawItem(const Item& item);
  void takeInput(const Item& item, const Row& line);
  void drawContextMenu();
  void beginRename(const Item& item);
  void rename(const Item& item, std::string name);

  Editor& editor_;
  AssetFocus& focus_;
  std::vector<Item> files_;  ///< Those that are not folded away.
  std::uint64_t revision_ = UINT64_MAX;
  std::set<std::string> unfolded_;  ///< By key.
  Item chosen_;                     ///< What the menu or the name field is for.
  NameField nameField_{"project/rename"};
  bool wantsMenu_ = false;
};

}  // namespace hangar::ui
