#include "editor/adding/bundled_script.hpp"

#include "core/embedded.hpp"
#include "core/text.hpp"

namespace hangar {

std::string bundledScript(std::string_view name) {
  std::string source(embeddedFile(text("scripts/{}", name)));
  for (const std::string_view shown :
       {translatable("Coins: %d"), translatable("You made it, with %d coins!"),
        translatable("Crates  %d / %d"), translatable("All down in %.1f s. Press R.")}) {
    const std::size_t at = source.find(shown);
    if (at != std::string::npos) source.replace(at, shown.size(), tr(shown));
  }
  return source;
}

}  // namespace hangar
