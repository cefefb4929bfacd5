#include "assets/loading/loaders.hpp"
#include "assets/ref.hpp"
#include "assets/units/build.hpp"
#include "assets/units/prototypes.hpp"
#include "parkan/unit/research.hpp"

namespace hangar::assets {
namespace {

using parkan::Part;

template <class T>
Result<T> readAt(Load& load, std::string_view ref, Result<T> (*read)(Bytes)) {
  const Source source = HANGAR_TRY(load.findAny(ref));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  return source->blame(read(bytes));
}

/// Reads an optional file of a prototype. An empty ref gives a default value.
template <class T>
Result<T> readIfNamed(Load& load, std::string_view ref, Result<T> (*read)(Bytes)) {
  return ref.empty() ? T{} : readAt(load, ref, read);
}

/// The hit points of a projectile's nodes, and the damage of their explosions.
Result<float> damageOf(Load& load, const Entry& gun, const parkan::ResourceName& projectile) {
  const std::string_view archive =
      projectile.archive.empty() ? parkan::kPrototypeArchive : projectile.archive;
  const Source source =
      HANGAR_TRY(load.findAny(text("{}:{}", load.archiveFor(gun, archive), projectile.name)));
  const std::string table = HANGAR_TRY(filesOf(load, source)).rig.damage;
  const auto rows = HANGAR_TRY(readIfNamed(load, table, parkan::readNodeDamage));
  float damage = 0;
  for (const parkan::NodeDamage& row : rows) {
    damage += row.life;
    if (row.explosion.name.empty()) continue;
    const std::string ref = row.explosion.archive.empty()
                                ? beside(table, row.explosion.name)
                                : refNamedBy(load, *source, &row.explosion);
    if (const auto explosion = readAt(load, ref, parkan::readExplosion))
      damage += explosion->damage;
  }
  return damage;
}

Result<std::vector<Part::Node>> nodesOf(Load& load, const PrototypeFiles& files) {
  // Request both files before checking either result, so that they are read concurrently.
  const auto table = readIfNamed(load, files.rig.damage, parkan::readNodeDamage);
  const parkan::Mesh mesh = HANGAR_TRY(readAt(load, files.mesh, parkan::readModel));
  const auto bulks = HANGAR_TRY(readAt(load, files.mesh, parkan::readBulks));
  const auto rows = HANGAR_TRY(table);
  std::vector<Part::Node> nodes(mesh.nodes.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    Part::Node& node = nodes[index];
    node.label = mesh.nodes[index].label;
    if (const std::size_t slot = mesh.nodes[index].slots[0][0]; slot < bulks.size())
      node.bulk = bulks[slot];
    if (index >= rows.size()) continue;
    node.life = rows[index].life;
    node.density = rows[index].density;
  }
  return nodes;
}

Result<Part> partAt(Load& load, const Source& prototype) {
  const PrototypeFiles files = HANGAR_TRY(filesOf(load, prototype));
  auto controller = readIfNamed(load, files.rig.controller, parkan::readController);
  Part part{prototype->name, prototype->type};
  if (part.type != parkan::kInnerPartType) part.nodes = HANGAR_TRY(nodesOf(load, files));
  if (!controller) return std::unexpected(controller.error());
  part.devices = std::move(controller->mechanism.devices);
  part.topSpeed = controller->velocityLimit.y;
  part.payload = controller->mechanism.payload;
  for (const parkan::Device& device : part.devices) {
    const bool shoots = device.kind == parkan::Device::Kind::Gun && !device.projectile.name.empty();
    part.damages.push_back(shoots ? damageOf(load, *prototype, device.projectile).value_or(0) : 0);
  }
  return part;
}

}  // namespace

Result<Part> loadPart(Load& load) {
  const Source prototype = HANGAR_TRY(load.find(load.ref(), Kind::Prototype));
  return partAt(load, prototype);
}

Result<Build> loadBuild(Load& load) {
  const UnitFile file = HANGAR_TRY(unitFileAt(load, load.ref()));
  Build build{{file.assembly}, file.archives.front()};
  for (const Result<Source>& prototype : file.prototypes) {
    Result<Part> part = prototype.and_then([&](const Source& each) { return partAt(load, each); });
    build.parts.push_back(part ? std::optional(*std::move(part)) : std::nullopt);
  }
  return build;
}

Result<parkan::Research> loadResearch(Load& load) {
  return readAt(load, load.ref(), parkan::readResearch);
}

}  // namespace hangar::assets
