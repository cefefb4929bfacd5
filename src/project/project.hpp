#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/mounts/mods.hpp"
#include "assets/mounts/own_file.hpp"

namespace hangar::project {

/// Tells the scenes of one project apart. None is 0.
using SceneId = std::uint32_t;

/// A scene as text: a scene file, and the journal of its edits since.
struct SceneRecord {
  SceneId id = 0;
  std::string name{};
  std::string mission{};  ///< The ref of the `data.tma` that it was made from, if any.
  /// The hash of that `data.tma` at the time, since a mod or another install may replace the file.
  /// Empty if that is not known.
  std::string missionHash{};
  /// Opened but not edited, so the next scene to be opened replaces it.
  bool draft = false;
  std::shared_ptr<const std::string> snapshot{};
  std::string journal{};  ///< It only grows, until the snapshot is replaced.
};

/// All that a project has beside its scenes.
struct Holdings {
  assets::OwnFiles files{};
  assets::Mods mods{};

  bool empty() const { return files.empty() && mods.empty(); }
};

/// A unique project id.
std::string newId();

/// The user's work. The game's files are no part of it.
struct Project {
  std::string id = newId();  ///< Once stored, the id that the project is stored under.
  std::string name{};        ///< Empty until the user gives it one.
  std::vector<SceneRecord> scenes{};
  SceneId open = 0;
  /// Replaced as a whole, so that a change shows in the pointer.
  std::shared_ptr<const Holdings> holdings = std::make_shared<const Holdings>();
  std::string picture{};    ///< Of the open scene, as a data URL.
  std::uint64_t edits = 0;  ///< While 0, the whole project is a draft.

  /// Null if there is none.
  SceneRecord* scene(SceneId sceneId);
  const SceneRecord* scene(SceneId sceneId) const;
  /// Its name, or else that of its open scene.
  std::string title() const;
};

/// A file name that is valid on every system, without an extension.
std::string fileNameFor(std::string_view name);

}  // namespace hangar::project
