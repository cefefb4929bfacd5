#include "parkan/effect/explosion.hpp"

#include <algorithm>
#include <utility>

namespace hangar::parkan {
namespace {

constexpr std::size_t kExplosionSize = 792;
constexpr std::size_t kNodeSize = 76;
constexpr std::size_t kMostNodes = 0xFFFF;  // The most nodes that a model can index.

void fields(auto& io, Either<Explosion> auto& explosion) {
  io(0, explosion.damageKind);
  io(4, explosion.damage);
  io(8, explosion.radius);
  io(20, explosion.axis);
  for (std::size_t slot = 0; slot < Explosion::kSlots; ++slot) {
    io(24 + 64 * slot, explosion.effects[slot]);
  }
}

void fields(auto& io, Either<NodeDamage> auto& node) {
  io(0, node.flags);
  io(4, node.life);
  io(8, node.density);
  io(12, node.explosion);
}

Vec3 mainAxis(Explosion::Axis axis, const Blast& blast) {
  using enum Explosion::Axis;
  switch (axis) {
    case NodeY:
      break;
    case NodeX:
    case NodeXToo:
      return blast.node[0];
    case NodeZ:
      return blast.node[2];
    case ObjectX:
      return blast.object[0];
    case ObjectY:
      return blast.object[1];
    case ObjectZ:
      return blast.object[2];
    case Face:
      return blast.faceNormal;
  }
  return blast.node[1];
}

}  // namespace

std::size_t Explosion::slotFor(int surfaceClass) const {
  if (surfaceClass < 0 || std::cmp_greater_equal(surfaceClass, kSlots - 1)) return 0;
  const auto slot = static_cast<std::size_t>(surfaceClass) + 1;
  return effects[slot].name.empty() ? 0 : slot;
}

Result<Explosion> readExplosion(Bytes payload) {
  if (payload.size() < kExplosionSize) {
    return fail(Fault::CutOff, "it has {} of the {} that an explosion takes",
                counted(payload.size(), "byte"), kExplosionSize);
  }
  Explosion explosion{.stored = {payload.begin(), payload.end()}};
  const RecordReader record(payload);
  fields(record, explosion);
  return explosion;
}

Result<Buffer> writeExplosion(const Explosion& explosion) {
  RecordWriter record(explosion.stored, std::max(explosion.stored.size(), kExplosionSize));
  if (explosion.stored.empty()) {
    // As in every retail file.
    record(12, 1.0F);
    record(16, 1.0F);
  }
  fields(record, explosion);
  ByteWriter writer;
  HANGAR_TRY(record.appendTo(writer));
  return writer.finish();
}

Placement placeExplosion(const Explosion& explosion, const Blast& blast) {
  const Sphere sphere = blast.sphere.transformed(blast.node);
  return Placement::about(sphere.centre, mainAxis(explosion.axis, blast),
                          explosion.radius * (blast.projectile ? 1 : sphere.radius));
}

Result<std::vector<NodeDamage>> readNodeDamage(Bytes payload) {
  ByteReader reader(payload);
  const std::uint32_t count = reader.u32();
  if (reader.overran()) return fail(Fault::CutOff, "it ends before its count of nodes");
  if (!reader.holds(count, kNodeSize)) {
    return fail(Fault::CutOff, "it is too small for the {} that it claims", counted(count, "node"));
  }
  if (count > kMostNodes) {
    return fail(Fault::OverLimit, "it has more than the limit of {}", counted(kMostNodes, "node"));
  }
  std::vector<NodeDamage> nodes(count);
  for (NodeDamage& node : nodes) {
    const Bytes bytes = reader.take(kNodeSize);
    node.stored.assign(bytes.begin(), bytes.end());
    const RecordReader record(bytes);
    fields(record, node);
  }
  return nodes;
}

Result<Buffer> writeNodeDamage(std::span<const NodeDamage> nodes) {
  ByteWriter writer;
  writer.u32(nodes.size());
  for (const NodeDamage& node : nodes) {
    RecordWriter record(node.stored, kNodeSize);
    fields(record, node);
    HANGAR_TRY(record.appendTo(writer));
  }
  return writer.finish();
}

}  // namespace hangar::parkan
