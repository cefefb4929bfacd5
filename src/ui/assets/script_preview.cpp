#include "mission/logic/build.hpp"
#include "ui/assets/preview.hpp"
#include "ui/widgets/asset_field.hpp"
#include "ui/widgets/code_lines.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

class ScriptPreview : public Preview {
 public:
  ScriptPreview(Editor& editor, const assets::Listed& asset)
      : editor_(editor), script_(editor.engine().library().script(asset.ref)) {}

  void draw() override {
    drawAssetStatus("preview", *script_);
    if (!script_->value) return;
    if (std::exchange(shown_, script_->value) != script_->value) {
      source_ = textIn(*editor_.engine().game().edited(), *shown_);
      lines_ = linesOf(source_);
    }
    drawCodeLines("preview", lines_, std::max(ImGui::GetWindowHeight() * 0.6F, px(100)));
    if (button("preview/copy", icon::kCopy, tr("Copy Text"))) {
      ImGui::SetClipboardText(source_.c_str());
    }
    paragraph(tr("To edit it, give it to a clan in the Logic tab."));
  }

 private:
  Editor& editor_;
  assets::Shared<assets::Script> script_;
  std::shared_ptr<const assets::Script> shown_;
  std::string source_;
  std::vector<std::string> lines_;
};

}  // namespace

std::unique_ptr<Preview> previewScript(Editor& editor, const assets::Listed& asset) {
  return std::make_unique<ScriptPreview>(editor, asset);
}

}  // namespace hangar::ui
