#pragma once

#include <optional>
#include <span>

#include "parkan/unit/build.hpp"
#include "ui/assets/preview.hpp"

namespace hangar::ui {

/// A design, with a marker on each of its sockets.
class UnitPicture : public StagePicture {
 public:
  using StagePicture::StagePicture;

  /// Gives the place whose marker was clicked.
  std::optional<std::size_t> draw(std::span<const parkan::Place> places,
                                  std::optional<std::size_t> chosen, float height);
};

}  // namespace hangar::ui
