#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/types/world.hpp"
#include "land/flood.hpp"
#include "land/rows.hpp"
#include "node/value.hpp"

namespace hangar {

namespace assets {
class Library;
}

/// One kind of ground: a colour times a finer detail.
struct GroundMaterial {
  std::string
      ref{};  ///< Of the colour's material, or of a picture. Empty for a row that is not used.
  std::string detailRef{};
  assets::Shared<assets::Material> colour{};
  assets::Shared<assets::Material> detail{};
  /// A picture is the detail over plain grey, and repeats this often where others do once.
  int repeats = 1;

  /// Whether `ref` names a texture, and not one of the game's materials.
  static bool isPicture(std::string_view ref);
};

/// What the rows of a terrain's faces stand for.
struct GroundMaterials {
  struct Sources {
    const assets::Map* map = nullptr;
    std::span<const AssetRef> added{};
    std::span<const AssetRef>
        addedDetails{};  ///< Where one is empty or lacking, its colour serves.
    int pictureRepeats = 1;
    std::optional<land::Flood> flood{};
  };

  GroundMaterials(const Sources& sources, assets::Library& library);

  std::vector<GroundMaterial> rows{land::kRowCount};
  std::uint8_t bedRow = land::kBedRow;
  /// The `Material.lib` that the map's own materials come from, or else its first.
  std::string archive;
};

}  // namespace hangar
