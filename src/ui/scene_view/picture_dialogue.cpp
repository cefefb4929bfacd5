#include "ui/scene_view/picture_dialogue.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "editor/assets/downloads.hpp"
#include "ui/widgets/dialogue.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

PictureDialogue::PictureDialogue(Editor& editor) : editor_(editor) {
  editor.commands().add({.id = "file.exportPicture",
                         .label = "Export Picture…",
                         .menu = "File",
                         .section = "export",
                         .icon = "image-down",
                         .help = "The Scene view or any viewport, as a PNG of any size.",
                         .run = [this] {
                           opening_ = true;
                           return Result<>();
                         }});
}

void PictureDialogue::draw() {
  if (!beginDialogue("picture", opening_, 320)) return;
  heading(tr("Export a picture"));
  const std::vector<ViewportConfig>& viewports = editor_.scene().renderConfig().viewports;
  if (named(viewports, viewport_) == nullptr) viewport_.clear();
  std::vector views{translated("Scene view")};
  for (const ViewportConfig& viewport : viewports) views.push_back(verbatim(viewport.name));
  fieldLabel(tr("View"));
  if (const auto index =
          choice("picture/view", viewport_.empty() ? views.front() : verbatim(viewport_), views)) {
    viewport_ = *index == 0 ? "" : views[*index].name;
  }
  for (const auto& [title, side] :
       {std::pair{translatable("Width"), &size_.x}, {translatable("Height"), &size_.y}}) {
    fieldLabel(tr(title), tr("In pixels."));
    if (const auto typed =
            textField("picture/" + asciiLower(title), std::to_string(*side)).and_then(takeNumber)) {
      *side = static_cast<int>(std::clamp<float>(*typed, 1, limits::kTextureSide));
    }
  }
  if (button("picture/save", icon::kImageDown, tr("Save PNG"))) {
    runLater([this](Editor& editor) { downloadPicture(editor, viewport_, size_); });
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace hangar::ui
