#include "ui/gui/interface_pass.hpp"

#include <cstddef>
#include <cstring>

#include "ui/gui/frame_state.hpp"
#include "ui/widgets/theme.hpp"

namespace hangar::ui {

void InterfacePass::Mesh::append(const ImDrawList& list, Vec2 displaySize) {
  const auto firstVertex = static_cast<std::uint32_t>(vertices.size());
  for (const ImDrawVert& vertex : list.VtxBuffer) {
    vertices.push_back({toVec(vertex.pos), toVec(vertex.uv), vertex.col});
  }
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const Size from = glm::max(Vec2(command.ClipRect.x, command.ClipRect.y), 0.0F);
    const Size to = glm::min(Vec2(command.ClipRect.z, command.ClipRect.w), displaySize);
    const PixelRect scissor{from, to - from};
    if (scissor.empty() || command.ElemCount == 0) continue;
    batches.push_back({command.GetTexID(), scissor, static_cast<std::uint32_t>(indices.size()),
                       command.ElemCount});
    for (const ImDrawIdx index :
         std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
      indices.push_back(firstVertex + command.VtxOffset + index);
    }
  }
}

bool InterfacePass::take(const ImDrawData& data) {
  bool changed = false;
  for (ImTextureData* request : *data.Textures) changed |= serve(*request);

  std::swap(mesh_, spare_);
  mesh_.vertices.clear();
  mesh_.indices.clear();
  mesh_.batches.clear();
  for (const ImDrawList* list : data.CmdLists) mesh_.append(*list, toVec(data.DisplaySize));
  return changed || mesh_ != spare_;
}

bool InterfacePass::serve(ImTextureData& request) {
  if (request.Status == ImTextureStatus_WantDestroy) {
    atlases_.erase(request.GetTexID());
    request.SetTexID(ImTextureID_Invalid);
    request.SetStatus(ImTextureStatus_Destroyed);
  }
  if (request.Status == ImTextureStatus_OK || request.Status == ImTextureStatus_Destroyed)
    return false;

  Image image = Image::blank({request.Width, request.Height});
  std::memcpy(image.rgba.data(), request.GetPixels(), image.rgba.size());
  request.SetTexID(static_cast<ImTextureID>(request.UniqueID) + 1);
  request.SetStatus(ImTextureStatus_OK);
  atlases_[request.GetTexID()] = {std::move(image)};
  return true;
}

bool InterfacePass::takePictures(std::span<const std::shared_ptr<const RenderTarget>> targets) {
  std::vector<Picture> now;
  for (const auto& target : targets) now.push_back({target->picture(), target->serial()});
  return std::exchange(pictures_, now) != now;
}

void InterfacePass::syncFrame() {
  using Format = gpu::Attribute::Format;
  static constexpr std::array kAttributes{
      gpu::Attribute{0, Format::Float2, offsetof(Vertex, pixel)},
      gpu::Attribute{1, Format::Float2, offsetof(Vertex, uv)},
      gpu::Attribute{2, Format::Unsigned8x4, offsetof(Vertex, colour)},
  };
  gpu::Device& device = shot().renderer.device();
  for (auto& [id, atlas] : atlases_) {
    if (atlas.texture) continue;
    atlas.texture = device.create(gpu::TextureDescription{
        .levels = std::span(&atlas.image, 1), .repeats = false, .label = "interface glyphs"});
  }
  common_ = {.program = shot().renderer.program("interface"),
             .state = {.blend = gpu::Blend::Alpha, .depthTest = false, .depthWrite = false},
             .vertices = {vertexBuffer_.fill(device, std::as_bytes(std::span(mesh_.vertices))),
                          kAttributes, sizeof(Vertex)},
             .indices = indexBuffer_.fill(device, std::as_bytes(std::span(mesh_.indices))),
             .label = "interface"};
}

void InterfacePass::draw() {
  for (const Batch& batch : mesh_.batches) {
    gpu::Draw draw = common_;
    draw.first = batch.first;
    draw.count = batch.count;
    draw.scissor = batch.scissor;
    if (batch.texture >= FrameState::kFirstPicture) {
      const Picture& picture = pictures_[batch.texture - FrameState::kFirstPicture];
      if (!picture.target) continue;
      draw.textures[0] = gpu::Device::textureOf(picture.target);
      draw.state.blend = gpu::Blend::None;
    } else {
      draw.textures[0] = atlases_[batch.texture].texture.handle();
    }
    shot().renderer.device().draw(draw);
  }
}

}  // namespace hangar::ui
