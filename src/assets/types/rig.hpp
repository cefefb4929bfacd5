#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/asset.hpp"
#include "assets/types/effect.hpp"
#include "assets/units/swivel.hpp"
#include "parkan/effect/attachment.hpp"
#include "parkan/effect/explosion.hpp"

namespace hangar::assets {

/// The three files that go with a model. Any may be left empty.
struct RigRefs {
  std::string points{};      ///< `.cpt`
  std::string controller{};  ///< `.ctl`
  std::string damage{};      ///< `.ndp`

  /// Puts `ref` in the field for its extension. Returns false if there is no such field.
  bool take(const std::string& ref);
  /// All three as the one ref that `loadRig` takes.
  std::string joined() const;
  static RigRefs split(std::string_view joined);
};

/// A model's control points, attached effects and explosions. A file that is absent or damaged
/// leaves its part empty.
struct Rig {
  std::vector<parkan::ControlPoint> points{};
  parkan::Controller controller{};  ///< For `parkan::attachmentsOf`.
  std::vector<parkan::NodeDamage> damage{};
  /// For each row of `damage`, the ref for `Library::explosion`, or nothing. They are not loaded
  /// with the model, since each brings up to twelve effects.
  std::vector<std::string> explosions{};
  /// What the three hooks create, by `keyOf` the effect's name.
  std::map<std::string, Shared<Effect>> effects{};
  std::vector<Swivel> swivels{};  ///< Only a unit has any.

  /// Null if the attachment names no effect.
  Shared<Effect> effectOf(const parkan::Attachment& attachment) const;
};

}  // namespace hangar::assets
