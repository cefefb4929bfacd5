#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "effects.hpp"
#include "kit.hpp"
#include "parkan/archive/nres.hpp"
#include "surfaces.hpp"

namespace hangar::demo {

/// The files of the pack as they are gathered. The first failure is kept for `save` to report.
class Pack {
 public:
  /// A loose file. Its path has forward slashes.
  void add(const std::string& path, Result<Buffer> bytes);
  void add(const std::string& archive, std::uint32_t type, const std::string& name,
           Result<Buffer> payload, parkan::Attributes attributes = {});

  void add(const std::string& name, const parkan::Texture& texture);
  void add(const std::string& name, const parkan::Material& material);
  void add(const std::string& name, const parkan::Effect& effect);
  template <class T>
  void add(const std::vector<Named<T>>& all) {
    for (const auto& [name, value] : all) add(name, value);
  }

  /// A model set: `.msh`, `.wea`, `.cpt`, `.ctl` and `.ndp`.
  void add(const std::string& archive, const Prop& prop, Rig rig = {});
  void add(const std::string& archive, const std::string& stem, const parkan::Wear& wear);

  /// Writes every file, and `index.json` to list them.
  Result<> save(const std::string& folder);

 private:
  Bytes keep(const std::string& ref, Result<Buffer> bytes);

  std::deque<Buffer> kept_;
  std::map<std::string, std::vector<parkan::NresItem>> archives_;
  std::map<std::string, Bytes> files_;
  Result<> outcome_;
};

/// "Ash rover" for "ash_rover".
std::string titleOf(std::string name);

}  // namespace hangar::demo
