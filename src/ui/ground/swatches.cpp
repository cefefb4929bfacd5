#include "ui/ground/swatches.hpp"

#include <set>

#include "assets/ref.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kTileSide = 56;
/// An asset pack may have thousands of pictures. The rest can be dragged in from the Assets panel.
constexpr std::size_t kMostPictures = 60;

}  // namespace

std::span<const Swatch> Swatches::known() {
  assets::Library& library = engine_.library();
  if (std::exchange(revision_, library.indexRevision()) != library.indexRevision()) {
    knownSwatches(library).then([known = known_, &engine = engine_](std::vector<Swatch> swatches) {
      *known = std::move(swatches);
      engine.requestRender();
    });
  }
  return *known_;
}

void Swatches::drawTile(std::string_view ref, ImVec2 min, ImVec2 max) {
  drawPlate(min, max, colour::kBackground);
  const Result<assets::Listed> listed = engine_.library().find(ref);
  if (!listed) return drawCentred(min, max, icon::kTriangleAlert, colour::kWarning);
  if (!ImGui::IsRectVisible(min, max)) return;
  if (auto picture = thumbnails_.of(*listed, static_cast<int>(px(kTileSide))))
    drawPicture(std::move(picture), min, max);
}

void Swatches::drawThumbnail(std::string_view ref, float side) {
  ImGui::Dummy({side, side});
  drawTile(ref, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

std::optional<Swatch> Swatches::draw(std::string_view name, std::string_view current,
                                     std::vector<Swatch> first) {
  const std::size_t given = first.size();
  if (!current.empty()) first.push_back(swatchOf(current, known()));
  const std::size_t extra = first.size() - given;
  for (const assets::Listed& picture : engine_.library().list(assets::Kind::Texture)) {
    if (picture.ref.starts_with(assets::kProjectMount) && first.size() < given + kMostPictures)
      first.push_back({picture.ref});
  }
  first.insert(first.end(), known().begin(), known().end());
  // The current one goes last, so that it shows only if nothing else is the same and no tile moves.
  std::rotate(first.begin() + static_cast<std::ptrdiff_t>(given),
              first.begin() + static_cast<std::ptrdiff_t>(given + extra), first.end());

  std::optional<Swatch> chosen;
  std::set<std::string> shown;
  Flow flow;
  ImGui::BeginGroup();
  for (const Swatch& swatch : first) {
    if (!shown.insert(assets::keyOf(swatch.ref)).second) continue;
    const ScopedId id(swatch.ref);
    flow.makeRoom(px(kTileSide));
    if (ImGui::InvisibleButton("tile", px(kTileSide, kTileSide + 16))) chosen = swatch;
    mark(text("{}/{}", name, assets::leafOf(swatch.ref)));
    tooltip(swatch.ref);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = min + px(kTileSide, kTileSide);
    const bool isCurrent = assets::keyOf(swatch.ref) == assets::keyOf(current);
    drawTile(swatch.ref, min, max);
    if (isCurrent || ImGui::IsItemHovered()) {
      ImGui::GetWindowDrawList()->AddRect(min, max, isCurrent ? colour::kAccent : colour::kText,
                                          px(3), 0, px(2));
    }
    const ScopedFont font(Weight::Regular, kSmallTextSize);
    drawText({min.x, max.y}, ImGui::GetItemRectMax(), assets::leafOf(swatch.ref),
             isCurrent ? colour::kText : colour::kDim);
  }
  ImGui::EndGroup();
  if (const auto dragged = draggedAsset()) {
    const assets::Kind kind = engine_.library().find(*dragged).value_or(assets::Listed{}).kind;
    const auto dropped = kind == assets::Kind::Texture || kind == assets::Kind::Material
                             ? acceptAsset()
                             : std::nullopt;
    if (dropped) chosen = swatchOf(*dropped, known());
  }
  return chosen;
}

}  // namespace hangar::ui
