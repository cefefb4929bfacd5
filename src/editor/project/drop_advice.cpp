#include "editor/project/drop_advice.hpp"

#include <algorithm>

#include "assets/ref.hpp"

namespace hangar {

std::string_view adviceOn(const assets::Report& dropped, const assets::Library& library) {
  using enum assets::Kind;
  const auto brought = [&](auto... kinds) { return (dropped.count(kinds) + ...) > 0; };
  if (brought(Mission, Map, Unit, Sky)) {
    const bool hasArchives = std::ranges::any_of(library.list(Material), [](const auto& material) {
      return assets::mountOf(material.ref).empty();
    });
    return hasArchives
               ? ""
               : tr("This is a folder from inside the game, without its models and textures. "
                    "Drop the one that holds Textures.lib.");
  }
  if (!brought(File) || !dropped.scenes.empty() || brought(Archive, Model, Texture, Wear, Effect)) {
    return {};
  }
  const bool packed = std::ranges::any_of(dropped.taken, [](const std::string& ref) {
    constexpr std::array kPacked{".zip", ".gz",  ".001", ".iso", ".cue",
                                 ".mdf", ".nrg", ".cab", ".msi", ".exe"};
    return std::ranges::contains(kPacked, assets::extensionOf(ref));
  });
  if (packed) {
    return tr(
        "No files of Parkan: Iron Strategy were found. If they are packed in there, unpack or "
        "install them first. Hangar opens only a zip that is dropped by itself.");
  }
  return tr(
      "Nothing in there can be shown. Hangar reads the files of Parkan: Iron Strategy and of no "
      "other game, models in glTF or OBJ, pictures and sounds.");
}

}  // namespace hangar
