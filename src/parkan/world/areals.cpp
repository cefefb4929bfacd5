#include "parkan/world/areals.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/geometry.hpp"
#include "parkan/archive/nres.hpp"
#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kArealsType = 12;
constexpr std::size_t kHeadSize = 56;
constexpr std::size_t kLinkSize = 8;
constexpr int kGridSide = 128;

Result<Areal> takeAreal(ByteReader& reader) {
  reader.skip(0x20);
  Areal areal{.walkable = reader.u32() != 0};
  reader.skip(4);
  areal.groundClass = reader.u32();
  reader.skip(4);
  const std::uint32_t corners = reader.u32();
  const std::uint32_t blocks = reader.u32();
  if (!reader.holds(corners, sizeof(Vec3))) {
    return fail(Fault::CutOff, "it is too small for an areal of {}", counted(corners, "corner"));
  }
  areal.outline.resize(corners);
  for (Vec3& corner : areal.outline) {
    corner = reader.vec3();
    if (!isUsable(corner)) return fail(Fault::Damaged, "an areal has a corner with no position");
  }
  reader.skip((corners + std::uint64_t{3} * blocks) * kLinkSize);
  for (std::uint32_t block = 0; block < blocks && !reader.overran(); ++block) {
    reader.skip(std::uint64_t{reader.u32()} * sizeof(Vec3));
  }
  return areal;
}

using Edge = std::array<float, 4>;

Edge edgeOf(const Areal& areal, std::size_t side, bool reversed) {
  Vec3 from = areal.outline[side];
  Vec3 to = areal.outline[(side + 1) % areal.outline.size()];
  if (reversed) std::swap(from, to);
  return {from.x, from.y, to.x, to.y};
}

/// Maps each edge to its areal's index and its side of that areal.
std::map<Edge, Size> ownersOf(std::span<const Areal> areals) {
  std::map<Edge, Size> owners;
  for (std::size_t index = 0; index < areals.size(); ++index) {
    for (std::size_t side = 0; side < areals[index].outline.size(); ++side) {
      owners.emplace(edgeOf(areals[index], side, false), Size(index, side));
    }
  }
  return owners;
}

void writeAreal(ByteWriter& writer, const Areal& areal, const std::map<Edge, Size>& owners) {
  float area = 0;
  for (std::size_t side = 0; side < areal.outline.size(); ++side) {
    const auto [x0, y0, x1, y1] = edgeOf(areal, side, false);
    area += (x0 * y1 - x1 * y0) / 2;
  }
  writer.vec3({areal.anchor(), 0});
  writer.f32(0);
  writer.f32(area);
  writer.vec3(kUp);
  const auto corners = static_cast<std::uint32_t>(areal.outline.size());
  for (const auto word : {areal.walkable ? 1U : 0U, 0U, areal.groundClass, 0U, corners, 0U}) {
    writer.u32(word);
  }
  for (const Vec3 corner : areal.outline) writer.vec3(corner);
  for (std::size_t side = 0; side < corners; ++side) {
    const auto across = owners.find(edgeOf(areal, side, true));
    const Size link = across == owners.end() ? Size(-1) : across->second;
    writer.u32(link.x);
    writer.u32(link.y);
  }
}

void writeGrid(ByteWriter& writer, std::span<const Areal> areals) {
  Box whole;
  for (const Areal& areal : areals) whole.include(areal.box());
  const auto cellOf = [&](Vec3 point) {
    const Vec2 share = Vec2(point - whole.min) / glm::max(Vec2(whole.size()), 1e-6F);
    return glm::min(Size(share * float{kGridSide}), Size(kGridSide - 1));
  };
  std::vector<std::vector<std::size_t>> cells(std::size_t{kGridSide} * kGridSide);
  for (std::size_t index = 0; index < areals.size(); ++index) {
    const Box box = areals[index].box();
    for (int x = cellOf(box.min).x; x <= cellOf(box.max).x; ++x) {
      for (int y = cellOf(box.min).y; y <= cellOf(box.max).y; ++y) {
        cells[x * kGridSide + y].push_back(index);
      }
    }
  }
  writer.u32(kGridSide);
  writer.u32(kGridSide);
  for (const auto& cell : cells) {
    writer.u16(cell.size());
    for (const std::size_t index : cell) writer.u16(index);
  }
}

}  // namespace

Box Areal::box() const {
  Box around;
  for (const Vec3 corner : outline) around.include(corner);
  return around;
}

Vec2 Areal::anchor() const {
  // The midpoint of the polygon's widest span on the horizontal line through its box's centre.
  const float y = box().centre().y;
  std::vector<float> crossings;
  for (std::size_t side = 0; side < outline.size(); ++side) {
    const auto [x0, y0, x1, y1] = edgeOf(*this, side, false);
    if ((y0 > y) != (y1 > y)) crossings.push_back(std::lerp(x0, x1, (y - y0) / (y1 - y0)));
  }
  std::ranges::sort(crossings);
  Vec2 widest(box().centre().x);
  for (std::size_t index = 1; index < crossings.size(); index += 2) {
    const Vec2 stretch(crossings[index - 1], crossings[index]);
    if (stretch.y - stretch.x > widest.y - widest.x) widest = stretch;
  }
  // If that line meets a corner, an edge may run along it, so move slightly off the line.
  const bool onCorner = std::ranges::any_of(outline, [&](Vec3 corner) { return corner.y == y; });
  const Vec2 middle((widest.x + widest.y) / 2, y);
  const Vec2 above = middle + Vec2(0, 0.05F);
  return onCorner && encloses(outline, above) ? above : middle;
}

std::vector<std::vector<std::size_t>> neighboursOf(std::span<const Areal> areals) {
  const std::map<Edge, Size> owners = ownersOf(areals);
  std::vector<std::vector<std::size_t>> neighbours(areals.size());
  for (const auto& [edge, owner] : owners) {
    const auto across = owners.find({edge[2], edge[3], edge[0], edge[1]});
    if (across != owners.end()) neighbours[owner.x].push_back(across->second.x);
  }
  return neighbours;
}

Result<std::vector<Areal>> readAreals(Bytes file) {
  const NresArchive archive = HANGAR_TRY(readNres(file));
  const NresEntry* entry = archive.find(kArealsType);
  if (entry == nullptr)
    return fail(Fault::Damaged, "it has no areals (entry type {})", kArealsType);
  ByteReader reader(HANGAR_TRY(archive.payload(*entry)));
  const std::uint32_t count = entry->attributes.attr1;
  if (!reader.holds(count, kHeadSize)) {
    return fail(Fault::CutOff, "it is too small for the {} that it claims",
                counted(count, "areal"));
  }
  std::vector<Areal> areals(count);
  for (Areal& areal : areals) areal = HANGAR_TRY(takeAreal(reader));

  std::uint64_t cells = reader.u32();
  for (cells *= reader.u32(); cells > 0 && !reader.overran(); --cells) {
    reader.skip(std::uint64_t{reader.u16()} * 2);
  }
  if (reader.overran()) return fail(Fault::CutOff, "it ends before its areals and their grid do");
  return areals;
}

Result<Buffer> writeAreals(std::span<const Areal> areals) {
  if (std::ranges::any_of(areals, [](const Areal& areal) { return areal.outline.size() < 3; })) {
    return fail(Fault::BadRequest, "an areal is no polygon");
  }
  const std::map<Edge, Size> owners = ownersOf(areals);
  ByteWriter writer;
  for (const Areal& areal : areals) writeAreal(writer, areal, owners);
  writeGrid(writer, areals);
  const Buffer payload = writer.finish();
  const Attributes attributes{.attr1 = static_cast<std::uint32_t>(areals.size())};
  return writeNres(std::array{NresItem{kArealsType, "ArealMap", attributes, payload}});
}

const Areal* arealAt(std::span<const Areal> areals, Vec2 point) {
  const auto found = std::ranges::find_if(
      areals, [&](const Areal& areal) { return encloses(areal.outline, point); });
  return found == areals.end() ? nullptr : &*found;
}

}  // namespace hangar::parkan
