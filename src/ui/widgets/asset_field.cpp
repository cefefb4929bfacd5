#include "ui/widgets/asset_field.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

std::optional<std::string> AssetField::draw(std::string_view name,
                                            std::optional<std::string_view> ref,
                                            std::optional<assets::Kind> kind) {
  const bool hasOne = ref && !ref->empty();
  const std::string_view shown = hasOne ? assets::leafOf(*ref) : ref ? tr("None") : "—";
  list_.kind = kind;
  list_.forProperty = true;
  std::optional<std::string> chosen;
  if (beginDropDown(name, shown, hasOne ? colour::kText : colour::kDim)) {
    chosen = drawPicker(name, ref.value_or(""));
    if (chosen) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return chosen;
  }
  if (hasOne) tooltip(*ref);
  if (const auto dragged = draggedAsset()) {
    const Result<assets::Listed> listed = library_.find(*dragged);
    if (listed && list_.takes(listed->kind)) chosen = acceptAsset();
  }
  return chosen;
}

std::optional<std::string> AssetField::drawPicker(std::string_view name, std::string_view ref) {
  const std::string searchName = text("{}/search", name);
  const float width = std::min(px(320), ImGui::GetIO().DisplaySize.x * 0.8F);
  const bool appearing = ImGui::IsWindowAppearing();
  if (appearing) list_.search.clear();
  if (keepTypingIn(searchName)) ImGui::CloseCurrentPopup();
  ImGui::SetNextItemWidth(width);
  const bool searched = searchBox(searchName, list_.search);

  // Without a search, the first row stands for no asset.
  const auto found = list_.in(library_);
  const std::size_t first = list_.search.empty() ? 1 : 0;
  const std::size_t count = found.size() + first;
  const auto refAt = [&](std::size_t index) {
    return index < first ? std::string() : found[index - first]->ref;
  };
  if (searched) highlighted_ = 0;
  if (appearing) {
    const auto current = std::ranges::find(found, ref, &assets::Listed::ref);
    highlighted_ = current == found.end() ? 0 : first + (current - found.begin());
  }

  // The list has a fixed height, or the popup could jump while the user types.
  const auto rows = std::clamp<std::size_t>(library_.list(list_.kind).size() + 1, 3, 7);
  const float pitch = px(40);
  const List list("assets", {width, static_cast<float>(rows) * pitch}, pitch);
  if (count == 0) {
    emptyState(icon::kSearchX, translatable("Nothing matches"), "");
    return std::nullopt;
  }
  if (moveWithArrows(highlighted_, count) || searched || ImGui::IsWindowAppearing())
    list.scrollTo(highlighted_);
  std::optional<std::string> chosen;
  if (ImGui::IsKeyPressed(ImGuiKey_Enter)) chosen = refAt(highlighted_);
  list.rows(count, [&](std::size_t index) {
    Row line = row(text("{}/{}", name, index < first ? "None" : refAt(index)),
                   index == highlighted_, {0, pitch});
    if (line.clicked) chosen = refAt(index);
    if (index >= first) {
      const assets::Listed& asset = *found[index - first];
      return describe(line, asset, assets::leafOf(asset.ref),
                      thumbnails_.of(asset, static_cast<int>(px(36))));
    }
    line.takeIcon(icon::kX);
    line.takeLeft(tr("None"), colour::kDim);
  });
  return chosen;
}

void drawAssetStatus(std::string_view name, const assets::Status& status) {
  using assets::State;
  if (status.state == State::Ready) return;
  const bool pending = status.state == State::Pending;
  const ImU32 ink = pending                          ? colour::kDim
                    : status.state == State::Missing ? colour::kWarning
                                                     : colour::kError;
  ImGui::BeginGroup();
  label(pending ? icon::kLoader : icon::kTriangleAlert, ink);
  ImGui::SameLine();
  paragraph(pending ? tr("Loading…") : status.error.message(), ink);
  ImGui::EndGroup();
  mark(text("{}/{}", name, pending ? "loading" : "problem"));
}

}  // namespace hangar::ui
