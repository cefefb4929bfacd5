#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "gpu/device.hpp"

// The calls of a `Device` as data, and as bytes that hold all that those calls point to. Both ends
// are built together, so the bytes are never stored and never checked.
namespace hangar::gpu {

namespace command {

template <class Description>
struct Make {
  ObjectId id;
  Description description;
};
struct Destroy {
  ObjectId id;
};
/// After a lost context.
struct DestroyAll {};
struct Update {
  Handle<Buffer> buffer;
  std::span<const std::byte> data;
};
struct BeginPass {
  Handle<Target> target;
  std::optional<Vec4> background;
};
struct SetView {
  std::span<const std::byte> block;
  Handle<Target> shadowMap;
};
struct EndPass {};
struct Read {
  int request;
  Handle<Target> target;
  PixelRect rect;
};
struct Compose {
  Size size;
  Vec4 background;
  std::span<const Placement> pictures;
};

}  // namespace command

using Command = std::variant<command::EndPass, command::Make<BufferDescription>,
                             command::Make<TextureDescription>, command::Make<TargetDescription>,
                             command::Make<ProgramDescription>, command::Destroy,
                             command::DestroyAll, command::Update, command::BeginPass,
                             command::SetView, Draw, command::Read, command::Compose>;

void append(std::vector<std::byte>& bytes, Command command);

class CommandReader {
 public:
  /// Takes the first command off `bytes`. The command points into `bytes` and into the reader, and
  /// is valid until the next is taken. Only its attributes last as long as the reader.
  Command take(std::span<const std::byte>& bytes);

 private:
  std::vector<Image> levels_;
  std::deque<std::vector<Attribute>> layouts_;
};

}  // namespace hangar::gpu
