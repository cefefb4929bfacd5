#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "core/result.hpp"
#include "node/children.hpp"
#include "node/event.hpp"
#include "node/property.hpp"
#include "node/signal.hpp"

namespace hangar {

class Declaration;
class Node;
class Tree;
struct NodeType;

/// What a node can ask its tree for. A node with no duties costs nothing per frame.
enum class Duty : std::uint8_t {
  Update,        ///< `update`, each cycle of a playing tree.
  EditorUpdate,  ///< `editorUpdate`, each cycle of a stopped one.
  Frame,         ///< `syncFrame` and `drawFrame`.
  Listed,        ///< To be found by `Tree::listed`.
};

/// The one building block: scenes, the application and pipelines are all trees of these. Make one
/// with `make` or `build` (declaration.hpp). The tree may be changed from inside any hook except
/// `drawFrame`: a node taken out is not called again, and lives until the call under way returns.
class Node : public Receiver, public std::enable_shared_from_this<Node> {
 public:
  static constexpr std::size_t kLast = SIZE_MAX;

  Node() = default;
  virtual ~Node();

  static const NodeType& nodeType();
  virtual const NodeType& type() const { return nodeType(); }

  NodeId id() const { return id_; }
  void setId(NodeId id) { id_ = id; }
  const std::string& name() const { return name_; }

  template <class T>
  T* as() {
    return dynamic_cast<T*>(this);
  }
  template <class T>
  const T* as() const {
    return dynamic_cast<const T*>(this);
  }

  // Properties.

  Value get(const Property& property) const { return property.read(*this, property); }
  /// A refused value changes nothing. Text will do for an `AssetRef`.
  Result<> set(const Property& property, const Value& value);
  Result<> set(std::string_view property, const Value& value);

  // Structure.

  Node* parent() const { return parent_; }
  std::span<const NodePtr> children() const { return children_.all(); }
  std::size_t childCount() const { return children_.size(); }
  /// The live tree that this node is in, if any.
  Tree* tree() const { return tree_; }
  std::size_t indexInParent() const;
  std::size_t depth() const;
  /// Whether this is `ancestor` or lies below it.
  bool isWithin(const Node& ancestor) const;

  /// Puts `child` at `index` among the children, or among those of the children target if this is
  /// a composite. A child that has a parent leaves it first. It must not be an ancestor.
  void add(NodePtr child, std::size_t index = kLast);
  /// Takes this node out of its parent. It dies with the returned pointer unless that is kept.
  NodePtr detach();

  /// The first descendant with this name, parents before children.
  Node* find(std::string_view name) const;
  template <class T>
  T* find(std::string_view name) const {
    return dynamic_cast<T*>(find(name));
  }

  /// Visits this node and all below, parents first. `visit` must not change the structure.
  template <class Visit>
  void forEach(const Visit& visit) {
    visit(*this);
    for (const NodePtr& child : children()) child->forEach(visit);
  }
  template <class Visit>
  void forEach(const Visit& visit) const {
    visit(*this);
    for (const NodePtr& child : children()) std::as_const(*child).forEach(visit);
  }

  // Context: looked up through the parents, so it follows a node that is moved.

  /// Offers `value` to this node and all below, shadowing any `T` from above. Null withdraws it.
  template <class T>
  void provide(T* value) {
    provide(typeid(T*), const_cast<std::remove_const_t<T>*>(value));
  }
  template <class T>
  T* context() const {
    return static_cast<T*>(context(typeid(T*)));
  }

  // Events.

  /// Captures from the root down to this node, then bubbles back up. Says whether it was stopped.
  Propagation send(Event& event);

 protected:
  void askFor(Duty duty, bool wanted = true);
  /// A deputy also gets the events that pass through its parent, just after the parent does.
  virtual bool isDeputy() const { return false; }

  /// A composite's own children.
  virtual std::vector<Declaration> compose();
  /// After the node's own children are built.
  virtual void initialize() {}
  /// On being added to a parent. Context is not promised.
  virtual void stage() {}
  /// Once connected to a live root, parents first. Context is promised.
  virtual void pulse() {}
  /// Undoes `pulse`, children first, with the context still there. A move is a leave and a pulse.
  virtual void leave() {}
  virtual void update(float /*seconds*/) {}
  virtual void editorUpdate(float /*seconds*/) {}
  /// After update, children first: publishes what drawing needs.
  virtual void syncFrame() {}
  /// Parents first. Reads only what `syncFrame` published, since the next update may be running.
  virtual void drawFrame() {}

  virtual Propagation capture(Event& /*event*/) { return Propagation::Continue; }
  virtual Propagation handle(Event& /*event*/) { return Propagation::Continue; }
  /// After `set`.
  virtual void changed(const Property& /*property*/) {}

 private:
  friend class Children;
  friend class Declaration;
  friend class Tree;

  struct Provision {
    const std::type_info* key;
    void* value;
  };

  void provide(const std::type_info& key, void* value);
  void* context(const std::type_info& key) const;
  bool has(Duty duty) const { return (duties_ >> static_cast<int>(duty) & 1) != 0; }
  void adopt(NodePtr child, std::size_t index);
  Propagation offer(Event& event, Propagation (Node::*phase)(Event&), const Tree* tree);
  void enterTree(Tree& tree);
  void leaveTree();

  NodeId id_ = 0;
  std::uint8_t duties_ = 0;
  bool leaving_ = false;
  std::size_t slot_ = 0;  ///< Among its parent's `Children`.
  std::string name_;
  Node* parent_ = nullptr;
  Tree* tree_ = nullptr;
  Children children_;
  std::vector<NodePtr> deputies_;
  std::weak_ptr<Node> childrenTarget_;
  std::vector<Provision> provisions_;
};

}  // namespace hangar
