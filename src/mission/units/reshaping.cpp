#include "mission/units/reshaping.hpp"

#include <algorithm>
#include <array>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/assets/modding.hpp"
#include "editor/scenery/conversion.hpp"
#include "model/pose.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/model/model_writer.hpp"
#include "parkan/model/wear.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar {
namespace {

using model::Mesh;

constexpr std::array kReplaced{".msh", ".wea", ".ndp"};
constexpr std::size_t kMostMaterials = 256;

/// The payloads of a part that change, in the order of `kReplaced`.
using PartFiles = std::array<Buffer, kReplaced.size()>;

/// The pose of a part once it is mounted: the game discards the pose of node 0.
std::vector<Mat4> mountedPose(const Mesh& mesh) {
  std::vector<Mat4> pose = model::poseAt(mesh);
  const Mat4 withoutRoot = glm::inverse(pose.front());
  for (Mat4& matrix : pose) matrix = withoutRoot * matrix;
  return pose;
}

void addSurfaces(parkan::NodeSource& node, const Mesh& mesh, const model::Slot& slot, int view,
                 const Mat4& place, std::size_t firstRow) {
  for (const model::Batch& batch : mesh.batchesOf(slot)) {
    parkan::Surface& surface = node.surfaces.emplace_back();
    surface = {.view = view,
               .material = static_cast<std::uint8_t>(firstRow + batch.material),
               .flags = batch.flags & ~model::Batch::kLightmapped};
    for (const std::uint32_t index : mesh.indicesOf(batch)) {
      model::Vertex& corner = surface.corners.emplace_back(mesh.vertices[index]);
      corner.position = transformPoint(place, corner.position);
      corner.normal = unitOr(Mat3(place) * corner.normal, kUp);
    }
  }
}

/// The mesh's nodes with their animation keys, but no geometry except the cockpit's interior.
std::vector<parkan::NodeSource> bareNodesOf(const Mesh& mesh) {
  std::vector<parkan::NodeSource> nodes;
  std::size_t firstKey = 0;
  for (const model::MeshNode& old : mesh.nodes) {
    parkan::NodeSource& node = nodes.emplace_back(old.name, old.label, old.flags);
    if (old.parent) node.parent = static_cast<std::uint16_t>(*old.parent);
    if (!old.firstCell || firstKey > old.lastKey) firstKey = old.lastKey;
    for (; firstKey <= old.lastKey; ++firstKey) node.keys.push_back(mesh.keys[firstKey]);
    node.keys.front().frame = 0;
    if (const model::Slot* inside = mesh.slotOf(old, 0, model::kCockpitView))
      addSurfaces(node, mesh, *inside, model::kCockpitView, Mat4(1), 0);
  }
  return nodes;
}

/// The mass of the nodes that a mounted part keeps: all but node 0.
Result<float> massOf(Bytes meshFile, std::span<const parkan::NodeDamage> rows) {
  const Mesh mesh = HANGAR_TRY(parkan::readModel(meshFile));
  const auto bulks = HANGAR_TRY(parkan::readBulks(meshFile));
  float mass = 0;
  for (std::size_t node = 1; node < std::min(mesh.nodes.size(), rows.size()); ++node) {
    if (const std::size_t slot = mesh.nodes[node].slots[0][0]; slot < bulks.size())
      mass += rows[node].density * bulks[slot].volume;
  }
  return mass;
}

Result<PartFiles> reshaped(const PartFiles& old, const Conversion& made) {
  const Mesh mesh = HANGAR_TRY(parkan::readModel(old[0]));
  parkan::Wear wear = HANGAR_TRY(parkan::readWear(old[1]));
  std::vector<parkan::NodeDamage> rows = HANGAR_TRY(parkan::readNodeDamage(old[2]));
  const std::vector<Mat4> pose = mountedPose(mesh);

  // The largest node carries all of the new shape.
  Box room;
  std::size_t carrier = 0;
  float largest = 0;
  for (std::size_t node = 1; node < mesh.nodes.size(); ++node) {
    const model::Slot* slot = mesh.slotOf(mesh.nodes[node], 0, 0);
    if (slot == nullptr || slot->box.empty()) continue;
    room.include(slot->box.transformed(pose[node]));
    if (slot->sphere.radius <= largest) continue;
    largest = slot->sphere.radius;
    carrier = node;
  }
  if (carrier == 0) return fail(Fault::Unsupported, "it has no shape of its own to replace");

  const Mesh& shape = made.result->value->data;
  const Box box = shape.slots.front().box;
  const auto longest = [](Vec3 size) { return std::max({size.x, size.y, size.z}); };
  const float scale = longest(room.size()) / longest(box.size());
  Vec3 shift = room.centre() - box.centre() * scale;
  const bool isTurret =
      !std::ranges::all_of(mesh.nodes, &std::string::empty, &model::MeshNode::label);
  if (isTurret) shift.z = room.min.z - box.min.z * scale;  // A turret stands on its chassis.

  std::vector<parkan::NodeSource> nodes = bareNodesOf(mesh);
  const Mat4 place =
      glm::inverse(pose[carrier]) * Transform{shift, kNoRotation, Vec3(scale)}.matrix();
  const std::size_t firstRow = wear.materials.size();
  std::ranges::copy(HANGAR_TRY(parkan::readWear(made.wear)).materials,
                    std::back_inserter(wear.materials));
  if (wear.materials.size() > kMostMaterials)
    return fail(Fault::OverLimit, "it would have more than {} materials", kMostMaterials);
  addSurfaces(nodes[carrier], shape, shape.slots.front(), 0, place, firstRow);
  PartFiles files{HANGAR_TRY(parkan::writeModel("part", nodes, {.oneDetail = true})),
                  HANGAR_TRY(parkan::writeWear(wear))};

  const float mass = HANGAR_TRY(massOf(old[0], rows));
  rows.resize(std::max(rows.size(), nodes.size()));
  rows[carrier].density = 1;
  const float volume = HANGAR_TRY(massOf(files[0], rows));
  rows[carrier].density = volume > 0 ? std::min(mass / volume, parkan::RecordReader::kLargest) : 0;
  files[2] = HANGAR_TRY(parkan::writeNodeDamage(rows));
  return files;
}

std::string refOf(std::string_view install, const parkan::ResourceName& name) {
  return text("{}{}:{}", install, name.archive, name.name);
}

Result<std::set<std::string>> modPart(Editor& editor, const std::string& ref,
                                      parkan::Prototype prototype, const PartFiles& old,
                                      const assets::Model& model, std::string_view name) {
  const assets::Library& library = editor.engine().library();
  GameFiles game{std::string(assets::folderOf(ref))};
  // An imported model faces the other way.
  const Mat3 turn = glm::mat3_cast(facing(model.data.hasTimeline() ? kForward : -kForward));
  Conversion made = HANGAR_TRY(convertToScenery(model, name, turn, game));
  PartFiles files = HANGAR_TRY(reshaped(old, made));

  Buffer all;
  for (const Buffer& file : files) all.insert(all.end(), file.begin(), file.end());
  const std::string stem = nameByContent(name, 12, all);
  for (std::size_t index = 0; index < files.size(); ++index) {
    parkan::ResourceName& named =
        *std::ranges::find(prototype.resources, *prototype.find(kReplaced[index]));
    const assets::Mod like = HANGAR_TRY(library.blankMod(refOf(game.install, named)));
    named.name = stem + kReplaced[index];
    game.addEntry(named.archive, named.name, like.type, std::move(files[index]), like.attributes);
  }
  assets::Mod own = HANGAR_TRY(library.blankMod(ref));
  own.bytes = std::make_shared<const Buffer>(HANGAR_TRY(parkan::writePrototype(prototype)));

  Transaction edit = HANGAR_TRY(beginMod(editor, tr("Reshape"), ref));
  for (auto& [archive, entries] : game.entries) {
    HANGAR_TRY(library.find(game.install + archive));
    for (assets::Mod& entry : entries) {
      entry.ref.insert(0, game.install);
      HANGAR_TRY(edit.setMod(entry.ref, entry));
    }
  }
  HANGAR_TRY(edit.setMod(own.ref, own));
  edit.commit();
  return std::move(made.losses);
}

}  // namespace

Later<Result<std::set<std::string>>> reshapePart(Editor& editor, std::string prototype,
                                                 std::string model) {
  assets::Library& library = editor.engine().library();
  const auto failInPart = [&](const Error& error) {
    return std::unexpected(error.ref.empty() ? Error{error.fault, error.cause, prototype} : error);
  };
  const Result<parkan::Prototype> read =
      (co_await assets::bytesRead(library, prototype)).and_then(parkan::readPrototype);
  if (!read) co_return failInPart(read.error());
  if (library.blankMod(prototype).value_or(assets::Mod{}).type != parkan::kOuterPartType)
    co_return failInPart({Fault::BadRequest, tr("only a gun or a turret can take another shape")});
  PartFiles old;
  for (std::size_t index = 0; index < old.size(); ++index) {
    const parkan::ResourceName* named = read->find(kReplaced[index]);
    if (named == nullptr)
      co_return failInPart({Fault::Unsupported, tr("it names no {} of its own", kReplaced[index])});
    Result<Buffer> bytes =
        co_await assets::bytesRead(library, refOf(assets::folderOf(prototype), *named));
    if (!bytes) co_return failInPart(bytes.error());
    old[index] = *std::move(bytes);
  }
  const assets::Shared<assets::Model> shape = library.model(model);
  co_await assets::loadsDone(library);
  if (!shape->value) co_return std::unexpected(shape->error);
  auto losses = modPart(editor, prototype, *read, old, *shape->value, assets::bareNameOf(model));
  if (!losses) co_return failInPart(losses.error());
  co_return losses;
}

}  // namespace hangar
