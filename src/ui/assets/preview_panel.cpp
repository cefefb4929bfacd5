#include "ui/assets/preview_panel.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "scene/asset_refs.hpp"
#include "ui/widgets/asset_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

std::unique_ptr<Preview> previewOf(Editor& editor, const assets::Listed& asset, AssetFocus& focus) {
  using assets::Kind;
  if (asset.kind == Kind::Texture) return previewTexture(editor, asset);
  if (asset.kind == Kind::Material) return previewMaterial(editor, asset);
  if (asset.kind == Kind::Effect || asset.kind == Kind::Explosion)
    return previewEffect(editor, asset);
  if (asset.kind == Kind::Script) return previewScript(editor, asset);
  if (asset.kind == Kind::Sound) return previewSound(editor, asset);
  return AssetStage::shows(asset.kind) ? previewModel(editor, asset, focus)
                                       : previewBytes(editor, asset);
}

}  // namespace

PreviewPanel::PreviewPanel(Editor& editor, AssetFocus& focus)
    : Panel("Preview", icon::kScanEye, "workbench#previews"), editor_(editor), focus_(focus) {}

void PreviewPanel::draw() {
  const Result<assets::Listed> asset = editor_.engine().library().find(focus_.ref);
  if (!asset) {
    shown_.clear();
    preview_.reset();
    emptyState(
        icon::kScanEye,
        focus_.ref.empty() ? translatable("No asset selected") : translatable("It is not there"),
        focus_.ref.empty() ? translatable("Click one in the Assets tab to look at it here.")
                           : asset.error().message());
    return;
  }
  if (std::exchange(shown_, asset->ref) != asset->ref) {
    preview_ = previewOf(editor_, *asset, focus_);
    nodes_.second = 0;
    ImGui::SetScrollY(0);
  }
  drawHeader(*asset);
  preview_->draw();
  drawActions();
  const bool isOwn = assets::mountOf(asset->ref) == assets::kProjectMount;
  if (isOwn && asset->kind == assets::Kind::Model && section("preview", "Import settings")) {
    importFields_.draw(editor_, asset->ref);
  }
  preview_->drawDetails();
  if (section("preview", "Used by")) drawUsers(*asset);
}

void PreviewPanel::drawHeader(const assets::Listed& asset) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  mark("preview/of/" + asset.ref);
  tooltip(asset.ref);
  Row line{.min = ImGui::GetItemRectMin(), .max = ImGui::GetItemRectMax()};
  const bool modded = editor_.engine().library().mods().contains(assets::keyOf(asset.ref));
  line.takeRight(modded ? tr("changed") : sizeInWords(asset.size),
                 modded ? colour::kAccent : colour::kDim);
  line.takeIcon(iconOf(asset.kind), colour::kAccent);
  const ScopedFont font(Weight::Semibold);
  line.takeLeft(assets::leafOf(asset.ref));
}

void PreviewPanel::drawActions() {
  Flow flow;
  for (const Command* command : assetCommandsOf(editor_)) {
    const char* glyph = icon::named(command->icon);
    flow.makeRoom(buttonWidth(glyph, tr(command->label)));
    if (button(text("preview/action/{}", verbOf(*command)), glyph, tr(command->label)))
      runLater(command->id);
  }
}

void PreviewPanel::drawUsers(const assets::Listed& asset) {
  assets::Library& library = editor_.engine().library();
  drawUsersInScene(asset);
  if (const auto progress = library.progressOf(assets::Sweep::Users)) {
    return paragraph(tr("Searching the files: {} of {}", progress->done, progress->total));
  }
  // The search reads every file that refers to another, so it runs only on request.
  if (!users_ || !users_->report || users_->revision != library.indexRevision()) {
    if (!button("preview/findUsers", icon::kSearch, tr("Search the Files"))) return;
    users_ = std::make_shared<Users>(library.indexRevision());
    return library.check(
        [users = users_](assets::Report report) { users->report = std::move(report); },
        assets::Sweep::Users);
  }
  const auto found = users_->report->users.find(asset.ref);
  if (found == users_->report->users.end()) {
    paragraph(tr("No file names it."));
    return mark("preview/unused");
  }
  const std::vector<std::string_view> users(found->second.begin(), found->second.end());
  const List list("users", List::heightFor(users.size()));
  list.rows(users.size(), [&](std::size_t index) {
    const assets::Listed user = library.find(users[index]).value_or(assets::Listed{});
    assetLink(focus_, text("preview/user/{}", users[index]), iconOf(user.kind),
              std::string(users[index]));
  });
}

void PreviewPanel::drawUsersInScene(const assets::Listed& asset) {
  const Scene& scene = editor_.scene();
  auto& [nodes, revision] = nodes_;
  // A playing scene changes in every frame.
  const bool playing = editor_.engine().game().state() == GameState::Playing;
  if ((revision == 0 || !playing) &&
      std::exchange(revision, scene.revision()) != scene.revision()) {
    nodes.clear();
    const std::string key = assets::keyOf(asset.ref);
    scene.root().forEach([&](const Node& node) {
      const auto names = [&](const UsedAsset& each) { return assets::keyOf(each.ref) == key; };
      if (std::ranges::any_of(assetRefsOf(node), names)) nodes.push_back(node.id());
    });
  }
  if (nodes.empty()) return;
  if (button("preview/select", icon::kMousePointerClick,
             tr("Select {} in the Scene", counted(nodes.size(), "Node")))) {
    editor_.selection().set(nodes);
    editor_.selection().prune(scene);
  }
}

}  // namespace hangar::ui
