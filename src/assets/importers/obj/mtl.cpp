#include "assets/importers/obj/mtl.hpp"

#include <cmath>
#include <cstdlib>
#include <optional>

#include "assets/importers/obj/words.hpp"
#include "core/encoding.hpp"
#include "core/json.hpp"

namespace hangar::assets::obj {
namespace {

using Lines = std::map<std::string, std::string>;

constexpr float kPlainGrey = 0.8F;

/// Takes the next word if it is a number.
std::optional<float> takeNumber(std::string_view& line) {
  std::string_view rest = line;
  std::string word(takeWord(rest));
  std::ranges::replace(word, ',', '.');  // Some exporters follow the user's locale.
  char* end = nullptr;
  const auto number = static_cast<float>(std::strtod(word.c_str(), &end));
  if (word.empty() || *end != '\0' || !std::isfinite(number)) return std::nullopt;
  line = rest;
  return number;
}

/// The arguments of the first of `keywords` that is present, or an empty string.
std::string_view lineOf(const Lines& lines, std::initializer_list<const char*> keywords) {
  for (const char* keyword : keywords) {
    if (const auto found = lines.find(keyword); found != lines.end()) return found->second;
  }
  return {};
}

std::optional<float> numberOf(const Lines& lines, const char* keyword) {
  std::string_view line = lineOf(lines, {keyword});
  return takeNumber(line);
}

Vec3 colourOf(const Lines& lines, const char* keyword, float otherwise) {
  std::string_view line = lineOf(lines, {keyword});
  const float red = takeNumber(line).value_or(otherwise);
  return linearOf({red, takeNumber(line).value_or(red), takeNumber(line).value_or(red)});
}

float fraction(float number) { return std::clamp(number, 0.0F, 1.0F); }

/// Takes the options off a `map_` line, which leaves the path.
model::Mapping takeOptions(std::string_view& line) {
  model::Mapping mapping;
  while (line.starts_with('-') && std::ranges::any_of(line, isBlank)) {
    const std::string_view option = takeWord(line);
    const std::optional<float> first = takeNumber(line);
    const std::optional<float> second = takeNumber(line);
    takeNumber(line);
    if (option == "-s") mapping.scale = {first.value_or(1), second.value_or(1)};
    if (option == "-o") mapping.offset = {first.value_or(0), second.value_or(0)};
    if (!first && takeWord(line) == "on" && option == "-clamp") {
      mapping.sampler.u = mapping.sampler.v = Sampler::Wrap::Clamp;
    }
  }
  mapping.offset.y = 1 - mapping.scale.y - mapping.offset.y;  // An OBJ's v runs upwards.
  return mapping;
}

/// The normal map's line. Blender writes it as `map_Bump`, which other exporters use for height
/// maps, so the file name decides.
std::string_view normalMapOf(const Lines& lines) {
  const std::string_view bump = lineOf(lines, {"map_bump", "bump"});
  const std::string name = asciiLower(bump);
  if (name.contains("nor") || name.contains("nrm") || name.contains("_n.")) return bump;
  return lineOf(lines, {"norm"});
}

model::Material factorsOf(const Lines& lines) {
  model::Material made{.shading = model::Shading::MetallicRoughness};
  model::Surface& surface = made.surface;
  // With a diffuse map, ignore Kd: exporters leave a grey or black there that they do not draw.
  const Vec3 colour = lines.contains("map_kd") ? Vec3(1) : colourOf(lines, "kd", kPlainGrey);
  float opacity = fraction(numberOf(lines, "d").value_or(1 - numberOf(lines, "tr").value_or(0)));
  // Exporters disagree on whether `d` and `Tr` mean opacity or transparency, and none intends an
  // invisible material.
  if (opacity == 0) opacity = 1;
  surface.baseColour = Vec4(colour, opacity);
  surface.emissive = lines.contains("map_ke") ? Vec3(1) : colourOf(lines, "ke", 0);
  surface.metallic = fraction(numberOf(lines, "pm").value_or(0));
  // Inverts the formula by which Blender writes `Ns`.
  const float gloss = std::sqrt(fraction(numberOf(lines, "ns").value_or(0) / 1000));
  const bool matt = colourOf(lines, "ks", 1) == Vec3(0);
  surface.roughness = fraction(numberOf(lines, "pr").value_or(matt ? 1 : 1 - gloss));
  surface.doubleSided = true;
  if (opacity < 1) {
    made.blend = model::Blend::SeeThrough;
  } else if (lines.contains("map_d")) {
    surface.alphaCutoff = 0.5F;
  }
  return made;
}

}  // namespace

Vec3 linearOf(Vec3 colour) {
  for (int i = 0; i < 3; ++i) {
    const float value = fraction(colour[i]);
    colour[i] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
  }
  return colour;
}

void MaterialLibrary::read(std::span<const std::string> paths) {
  const Entry& model = *import_.source;
  std::vector<Error> missing;
  for (const std::string& path : paths) {
    if (const Result<Source> file = import_.find(model, repairUtf8(path))) {
      read(*file);
    } else {
      missing.push_back(file.error());
    }
  }
  if (missing.size() == paths.size()) {
    // The OBJ and its MTL may have been renamed together, so try the model's own name.
    const std::string own = model.name.substr(0, model.name.rfind('.')) + ".mtl";
    if (const Result<Source> file = import_.load.findAny(beside(model.listed.ref, own))) {
      read(*file);
      return;
    }
  }
  for (Error& problem : missing) import_.load.report(std::move(problem));
}

void MaterialLibrary::read(const Source& file) {
  const Result<std::string> decoded = import_.load.bytes(file).and_then(
      [&](Bytes bytes) { return file->blame(unicodeText(bytes)); });
  if (!decoded) {
    import_.load.report(decoded.error());
    return;
  }
  hasFiles_ = true;
  const std::string written = withLineFeeds(*decoded);
  Definition* current = nullptr;
  for (std::string_view rest = written; !rest.empty();) {
    std::string_view line = takeLine(rest);
    const std::string keyword = asciiLower(takeWord(line));
    if (line.empty() || keyword.starts_with('#')) continue;
    if (!import_.spend(sizeof(Definition) + 2 * sizeof(Lines::value_type) + line.size(), 1)) return;
    if (keyword == "newmtl") {
      current = &(definitions_[std::string(line)] = {file, {}});
    } else if (current != nullptr) {
      current->lines[keyword] = line;
    }
  }
}

Shared<Material> MaterialLibrary::material(const std::string& name, bool coloured) {
  auto found = definitions_.find(name);
  if (found == definitions_.end()) {
    found = std::ranges::find_if(
        definitions_, [&](const auto& each) { return equalIgnoringCase(each.first, name); });
  }
  Material made{.data = factorsOf(found != definitions_.end() ? found->second.lines : Lines{}),
                .textures = std::vector<Shared<Texture>>(model::kMapCount),
                .ref = name.empty() ? "default" : repairUtf8(name)};
  if (found == definitions_.end()) {
    if (coloured) made.data.surface.baseColour = Vec4(1);
    // Blender writes "(null)" or "None" for faces that have no material.
    if (hasFiles_ && !name.empty() && name != "(null)" && name != "None") {
      import_.load.report(import_.source->blame(
          {Fault::Missing, tr("its MTL has no material {}, so that is plain", excerptOf(name))}));
    }
    return ready(std::move(made));
  }

  const auto& [file, lines] = found->second;
  for (auto [map, line] : {std::pair(model::Map::BaseColour, lineOf(lines, {"map_kd"})),
                           std::pair(model::Map::Normal, normalMapOf(lines)),
                           std::pair(model::Map::Emissive, lineOf(lines, {"map_ke"}))}) {
    made.data.surface.mapping(map) = takeOptions(line);
    if (!line.empty())
      made.textures[std::to_underlying(map)] = import_.picture(*file, repairUtf8(unquoted(line)));
  }
  return ready(std::move(made));
}

}  // namespace hangar::assets::obj
