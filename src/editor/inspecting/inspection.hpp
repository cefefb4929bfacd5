#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "assets/asset.hpp"
#include "editor/document/field_edit.hpp"

namespace hangar {
class Editor;
}

namespace hangar {

/// "loopStart" reads "Loop start".
std::string spelledOut(std::string_view camelCase);
/// `spelledOut`, in the user's language.
std::string readable(std::string_view camelCase);
std::string labelOf(const Property& property);

/// Degrees about X, then Y, then Z, with Y from -90 to 90.
Vec3 anglesOf(Quat rotation);
Quat rotationOf(Vec3 degrees);

/// The properties that all selected nodes have, lists aside, and edits to all of those nodes at
/// once. Edits show at once and gather in `pending` until it is committed.
///
/// A number, a vector or a rotation is made of up to three parts. A rotation's are its angles.
class Inspection {
 public:
  struct Field {
    const Property* property = nullptr;  ///< The primary node's.
    const NodeType* section = nullptr;   ///< The type that declares it.
    Value value{};                       ///< The primary node's.
    bool mixed = false;
    bool atDefault = true;
    int partCount = 0;
    Vec3 parts{0};
    std::array<bool, 3> mixedParts{};
    Offer offer{};  ///< The primary node's.
    /// For an asset that all the nodes share.
    std::shared_ptr<const assets::Status> asset{};
  };

  explicit Inspection(Editor& editor) : editor_(editor) {}

  /// Good until it is next called. It is worked out again only after a change.
  std::span<const Field> fields();

  void set(const Field& field, const Value& value);
  void reset(const Field& field);
  /// Leaves each node's other parts as they are, and keeps within the property's range.
  void setPart(const Field& field, int part, float value);
  /// Like `setPart`, but relative to the part when the edit began, and within the `offer`.
  void offsetPart(const Field& field, int part, float offset);

  bool editing() const { return pending_.active(); }
  FieldEdit& pending() { return pending_; }

 private:
  using Key = std::pair<NodeId, std::string_view>;

  void gather();
  void include(Field& field, const Node& node, const Property& property) const;
  Vec3 partsOf(const Node& node, const Property& property) const;
  Value withParts(const Node& node, const Property& property, Vec3 parts);
  void edit(const Field& field, const std::function<Value(const Node&, const Property&)>& next);

  Editor& editor_;
  std::vector<Field> fields_;
  std::array<std::uint64_t, 3> revisions_{};  ///< Of the selection, the scene and the library.
  FieldEdit pending_;
  std::map<Key, Vec3> starts_;
  /// As last typed or dragged. A rotation has many sets of angles, and these must not jump.
  std::map<Key, Vec3> angles_;
};

}  // namespace hangar
