#include "pack.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "parkan/signature.hpp"

namespace hangar::demo {
namespace {

Result<> saveFile(const std::string& path, Bytes bytes) {
  std::error_code seenByOpen;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), seenByOpen);
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return fail(Fault::Unreadable, "{} cannot be created", path);
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) != 0 || !written)
    return fail(Fault::Unreadable, "{} cannot be written", path);
  return {};
}

}  // namespace

Bytes Pack::keep(const std::string& ref, Result<Buffer> bytes) {
  if (bytes) return kept_.emplace_back(std::move(*bytes));
  if (outcome_) outcome_ = fail(bytes.error().fault, "{}: {}", ref, bytes.error().cause);
  return {};
}

void Pack::add(const std::string& path, Result<Buffer> bytes) {
  files_[path] = keep(path, std::move(bytes));
}

void Pack::add(const std::string& archive, std::uint32_t type, const std::string& name,
               Result<Buffer> payload, parkan::Attributes attributes) {
  archives_[archive].push_back(
      {type, name, attributes, keep(archive + ":" + name, std::move(payload))});
}

void Pack::add(const std::string& name, const parkan::Texture& texture) {
  add("Textures.lib", parkan::kTextureType, name, parkan::writeTexture(texture));
}

void Pack::add(const std::string& name, const parkan::Material& material) {
  add("Material.lib", parkan::kMaterialType, name, parkan::writeMaterial(material),
      material.attributes());
}

void Pack::add(const std::string& name, const parkan::Effect& effect) {
  add("effects.rlb", parkan::kEffectType, name, parkan::writeEffect(effect), {.attr3 = 1});
}

void Pack::add(const std::string& archive, const Prop& prop, Rig rig) {
  const std::string& stem = prop.name;
  rig.damage.resize(prop.nodes.size());
  add(archive, parkan::kModelType, stem + ".msh", parkan::writeModel(stem, prop.nodes));
  add(archive, stem, prop.wear);
  add(archive, parkan::kControlPointsType, stem + ".cpt", parkan::writeControlPoints(rig.points));
  add(archive, parkan::kControllerType, stem + ".ctl", parkan::writeController(rig.controller));
  add(archive, parkan::kNodeDamageType, stem + ".ndp", parkan::writeNodeDamage(rig.damage));
}

void Pack::add(const std::string& archive, const std::string& stem, const parkan::Wear& wear) {
  add(archive, parkan::kWearType, stem + ".wea", parkan::writeWear(wear), {.attr3 = 1});
}

Result<> Pack::save(const std::string& folder) {
  for (const auto& [path, items] : archives_) add(path, parkan::writeNres(items));
  if (!outcome_) return outcome_;
  std::string index;
  for (const auto& [path, bytes] : files_) {
    HANGAR_TRY(saveFile(text("{}/{}", folder, path), bytes));
    index += text(R"({}{{"path": "{}", "size": {}}})", index.empty() ? "[\n  " : ",\n  ", path,
                  bytes.size());
  }
  return saveFile(folder + "/index.json", bytesOf(index + "\n]\n"));
}

std::string titleOf(std::string name) {
  std::ranges::replace(name, '_', ' ');
  name.front() = static_cast<char>(std::toupper(name.front()));
  return name;
}

}  // namespace hangar::demo
