#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include <imgui.h>

#include "render/render_target.hpp"
#include "render/renderer.hpp"

namespace hangar::ui {

/// Draws a copy of Dear ImGui's last frame, outside the scene's statistics.
class InterfacePass : public Pass {
 public:
  /// Takes each frame's draw data, and serves its requests for textures. Says whether it looks
  /// different from the last.
  bool take(const ImDrawData& data);
  /// Takes the pictures that the frame's texture ids stand for, as they are now. Says whether one
  /// has changed.
  bool takePictures(std::span<const std::shared_ptr<const RenderTarget>> targets);

 protected:
  void syncFrame() override;
  void draw() override;

 private:
  struct Vertex {
    Vec2 pixel;
    Vec2 uv;
    std::uint32_t colour;
    bool operator==(const Vertex&) const = default;
  };
  struct Batch {
    ImTextureID texture;
    PixelRect scissor;
    std::uint32_t first;
    std::uint32_t count;
    bool operator==(const Batch&) const = default;
  };
  struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Batch> batches;
    bool operator==(const Mesh&) const = default;

    void append(const ImDrawList& list, Vec2 displaySize);
  };
  struct Picture {
    Handle<gpu::Target> target;
    std::uint64_t serial;
    bool operator==(const Picture&) const = default;
  };
  struct Atlas {
    Image image;
    gpu::Owned<gpu::Texture> texture{};
  };

  /// Says whether its pixels have changed.
  bool serve(ImTextureData& request);

  Mesh mesh_;
  Mesh spare_;  ///< Keeps its memory for the next frame.
  std::vector<Picture> pictures_;
  std::map<ImTextureID, Atlas> atlases_;
  StreamBuffer vertexBuffer_{"interface vertices"};
  StreamBuffer indexBuffer_{"interface indices", StreamBuffer::Use::Indices};
  gpu::Draw common_;
};

}  // namespace hangar::ui
