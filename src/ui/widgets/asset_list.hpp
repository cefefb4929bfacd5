#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/library.hpp"
#include "ui/widgets/list.hpp"

namespace hangar {
class RenderTarget;
}

namespace hangar::ui {

const char* iconOf(assets::Kind kind);
bool hasFilesOfTheGame(const assets::Library& library);
/// "812 B", "1.4 MB".
std::string sizeInWords(std::uint64_t bytes);

/// The library's assets that pass a filter, models and effects first, and of each kind the
/// project's first and the demo's last.
class AssetList {
 public:
  std::optional<assets::Kind> kind;
  std::string search;
  std::string place;         ///< What the refs start with.
  bool forProperty = false;  ///< It then also lists other kinds that serve as `kind`.

  bool takes(assets::Kind other) const;
  /// Good until the library next changes. It is worked out again only after a change.
  std::span<const assets::Listed* const> in(const assets::Library& library);

 private:
  struct Stamp {
    std::uint64_t revision;
    std::optional<assets::Kind> kind;
    std::string search;
    std::string place;
    bool operator==(const Stamp&) const = default;
  };

  std::optional<Stamp> stamp_;
  std::vector<const assets::Listed*> found_;
};

/// Fills a row with an asset's icon or picture, its title and where it is.
void describe(Row& line, const assets::Listed& asset, std::string_view title,
              std::shared_ptr<const RenderTarget> picture = {});

}  // namespace hangar::ui
