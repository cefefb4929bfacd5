#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "assets/types/rig.hpp"
#include "assets/types/world.hpp"

namespace hangar::assets {

/// Joins the parts of a unit into one model, with one wear and one rig, so that a unit costs a
/// scene no more than any other model. The timeline is the body's; mounted parts keep their rest
/// pose, and turn by the rig's swivels.
class Assembler {
 public:
  /// The first part is the body. Each later one needs a `socket` among the nodes so far. Fails,
  /// and spoils the whole, when that would outgrow what a model can hold.
  Result<Design::Part> add(const Model& part, const Rig& rig, std::optional<std::size_t> socket);
  /// After at least one part.
  Model finish() &&;

 private:
  Result<> addGeometry(const Model& part);
  void addNodes(const model::Mesh& part, std::size_t firstSlot, std::optional<std::size_t> socket);
  void addRig(const Rig& rig, const Design::Part& place);
  void evenOutDetail();

  model::Mesh mesh_;
  Wear wear_;
  Rig rig_;
  std::vector<Design::Part> parts_;
};

/// A shape that cannot be taken for art, to stand in for a part that is missing.
const Model& markerModel();

}  // namespace hangar::assets
