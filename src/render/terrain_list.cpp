#include "render/terrain_list.hpp"

#include <cstddef>

#include <glm/gtc/packing.hpp>

#include "render/renderer.hpp"
#include "render/shot.hpp"
#include "scene/ground/ground_materials.hpp"

namespace hangar {
namespace {

/// Ranges up to this many vertices apart are merged: drawing the gap costs less than another draw
/// call.
constexpr std::uint32_t kBridgedGap = 3 * 128;

/// Fills in the textures and uniforms of one ground material: a row of the colour and detail wears.
void resolveRow(Shot& shot, const GroundMaterial& row, bool detailed,
                std::span<Handle<gpu::Texture>, 2> textures, std::span<Vec4, 4> uniforms) {
  const MaterialLook colour = lookOfMaterial(shot, row.colour.get(), 0);
  MaterialLook detail;
  if (const assets::Material* material = assets::valueOf(row.detail); detailed && material) {
    detail = lookOfMaterial(shot, row.detail.get(), material->data.tracks.size() > 1 ? 1 : 0);
  }
  textures[0] = colour.texture;
  textures[1] = detail.texture;
  uniforms[0] = colour.cell;
  uniforms[1] = detail.cell * Vec4(row.repeats, row.repeats, 1, 1);
  uniforms[2] = {colour.colours.ambient, colour.colours.opacity};
  uniforms[3] = {colour.colours.diffuse, detail.texture ? 2 : 1};
}

}  // namespace

void TerrainList::build(Shot& shot) {
  commands_.clear();
  const auto inPicture = [&](const Land& land) {
    return (land.layer & shot.view.layers) != 0 && shot.includes(land.node);
  };
  for (const Land* land : shot.frame.scenery.landsAmong(inPicture)) {
    for (const auto& piece : land->mesh->pieces) add(shot, *land, piece);
  }
}

void TerrainList::add(Shot& shot, const Land& land,
                      const std::shared_ptr<const GroundPiece>& piece) {
  const std::vector<GroundMaterial>& rows = land.materials->rows;
  std::vector<bool> seen;
  seen.reserve(piece->squares.size());
  for (const auto& square : piece->squares) {
    const Sphere bound = Sphere::around(square.box);
    seen.push_back(shot.frustum.touches(bound) && (!shot.isFromLight() || shot.needs(bound)));
  }

  for (const GroundPiece::Group& group : piece->groups) {
    std::vector<Range> ranges = rangesOf(group, seen);
    auto [base, overlay, detailed, liquid, shallow] = group.surface;
    if (ranges.empty() || (liquid && shot.isFromLight())) continue;
    if (shallow) overlay = std::exchange(base, land.materials->bedRow);
    Command& command =
        commands_.emplace_back(Command{.vertices = shot.renderer.vertices(piece),
                                       .ranges = std::move(ranges),
                                       .overlaid = overlay.has_value(),
                                       .walkable = shot.renderer.texture(land.walkable.get()),
                                       .node = land.node});
    if (shot.view.mode == ViewMode::Wireframe) command.edges = shot.renderer.edges(piece);
    if (const assets::Material* material = assets::valueOf(rows[group.surface.base].colour))
      command.material = material->ref;
    const std::span textures(command.textures);
    const std::span uniforms(command.uniforms);
    uniforms[0] = glm::unpackUnorm4x8(land.node);
    uniforms[1] = {Vec2(land.whole->box.min), Vec2(land.whole->box.size())};
    resolveRow(shot, rows[base], detailed, textures.first<2>(), uniforms.subspan<2, 4>());
    if (overlay)
      resolveRow(shot, rows[*overlay], detailed, textures.subspan<2, 2>(), uniforms.last<4>());
  }
}

std::vector<TerrainList::Range> TerrainList::rangesOf(const GroundPiece::Group& group,
                                                      const std::vector<bool>& seen) {
  std::vector<Range> ranges;
  for (const auto& [square, firstFace, faceCount] : group.runs) {
    const std::uint32_t first = 3 * firstFace;
    if (!seen[square]) continue;
    if (ranges.empty() || first - (ranges.back().first + ranges.back().count) > kBridgedGap) {
      ranges.push_back({first, 0});
    }
    ranges.back().count = first + 3 * faceCount - ranges.back().first;
  }
  return ranges;
}

void TerrainList::drawShaded(Shot& shot) const {
  for (const Command& command : commands_) {
    shot.renderer.stats.meshBatches += command.ranges.size();
    if (shot.view.inspects()) {
      static constexpr Vec4 kNoLightmap(0);
      draw(shot, command,
           {.program = shot.renderer.program("inspect", "TERRAIN"),
            .uniforms = {&kNoLightmap, 1},
            .label = "terrain"});
      continue;
    }
    draw(shot, command,
         {.program = shot.renderer.program("terrain", command.overlaid ? "OVERLAID" : "",
                                           shot.lights.option()),
          .textures = command.textures,
          .label = "terrain"});
  }
  for (const Command& command : commands_) {
    if (!command.walkable) continue;
    draw(shot, command,
         {.program = shot.renderer.program("terrain", "WALKABLE"),
          .state = {.blend = gpu::Blend::Alpha, .depthWrite = false},
          .textures = {command.walkable},
          .label = "walkable"});
  }
}

void TerrainList::drawIds(Shot& shot, std::string_view label,
                          std::optional<PixelRect> scissor) const {
  for (const Command& command : commands_) {
    draw(shot, command,
         {.program = shot.renderer.program("terrain", "OBJECT_ID"),
          .scissor = scissor,
          .label = label});
  }
}

void TerrainList::draw(Shot& shot, const Command& command, gpu::Draw draw) {
  using Format = gpu::Attribute::Format;
  using Vertex = model::TerrainVertex;
  static constexpr std::array kAttributes{
      gpu::Attribute{0, Format::Float3, offsetof(Vertex, position)},
      gpu::Attribute{1, Format::Float3, offsetof(Vertex, normal)},
      gpu::Attribute{2, Format::Float4, offsetof(Vertex, uv)},  // Colour and detail UVs.
      gpu::Attribute{3, Format::Float1, offsetof(Vertex, overlayShare)},
  };
  static_assert(offsetof(Vertex, detailUv) == offsetof(Vertex, uv) + sizeof(Vec2));
  draw.vertices = {command.vertices, kAttributes, sizeof(Vertex)};
  if (draw.uniforms.empty()) draw.uniforms = command.uniforms;
  for (const Range& range : command.ranges) {
    draw.first = range.first;
    draw.count = range.count;
    shot.renderer.draw(command.edges ? asLines(draw, command.edges) : draw, command.material,
                       {&command.node, 1});
  }
}

}  // namespace hangar
