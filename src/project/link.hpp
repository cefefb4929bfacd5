#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "project/project.hpp"

namespace hangar {

struct LinkOptions {
  bool play = false;    ///< Starts playing once it is open.
  bool player = false;  ///< Shows only the scene's displays.

  bool operator==(const LinkOptions&) const = default;
};

/// A scene file, with the own files and mods that it uses, in the fragment of a URL:
/// `#scene/v2/player/play=DATA`. See `docs/sharing.md`.
class Link {
 public:
  struct Contents {
    std::string sceneText;
    project::Holdings holdings{};  ///< Each file's bytes are held in memory.
  };

  /// Takes the smallest files and mods first, for as long as the URL stays within
  /// `limits::kLinkCharacters`. Refuses a scene that is too large.
  static Result<Link> of(const Contents& contents, LinkOptions options);
  /// Nothing if the fragment is not meant as a link; one that is damaged still has its options.
  /// Line breaks, and whatever follows the link, are passed over. The page undoes percent-encoding.
  static std::optional<Link> in(std::string_view fragment);

  /// With its `#`.
  std::string fragment() const;
  /// The error says whether the link is cut off, damaged, too large or from a newer Hangar.
  Result<Contents> contents() const;

  LinkOptions options;
  std::vector<std::string> leftOut;  ///< The refs of what `of` had no room for.

 private:
  unsigned version_ = 0;
  std::string data_;
};

}  // namespace hangar
