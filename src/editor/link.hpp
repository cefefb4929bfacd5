#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace hangar {

struct LinkOptions {
  bool play = false;    ///< Starts playing once it is open.
  bool player = false;  ///< Shows only the scene's displays.

  bool operator==(const LinkOptions&) const = default;
};

/// A scene file in the fragment of a URL: `#scene/v1/player/play=DATA`. See `docs/sharing.md`.
class Link {
 public:
  /// Refuses a scene that is too large.
  static Result<Link> of(std::string_view sceneText, LinkOptions options);
  /// Nothing if the fragment is not meant as a link; one that is damaged still has its options.
  /// Takes percent-encoding, line breaks and whatever follows the link in its stride.
  static std::optional<Link> in(std::string_view fragment);

  /// With its `#`.
  std::string fragment() const;
  /// For the scene file's reader. The error says whether the link is cut off, damaged, too large
  /// or from a newer Hangar.
  Result<std::string> sceneText() const;

  LinkOptions options;

 private:
  unsigned version_ = 0;
  std::string data_;
};

}  // namespace hangar
