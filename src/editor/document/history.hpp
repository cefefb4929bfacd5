#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/selection.hpp"

namespace hangar {

class History;

/// Any node of the scene but its root.
Result<Node*> editableNode(const Scene& scene, NodeId id);

/// One gesture: its edits show at once, and become one undo step on `commit`. Going out of scope
/// without a commit takes them all back. It may last many frames. The history cancels it when
/// anything else needs the scene (another transaction, an undo, Play); all calls then fail.
/// A refused edit changes nothing and leaves the transaction open.
class Transaction {
 public:
  Transaction() = default;
  Transaction(Transaction&& other) noexcept = default;
  Transaction& operator=(Transaction&& other) noexcept;
  ~Transaction() { cancel(); }

  bool active() const { return !open_.expired(); }
  /// `scene` and `edits` need an active transaction. The edits are valid until the next edit.
  Scene& scene() const;
  std::span<const Edit> edits() const;

  /// Setting the same property again and again stores one edit.
  Result<> set(NodeId node, std::string_view property, const Value& value);
  /// Like `set`, for some items of a list: see `ItemsEdit`.
  Result<> setItems(NodeId node, std::string_view property, ItemsEdit::Items items);
  Result<> setLocal(NodeId spatial, const Transform& local);
  /// Adds a new node, or moves a node of the scene, which keeps its local transform.
  /// `index` counts the parent's other children.
  Result<> place(const NodePtr& node, NodeId parent, std::size_t index = Node::kLast);
  Result<> remove(NodeId node);
  Result<> setRenderConfig(RenderConfig config);
  /// None takes the mod of `ref` away.
  Result<> setMod(const std::string& ref, std::optional<assets::Mod> mod);
  /// Toggles an edit that needs no checking, and that opens no other scene.
  Result<> apply(Edit edit);
  /// Records an edit that has already taken effect.
  Result<> note(Edit edit);

  /// A transaction that changed nothing leaves no step.
  void commit();
  void cancel();

 private:
  friend class History;
  struct Open;

  Result<std::shared_ptr<Open>> opened() const;

  std::weak_ptr<Open> open_;
};

/// The undo history of a project. Undo and redo go to the scene that a step was made in, and bring
/// back the selection of its time. Past `limits::kHistoryBytes` the oldest steps are forgotten.
class History {
 public:
  struct Step {
    std::string name;  ///< As in "Undo NAME".
    std::vector<Edit> edits{};
    std::vector<NodeId> selectedBefore{};
    std::vector<NodeId> selectedAfter{};
    project::SceneId scene = 0;
    std::size_t memory = 0;
  };

  History(Scene& scene, Selection& selection) : scene_(&scene), selection_(&selection) {}

  /// Goes over to another scene, with its steps.
  void moveTo(Scene& scene, Selection& selection);
  /// Sets the current scene's id in the project, and the function that opens another scene.
  void setScene(project::SceneId id, std::function<bool(project::SceneId)> goToScene);
  void clear();

  Transaction begin(std::string name);
  /// Takes back the open transaction, if there is one.
  void cancel();
  bool inTransaction() const { return open_ != nullptr; }

  std::span<const Step> steps() const { return steps_; }
  /// How many of the steps are done; the rest can be redone.
  std::size_t position() const { return position_; }
  /// Whether old steps were dropped to save memory.
  bool hasForgotten() const { return forgotten_; }
  bool canUndo() const { return position_ > 0; }
  bool canRedo() const { return position_ < steps_.size(); }
  void undo();
  void redo();
  void goTo(std::size_t position);

  /// Optional hooks: if `complete` or `admit` returns false, the transaction is rolled back
  /// instead of committed. `complete` may add edits.
  std::function<bool(Transaction&)> complete;
  std::function<bool(const Step&)> admit;
  /// After a step was committed, undone or redone.
  Signal<const Step&> changed;
  /// After each node that is added, moved or removed, in the midst of its step.
  Signal<const PlaceEdit&> placed;
  /// After a transaction was taken back.
  Signal<> cancelled;

 private:
  friend class Transaction;

  void commit();
  void toggle(Edit& edit);
  void takeBack(Step& step);
  bool goToSceneOf(const Step& step);
  void select(const Step& step, std::span<const NodeId> ids);
  void forgetOldest();

  Scene* scene_;
  Selection* selection_;
  project::SceneId sceneId_ = 0;
  std::function<bool(project::SceneId)> goToScene_;
  std::size_t memory_ = 0;
  bool forgotten_ = false;
  std::vector<Step> steps_;
  std::size_t position_ = 0;
  std::shared_ptr<Transaction::Open> open_;
};

}  // namespace hangar
