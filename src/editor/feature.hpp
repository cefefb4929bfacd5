#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/asset.hpp"
#include "assets/mounts/listed.hpp"
#include "core/later.hpp"
#include "editor/document/document.hpp"
#include "scene/file/scene_file.hpp"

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

/// The hooks through which a layer above, such as missions, extends the editor. This base class
/// adds nothing and allows everything.
class Feature {
 public:
  static const Feature& none();
  virtual ~Feature() = default;

  // What the feature adds.

  virtual void addNodeTypes(NodeRegistry& /*types*/) const {}
  virtual void addCommands(Editor& /*editor*/) const {}
  virtual void defineCalls(PageApi& /*api*/, Editor& /*editor*/) const {}
  virtual std::vector<Example> examples() const { return {}; }
  virtual std::vector<ProjectTemplate> templates() const { return {}; }
  /// Returns true if the feature handles adding this asset itself.
  virtual bool addAsset(Editor& /*editor*/, const assets::Listed& /*asset*/,
                        Vec3 /*ground*/) const {
    return false;
  }
  /// The feature's stamp for an asset, if any. The asset and `neededForStamps` must have loaded.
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

  // Rules for the tree. Each is about a node and all below it.

  virtual Result<> mayMove(const Node& /*node*/, const Node& /*parent*/) const { return {}; }
  /// Whether the node may be deleted, cut or duplicated.
  virtual Result<> mayTake(const Node& /*node*/) const { return {}; }

  // Rules for pasting and duplicating.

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
  /// `copies` have just been placed: all the nodes that are new to the scene, parents first.
  virtual Result<> copied(Transaction& /*edit*/, std::span<Node* const> /*copies*/) const {
    return {};
  }

  // Rules for moving.

  /// `nodes` are about to be dragged, with all below them.
  virtual Result<> grabbed(Transaction& /*edit*/, std::span<const Spatial* const> /*nodes*/) const {
    return {};
  }
  /// Whether the node keeps its height above the ground in a horizontal move.
  virtual bool followsGround(const Node& /*node*/) const { return false; }
  /// Whether the node stays in place when the ground under it is sculpted.
  virtual bool holdsItsHeight(const Node& /*node*/) const { return false; }

  /// Before any transaction is committed: adds the edits that follow from it.
  virtual Result<> complete(Transaction& /*edit*/) const { return {}; }
};

inline const Feature& Feature::none() {
  static const Feature kNone;
  return kNone;
}

}  // namespace hangar
