#include "ui/widgets/asset_list.hpp"

#include <algorithm>

#include "assets/asset_type.hpp"
#include "assets/ref.hpp"
#include "editor/adding/adding.hpp"
#include "editor/project/own_files.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

const char* iconOf(assets::Kind kind) { return icon::named(assets::typeOf(kind).icon); }

bool hasFilesOfTheGame(const assets::Library& library) {
  return !library.mounts().empty() && library.mounts().back().role != assets::Mount::Role::Demo;
}

std::string sizeInWords(std::uint64_t bytes) {
  constexpr double kStep = 1024;
  auto amount = static_cast<double>(bytes);
  if (amount < kStep) return tr("{} B", bytes);
  for (const std::string_view unit : {tr("KB"), tr("MB")}) {
    amount /= kStep;
    if (amount < kStep) return text("{:.1f} {}", amount, unit);
  }
  return tr("{:.1f} GB", amount / kStep);
}

bool AssetList::takes(assets::Kind other) const {
  return !kind || other == kind || (forProperty && assets::servesAs(other, *kind));
}

std::span<const assets::Listed* const> AssetList::in(const assets::Library& library) {
  Stamp now{library.indexRevision(), kind, search, place};
  if (stamp_ == now) return found_;
  stamp_ = std::move(now);
  found_.clear();
  for (const assets::Listed& asset : library.list()) {
    if (!equalIgnoringCase(std::string_view(asset.ref).substr(0, place.size()), place)) continue;
    if (isSidecar(library.ownFiles(), asset.ref)) continue;
    if (takes(asset.kind) && (search.empty() || matchesSearch(asset.ref, search)))
      found_.push_back(&asset);
  }
  std::ranges::stable_sort(found_, {}, [](const assets::Listed* asset) {
    using assets::Kind;
    const Kind own = asset->kind;
    return std::tuple(!canAddAsset(own) || own == Kind::Texture, own,
                      assets::mountOf(asset->ref) != assets::kProjectMount,
                      assets::mountOf(asset->ref) == assets::kDemoMount);
  });
  return found_;
}

void describe(Row& line, const assets::Listed& asset, std::string_view title,
              std::shared_ptr<const RenderTarget> picture) {
  const std::string_view ref = asset.ref;
  const std::string_view leaf = assets::leafOf(ref);
  const float side = line.max.y - line.min.y;
  const ImVec2 max(line.min.x + side, line.max.y);
  if (picture) {
    drawPicture(std::move(picture), line.min + px(2, 2), max - px(2, 2));
    mark("thumbnail/" + asset.ref, line.min, max);
  } else {
    drawCentred(line.min, max, iconOf(asset.kind),
                asset.kind == assets::Kind::Model ? colour::kAccent : colour::kDim);
  }
  line.min.x = max.x + px(2);
  const float column = line.min.x + std::min(px(180), (line.max.x - line.min.x) * 0.45F);
  line.takeLeft(title);
  line.min.x = std::max(line.min.x, column);
  if (leaf.size() < ref.size())
    line.takeLeft(ref.substr(0, ref.size() - leaf.size() - 1), colour::kDim);
}

}  // namespace hangar::ui
