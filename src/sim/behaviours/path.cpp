#include "sim/behaviours/path.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtx/spline.hpp>

#include "node/node_type.hpp"
#include "scene/ground/ground.hpp"
#include "scene/scene.hpp"
#include "sim/behaviours/front.hpp"

namespace hangar {
namespace {

double lengthOf(const std::vector<Vec3>& course) {
  double length = 0;
  for (std::size_t i = 1; i < course.size(); ++i) length += glm::distance(course[i - 1], course[i]);
  return length;
}

Vec3 pointAlong(const std::vector<Vec3>& course, double distance) {
  for (std::size_t i = 1; i < course.size(); ++i) {
    const float piece = glm::distance(course[i - 1], course[i]);
    if (distance < piece)
      return glm::mix(course[i - 1], course[i], std::max(distance / piece, 0.0));
    distance -= piece;
  }
  return course.back();
}

double wrapped(double value, double period) { return value - period * std::floor(value / period); }

}  // namespace

const NodeType& Waypoint::nodeType() {
  static const NodeType kType =
      NodeType::of<Waypoint>({.name = "Waypoint", .icon = "map-pin", .base = &Spatial::nodeType()});
  return kType;
}

void Waypoint::pin() {
  if (pinned_) return;
  const Vec3 place = world()[3];
  pinned_ = true;
  std::ignore = set("position", place);
}

const NodeType& Path::nodeType() {
  static const NodeType kType = NodeType::of<Path>({
      .name = "Path",
      .icon = "route",
      .help = "Carries the selection along waypoints in Play. Duplicate a waypoint to add one.",
      .base = &Behaviour::nodeType(),
      .properties =
          {
              field<&Path::speed_>("speed", {.help = "Units a second.", .min = -1e4, .max = 1e4}),
              field<&Path::mode_>("mode", {.help = "What it does at the last waypoint.",
                                           .choices = {"loop", "backAndForth", "once"}}),
              field<&Path::smooth_>("smooth", {.help = "Curves through the waypoints."}),
              field<&Path::faceAhead_>("faceAhead",
                                       {.help = "Whether it turns to where it is going."}),
              field<&Path::onGround_>("onGround", {.help = "Takes its height from the terrain."}),
          },
  });
  return kType;
}

std::vector<Vec3> Path::course() const {
  std::vector<Vec3> points;
  for (const NodePtr& child : children()) {
    if (const auto* waypoint = child->as<Waypoint>()) points.emplace_back(waypoint->world()[3]);
  }
  if (points.size() < 2) return points;

  const int count = static_cast<int>(points.size());
  const bool loops = mode_ == Mode::Loop;
  const auto at = [&](int index) {
    return points[loops ? (index + count) % count : std::clamp(index, 0, count - 1)];
  };
  const int pieces = smooth_ ? 16 : 1;
  std::vector<Vec3> course{points.front()};
  for (int leg = 0; leg < (loops ? count : count - 1); ++leg) {
    for (int piece = 1; piece <= pieces; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      course.push_back(glm::catmullRom(at(leg - 1), at(leg), at(leg + 1), at(leg + 2), share));
    }
  }
  return course;
}

void Path::tick(Simulation& /*simulation*/, float seconds) {
  for (const NodePtr& child : children()) {
    if (auto* waypoint = child->as<Waypoint>()) waypoint->pin();
  }
  const std::vector<Vec3> points = course();
  const double length = lengthOf(points);
  if (owner() == nullptr || !(length > 0)) return;

  const auto placeAt = [&](double distance) {
    if (mode_ == Mode::Loop) distance = wrapped(distance, length);
    if (mode_ == Mode::BackAndForth) {
      distance = length - std::abs(wrapped(distance, 2 * length) - length);
    }
    Vec3 place = pointAlong(points, distance);
    if (onGround_) place.z = scene()->ground().heightsAt(place).ground.value_or(place.z);
    return place;
  };
  travelled_ += speed_ * seconds;
  if (mode_ == Mode::Once) travelled_ = std::clamp(travelled_, 0.0, length);

  Quat rotation = owner()->worldRotation();
  // Take the heading across a stretch of the path, so that the node turns smoothly at corners.
  const double stretch = speed_ * 0.1;
  const Vec3 ahead = placeAt(travelled_ + stretch) - placeAt(travelled_ - stretch);
  if (faceAhead_ && glm::length(ahead) > 1e-4F) rotation = facing(ahead) * frontOf(*owner());
  std::ignore = owner()->moveTo(placeAt(travelled_), rotation);
}

}  // namespace hangar
