#include "ui/assets/shelves.hpp"

#include <algorithm>
#include <array>

#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

struct Look {
  std::optional<Shelf> shelf;
  std::string_view name;
  const char* glyph;
};

constexpr std::array kLooks{
    Look{std::nullopt, translatable("Everything"), icon::kLayers},
    Look{Shelf::Units, translatable("Units"), icon::kBot},
    Look{Shelf::Buildings, translatable("Buildings"), icon::kHouse},
    Look{Shelf::Scenery, translatable("Scenery"), icon::kTrees},
    Look{Shelf::Effects, translatable("Effects"), icon::kSparkles},
    Look{Shelf::Sounds, translatable("Sounds"), icon::kVolume2},
    Look{Shelf::Project, translatable("Project"), icon::kFolder},
};

}  // namespace

std::span<const assets::Listed* const> Shelves::find(const std::string& search) {
  const std::span<const Catalogue::Entry> entries = catalogue_.entries();
  const std::tuple now(catalogue_.revision(), chosen, search, featured);
  if (std::exchange(stamp_, now) == now) return found_;
  found_.clear();
  titles_.clear();
  for (const bool first : {true, false}) {
    for (const auto& [asset, shelf, title] : entries) {
      if (asset.ref.starts_with(featured) != first || chosen.value_or(shelf) != shelf) continue;
      if (!matchesSearch(title, search) && !matchesSearch(asset.ref, search)) continue;
      found_.push_back(&asset);
      titles_.emplace_back(title);
    }
  }
  return found_;
}

std::string_view Shelves::chosenName() const {
  return tr(std::ranges::find(kLooks, chosen, &Look::shelf)->name);
}

bool Shelves::draw(Vec2 size) {
  bool clicked = false;
  // Sized so that all shelves fit at the default height of the panel.
  const float pitch = size.y > 0
                          ? List::rowHeight()
                          : std::clamp(std::floor(ImGui::GetContentRegionAvail().y / kLooks.size()),
                                       px(16), List::rowHeight());
  const List list("shelves", toIm(size), pitch);
  list.rows(kLooks.size(), [&](std::size_t index) {
    const Look& look = kLooks.at(index);
    Row line = row(text("shelves/{}", look.name), look.shelf == chosen, {0, pitch});
    if (line.clicked) chosen = look.shelf;
    clicked |= line.clicked;
    line.takeIcon(look.glyph);
    line.takeLeft(tr(look.name));
  });
  return clicked;
}

}  // namespace hangar::ui
