#include "render/renderer.hpp"

#include <chrono>
#include <cmath>
#include <cstddef>
#include <numeric>

#include "core/embedded.hpp"
#include "render/shadows.hpp"
#include "scene/ground/ground_mesh.hpp"
#include "scene/text_run.hpp"

namespace hangar {
namespace {

std::string shaderName(const std::array<std::string_view, 4>& nameAndOptions) {
  std::string name(nameAndOptions[0]);
  for (const std::string_view option : std::span(nameAndOptions).subspan(1)) {
    if (!option.empty()) name += ", " + asciiLower(option);
  }
  return name;
}

std::string defining(std::string_view macro) {
  return macro.empty() ? "" : text("#define {}\n", macro);
}

}  // namespace

Handle<gpu::Buffer> StreamBuffer::fill(gpu::Device& device, std::span<const std::byte> data) {
  if (buffer_) {
    device.update(buffer_.handle(), data);
  } else {
    buffer_ = device.create(gpu::BufferDescription{.use = use_, .data = data, .label = label_});
  }
  return buffer_.handle();
}

Handle<gpu::Program> Renderer::program(std::string_view name, std::string_view option,
                                       std::string_view second, std::string_view third) {
  const std::array key{name, option, second, third};
  gpu::Owned<gpu::Program>& program = programs_[key];
  if (!program) {
    const std::string source =
        text("{}{}{}{}{}{}", defining(option), defining(second), defining(third),
             embeddedFile("shaders/view.glsl"), embeddedFile("shaders/light.glsl"),
             embeddedFile(text("shaders/{}.glsl", name)));
    program = device_.create(gpu::ProgramDescription{
        .vertex = "#define VERTEX\n" + source, .fragment = source, .label = shaderName(key)});
  }
  return program.handle();
}

const GpuMesh& Renderer::mesh(const std::shared_ptr<const assets::Model>& model) {
  GpuMesh& mesh = meshes_.of(model);
  if (!mesh) mesh = GpuMesh(device_, model->data);
  return mesh;
}

Handle<gpu::Buffer> Renderer::vertices(const std::shared_ptr<const GroundPiece>& ground) {
  gpu::Owned<gpu::Buffer>& buffer = grounds_.of(ground);
  if (!buffer) {
    const std::vector<model::TerrainVertex> vertices = GroundPiece::verticesOf(ground->faces);
    buffer = device_.create(gpu::BufferDescription{.data = std::as_bytes(std::span(vertices)),
                                                   .label = "terrain vertices"});
  }
  return buffer.handle();
}

Handle<gpu::Buffer> Renderer::edges(const std::shared_ptr<const assets::Model>& model) {
  return edges(model, [&] { return GpuMesh::indicesOf(model->data); });
}

Handle<gpu::Buffer> Renderer::edges(const std::shared_ptr<const GroundPiece>& ground) {
  return edges(ground, [&] {
    std::vector<std::uint32_t> indices(3 * ground->faces.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
  });
}

Handle<gpu::Buffer> Renderer::edges(const std::shared_ptr<const void>& source,
                                    const std::function<std::vector<std::uint32_t>()>& triangles) {
  gpu::Owned<gpu::Buffer>& buffer = edges_.of(source);
  if (!buffer) {
    const std::vector<std::uint32_t> corners = triangles();
    std::vector<std::uint32_t> ends;
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
      for (const int corner : {0, 1, 1, 2, 2, 0}) ends.push_back(corners[first + corner]);
    }
    buffer = device_.create(gpu::BufferDescription{.use = gpu::BufferDescription::Use::Indices,
                                                   .data = std::as_bytes(std::span(ends)),
                                                   .label = "edges"});
  }
  return buffer.handle();
}

std::uint64_t Renderer::textureBytes() const {
  std::uint64_t total = 0;
  textures_.forEach([&](const auto& both) { total += both[0].bytes + both[1].bytes; });
  return total;
}

Handle<gpu::Texture> Renderer::texture(const assets::Asset<assets::Texture>* asset, bool srgb) {
  if (asset == nullptr || !asset->value) return {};
  GpuTexture& held = textures_.of(asset->value)[srgb ? 1 : 0];
  if (!held.texture) held = upload(*asset->value, srgb);
  return held.texture.handle();
}

Renderer::GpuTexture Renderer::upload(const model::Texture& texture, bool srgb) {
  const std::size_t skipped = texture.alwaysFullSize ? 0 : std::to_underlying(textureQuality_);
  std::span levels =
      std::span(texture.levels).subspan(std::min(skipped, texture.levels.size() - 1));
  const auto tooLarge = [this](Size size) {
    return std::max(size.x, size.y) > device_.maxTextureSide();
  };
  while (levels.size() > 1 && tooLarge(levels[0].size)) levels = levels.subspan(1);
  Image smaller;
  for (std::size_t halved = 0;
       (texture.makesLevels && halved < skipped) || tooLarge(levels[0].size); ++halved) {
    smaller = levels[0].halved();
    levels = {&smaller, 1};
  }
  std::uint64_t bytes = 0;
  for (const Image& level : levels) bytes += level.rgba.size();
  return {
      device_.create(gpu::TextureDescription{
          .levels = levels, .makesLevels = texture.makesLevels, .srgb = srgb, .label = "texture"}),
      texture.makesLevels ? bytes * 4 / 3 : bytes};
}

void Renderer::setTextureQuality(TextureQuality quality) {
  if (std::exchange(textureQuality_, quality) != quality) textures_.clear();
}

GlyphAtlas& Renderer::glyphs(const std::shared_ptr<const Typeface>& typeface, float pixelRatio) {
  const int pixels = static_cast<int>(std::lround(typeface->size * pixelRatio));
  return atlases_.of(typeface).try_emplace(pixels, typeface->file, pixels).first->second;
}

Handle<gpu::Target> Renderer::shadowMap() {
  if (!shadowMap_) {
    shadowMap_ = device_.create(gpu::TargetDescription{
        .size = Size(kShadowMapSide), .shadowMap = true, .label = "shadows"});
  }
  return shadowMap_.handle();
}

void Renderer::inPass(std::string_view name, const std::function<void()>& work) {
  pass_ = name;
  const auto began = std::chrono::steady_clock::now();
  const std::uint64_t callsBefore = stats.drawCalls;
  work();
  const auto known = std::ranges::find(stats.passes, name, &PassCost::name);
  PassCost& cost =
      known != stats.passes.end() ? *known : stats.passes.emplace_back(std::string(name));
  cost.milliseconds +=
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
  cost.drawCalls += stats.drawCalls - callsBefore;
}

void Renderer::record(const gpu::Draw& draw, std::string_view material,
                      std::span<const NodeId> nodes) {
  const auto key = std::ranges::find(programs_, draw.program, [](const auto& program) {
                     return program.second.handle();
                   })->first;
  log->calls.push_back(
      {.pass = std::string(pass_),
       .shader = shaderName(key),
       .material = std::string(material),
       .nodes = {nodes.begin(), nodes.end()},
       .state = draw.state,
       .triangles = draw.count / std::to_underlying(draw.topology),
       .instances = draw.instanceCount,
       .textures = static_cast<int>(draw.textures.size() -
                                    std::ranges::count(draw.textures, Handle<gpu::Texture>{}))});
}

void Renderer::draw(const gpu::Draw& draw, std::string_view material,
                    std::span<const NodeId> nodes) {
  if (log != nullptr) record(draw, material, nodes);
  if (log != nullptr && log->calls.size() > log->limit) return;
  ++stats.drawCalls;
  if (draw.topology == gpu::Topology::Triangles) {
    stats.triangles += std::uint64_t{draw.count / 3} * draw.instanceCount;
  }
  device_.draw(draw);
}

void Renderer::stretch(Handle<gpu::Target> picture) {
  draw({.program = program("stretch"),
        .state = {.depthTest = false, .depthWrite = false},
        .count = 3,
        .textures = {gpu::Device::textureOf(picture)},
        .label = "backdrop"});
}

void Renderer::sweep() {
  meshes_.sweep();
  grounds_.sweep();
  edges_.sweep();
  textures_.sweep();
  atlases_.sweep();
}

}  // namespace hangar
