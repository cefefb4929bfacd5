#pragma once

#include <string>

#include "logic/flight.hpp"
#include "scene/nodes/camera.hpp"

namespace hangar {

/// A waypoint of the flight before a mission. They follow each other in tree order.
class BriefingShot : public Camera {
 public:
  static constexpr int kNew = -1;

  BriefingShot();

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  bool standsIn() const override { return false; }

  static std::vector<logic::Waypoint> flightIn(Scene& scene);

  logic::Waypoint waypoint() const;
  int fade() const { return fade_; }
  const std::string& subtitle() const { return subtitle_; }
  const std::string& voice() const { return voice_; }
  /// Its place in the briefing when the mission was loaded. A copy is new.
  int order() const { return order_; }

 private:
  logic::Waypoint timing_;
  float distance_ = 50;
  int fade_ = 0;
  std::string subtitle_;
  std::string voice_;
  int order_ = kNew;
};

}  // namespace hangar
