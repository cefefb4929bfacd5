#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/asset.hpp"
#include "assets/listed.hpp"
#include "core/later.hpp"
#include "editor/document/document.hpp"
#include "scene/scene_file.hpp"

namespace hangar {

class Editor;
class PageApi;
class Spatial;

using SceneCallback = std::function<void(Result<std::unique_ptr<Scene>>)>;

/// A scene made of the demo pack alone.
struct Example {
  std::string_view id;
  std::string_view title;
  std::string_view help;
  void (*load)(assets::Library&, const SceneCallback&);
};

/// What a new project can start as.
struct ProjectTemplate {
  std::string_view id;
  std::string_view title;
  std::string_view icon;
  std::string_view help;
  /// Builds it in a project whose one scene has a sky, a sun and a camera.
  Later<Result<>> (*build)(Editor&);
};

/// What new nodes of one asset are copied from.
struct Stamp {
  NodePtr node;  ///< Loose, and standing on a floor at the origin.
  NodeId parent = 0;
  bool scales = true;
};

/// The hooks through which a layer above, such as missions, extends the editor. As it stands here,
/// it adds nothing and allows everything.
class Feature {
 public:
  static const Feature& none();
  virtual ~Feature() = default;

  // What it adds.

  virtual void addNodeTypes(NodeRegistry& /*types*/) const {}
  virtual void addCommands(Editor& /*editor*/) const {}
  virtual void defineCalls(PageApi& /*api*/, Editor& /*editor*/) const {}
  virtual std::vector<Example> examples() const { return {}; }
  virtual std::vector<ProjectTemplate> templates() const { return {}; }
  /// Says whether it has seen to adding this asset, in a way of its own.
  virtual bool addAsset(Editor& /*editor*/, const assets::Listed& /*asset*/,
                        Vec3 /*ground*/) const {
    return false;
  }
  /// Its own stamp for an asset, if it has one. `neededForStamps` must have loaded, and the asset.
  virtual std::optional<Result<Stamp>> stampOf(Editor& /*editor*/,
                                               const assets::Listed& /*asset*/) const {
    return std::nullopt;
  }
  virtual std::vector<std::shared_ptr<const assets::Status>> neededForStamps(
      Scene& /*scene*/) const {
    return {};
  }
  /// The ref of the file that `scene` was made from, if any.
  virtual std::string sourceOf(Scene& /*scene*/) const { return {}; }

  /// `copy` is about to have its first tick.
  virtual void startsPlaying(Scene& /*copy*/) const {}

  // Its rules for the tree. Each is about a node and all below it.

  virtual Result<> mayMove(const Node& /*node*/, const Node& /*parent*/) const { return {}; }
  /// Whether it may be deleted, cut or duplicated.
  virtual Result<> mayTake(const Node& /*node*/) const { return {}; }

  // Its rules for pasting and duplicating.

  /// What stands for `named`, a node of another scene, when `pasted` refer to it here. 0 is
  /// nothing.
  virtual Result<NodeId> counterpartOf(Transaction& /*edit*/, const Node& /*named*/,
                                       std::span<const NodePtr> /*pasted*/) const {
    return 0;
  }
  /// Where a loose node belongs, if it has a place of its own. `former` is where it, or its
  /// original, stood in this scene. A node that `returns` was cut from it.
  virtual std::optional<Place> placeFor(Scene& /*scene*/, const Node& /*node*/,
                                        std::optional<Place> /*former*/, bool /*returns*/) const {
    return std::nullopt;
  }
  /// These have just been placed. They are all the nodes that are new to the scene, parents first.
  virtual Result<> copied(Transaction& /*edit*/, std::span<Node* const> /*copies*/) const {
    return {};
  }

  // Its rules for moving.

  /// These are about to be dragged, with all below them.
  virtual Result<> grabbed(Transaction& /*edit*/, std::span<const Spatial* const> /*nodes*/) const {
    return {};
  }
  /// Whether a level move keeps its height above the ground.
  virtual bool followsGround(const Node& /*node*/) const { return false; }
  /// Whether it stays as it is when the ground under it is shaped.
  virtual bool holdsItsHeight(const Node& /*node*/) const { return false; }

  /// Before any transaction is committed: adds the edits that follow from it.
  virtual Result<> complete(Transaction& /*edit*/) const { return {}; }
};

inline const Feature& Feature::none() {
  static const Feature kNone;
  return kNone;
}

}  // namespace hangar
