#include "assets/report.hpp"

namespace hangar::assets {

std::string Report::summary() const {
  std::string line;
  const auto append = [&line](std::string_view separator, const std::string& part) {
    if (!line.empty()) line += separator;
    line += part;
  };
  for (const Kind kind : {Kind::Model, Kind::Texture, Kind::Material}) {
    if (count(kind) > 0) append(", ", counted(count(kind), nameOf(kind)));
  }
  if (line.empty() && count(Kind::Sound) > 0) line = counted(count(Kind::Sound), "sound");
  if (line.empty()) line = tr("no models, textures or materials");
  if (!taken.empty()) line = text("{}: {}", counted(taken.size(), "file"), line);
  if (!replaced.empty()) append("; ", tr("{} replaced", counted(replaced.size(), "file")));
  if (!problems.empty()) append("; ", counted(problems.size(), "problem"));
  return line;
}

}  // namespace hangar::assets
