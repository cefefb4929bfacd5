#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// When all the conditions below it hold, it does the actions below it, once.
class Trigger : public SceneNode {
 public:
  Trigger() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  bool enabled() const { return enabled_; }
  template <class T>
  std::vector<const T*> clauses() const {
    std::vector<const T*> found;
    for (const NodePtr& child : children()) {
      if (const T* clause = child->as<T>()) found.push_back(clause);
    }
    return found;
  }

 private:
  bool enabled_ = true;
};

/// A condition or an action: a sentence with blanks, which its properties fill.
class Clause : public SceneNode {
 public:
  /// Its sentence, in which a property stands as `{name}`.
  virtual std::string pattern() const = 0;

  const std::vector<NodeRef>& objects() const { return objects_; }
  NodeId region() const { return region_.id; }
  NodeId clan() const { return clan_.id; }

 protected:
  /// `kind`, then the blanks that both kinds of clause have, then `own`.
  static std::vector<Property> withBlanks(Property kind, std::vector<Property> own);

 private:
  std::vector<NodeRef> objects_;
  NodeRef region_;
  NodeRef clan_;
};

class Condition : public Clause {
 public:
  enum class Kind : std::uint8_t {
    Destroyed,
    Captured,
    WipedOut,
    InRegion,
    TimePassed,
    TriggerFired
  };

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  std::string pattern() const override;

  Kind kind() const { return kind_; }
  float seconds() const { return seconds_; }
  /// For time, 0 is the start of the mission.
  NodeId trigger() const { return trigger_.id; }

 private:
  Kind kind_ = Kind::Destroyed;
  float seconds_ = 60;
  NodeRef trigger_;
};

class Action : public Clause {
 public:
  enum class Kind : std::uint8_t {
    CompleteObjective,
    FailObjective,
    Win,
    Lose,
    Order,
    Create,
    Message
  };
  enum class Order : std::uint8_t { Go, Patrol, Attack, Capture, Stop };

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  std::string pattern() const override;

  Kind kind() const { return kind_; }
  NodeId objective() const { return objective_.id; }
  Order order() const { return order_; }
  NodeId target() const { return target_.id; }
  const std::string& asset() const { return asset_.ref; }
  int message() const { return message_; }

 private:
  Kind kind_ = Kind::CompleteObjective;
  NodeRef objective_;
  Order order_ = Order::Go;
  NodeRef target_;
  AssetRef asset_;
  int message_ = 0;
};

/// The messages of the mission that `node` is in, by their indices.
Offer messagesOf(const Node& node);
/// What a blank of this type of node can hold.
Offer offerOfType(Scene& scene, std::string_view type);

}  // namespace hangar
