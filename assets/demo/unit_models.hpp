#pragma once

#include <string>

#include "pack.hpp"

// The models of chassis, turrets and guns. Links hold their names, so those never change.
namespace hangar::demo {

/// A chassis takes one stride, or turns its wheels once, in this many frames.
constexpr int kFrames = 20;
/// A turret turns on this node, once to the left in that many frames.
constexpr int kTurretNode = 1;
constexpr int kYawFrames = 4;
/// Its two sockets follow. From frame 1 to frame 2 they pitch by one radian, from this far down.
constexpr int kFirstGunSocket = 2;
constexpr float kPitchDown = 0.4F;

/// The last node of a chassis is its socket.
struct UnitModels {
  Prop legs, wheels, flyer;
  Prop cockpit, cupola, workshop;
  Prop cannon, gatling, launcher, arm;
};

UnitModels makeUnitModels(const Prop& walker);
/// What an inner part looks like in the designer.
Prop makeCanister(const std::string& name, const Tile& face);

parkan::Wear repainted(parkan::Wear wear, const std::string& plating, const std::string& lights);
/// A rover that has lost its wheels on one side and its turret.
void addWreck(Pack& pack);

}  // namespace hangar::demo
