#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "parkan/effect/effect_instance.hpp"
#include "parkan/model/control_points.hpp"
#include "parkan/model/controller.hpp"
#include "parkan/model/model.hpp"

namespace hangar::parkan {

/// An effect that a controller has created on its model, and the state that later actions set.
struct Attachment {
  enum class Anchor : std::uint8_t { Node, Points, Sphere };

  std::int32_t id = 0;
  ResourceName effect{};
  Anchor anchor = Anchor::Node;
  std::array<std::int32_t, 3> places{};       ///< The node, or three points. They may not exist.
  std::optional<std::int32_t> drivingNode{};  ///< The node whose position it reads.
  std::optional<TimeMode> started{};
  bool released = false;
  std::optional<bool> on{};  ///< If unset, the effect's own flag decides.

  /// Applies this state to a new instance.
  void applyTo(EffectInstance& instance) const;
  bool operator==(const Attachment&) const = default;
};

/// Runs the hook's actions on the list. Conditional actions, other codes and unknown ids are
/// passed over. An action goes to every attachment that has its id.
void runHook(const Controller& controller, Hook hook, std::vector<Attachment>& attachments);
/// What a model shows once it is loaded, and then perhaps critically damaged.
std::vector<Attachment> attachmentsOf(const Controller& controller, bool critical = false);

/// A model at one moment.
struct PosedModel {
  const Mesh& model;
  std::span<const ControlPoint> points;
  std::span<const Mat4> matrices;  ///< From `poseOnTimeline`.
};

/// In the space that the matrices lead to. Nothing if its node or one of its points is not there.
std::optional<Placement> placeAttachment(const Attachment& attachment, const PosedModel& posed);
/// The node that carries it, which is 0 where it names none of the model's.
std::size_t carrierOf(const Attachment& attachment, const PosedModel& posed);

/// The bound of a node's intact shape in its own space; a point at its origin if it has none.
Sphere sphereOf(const Mesh& model, const MeshNode& node);
/// How far a node is through its own movement at `frame`, from 0 to 1. It is 0 for a node that is
/// still or not there.
float nodePosition(const Mesh& model, std::int32_t node, float frame);

}  // namespace hangar::parkan
