#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace hangar {

/// The boxes that a scene shows in place of models that are missing or damaged. It remembers how
/// big each model was, so that someone without the game's files sees the scene's true layout.
class StandIns final : public SceneExtension {
 public:
  struct Remembered {
    std::string ref;
    Box box;  ///< In model space, in the rest pose.
  };

  /// Restores sizes that `measure` gave earlier. Invalid boxes are ignored.
  static void recall(Scene& scene, const std::vector<Remembered>& sizes);
  /// Of the refs that the scene uses, sorted: measured where the model is at hand, and otherwise
  /// as remembered. The demo pack is always at hand, so it is left out.
  static std::vector<Remembered> measure(Scene& scene);

  /// What to draw for `ref`, whose asset is in `state`: Missing or Failed.
  std::shared_ptr<const assets::Model> modelFor(std::string_view ref, assets::State state);

  std::unique_ptr<SceneExtension> copy() const override {
    return std::make_unique<StandIns>(*this);
  }

 private:
  struct Entry {
    Remembered size;
    assets::Shared<assets::Model> model{};  ///< Made on first use, for `state`.
    assets::State state = assets::State::Pending;
  };

  std::map<std::string, Entry> entries_;  ///< By the key of the ref.
};

}  // namespace hangar
