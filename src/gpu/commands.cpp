#include "gpu/commands.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

// A command is serialised as its raw bytes, followed by the data that its views point to. The
// reader points the views at that data.
namespace hangar::gpu {
namespace {

static_assert(std::is_trivially_copyable_v<Command>);

constexpr std::size_t kAlignment = 4;

std::size_t aligned(std::size_t size) { return (size + kAlignment - 1) / kAlignment * kAlignment; }

void visitViews(auto& /*command*/, const auto& /*visit*/) {}
void visitViews(command::Make<BufferDescription>& make, const auto& visit) {
  visit(make.description.data);
  visit(make.description.label);
}
void visitViews(command::Make<TextureDescription>& make, const auto& visit) {
  visit(make.description.levels);
  visit(make.description.label);
}
void visitViews(command::Make<TargetDescription>& make, const auto& visit) {
  visit(make.description.label);
}
void visitViews(command::Make<ProgramDescription>& make, const auto& visit) {
  visit(make.description.vertex);
  visit(make.description.fragment);
  visit(make.description.label);
}
void visitViews(command::Update& update, const auto& visit) { visit(update.data); }
void visitViews(command::SetView& view, const auto& visit) { visit(view.block); }
void visitViews(command::Compose& compose, const auto& visit) { visit(compose.pictures); }
void visitViews(Draw& draw, const auto& visit) {
  visit(draw.vertices.attributes);
  visit(draw.instances.attributes);
  visit(draw.samplers);
  visit(draw.uniforms);
  visit(draw.label);
}

void put(std::vector<std::byte>& bytes, std::span<const std::byte> part) {
  bytes.insert(bytes.end(), part.begin(), part.end());
  bytes.resize(aligned(bytes.size()));
}

template <class T>
const T* takeSome(std::span<const std::byte>& bytes, std::size_t count) {
  const auto* first = reinterpret_cast<const T*>(bytes.data());
  bytes = bytes.subspan(aligned(count * sizeof(T)));
  return first;
}

}  // namespace

void append(std::vector<std::byte>& bytes, Command command) {
  const auto putView = [&bytes]<class View>(const View& view) {
    if constexpr (std::same_as<typename View::value_type, Image>) {
      for (const Image& level : view) {
        put(bytes, std::as_bytes(std::span(&level.size, 1)));
        put(bytes, std::as_bytes(std::span(level.rgba)));
      }
    } else {
      put(bytes, std::as_bytes(std::span(view)));
    }
  };
  put(bytes, std::as_bytes(std::span(&command, 1)));
  std::visit([&](auto& each) { visitViews(each, putView); }, command);
}

Command CommandReader::take(std::span<const std::byte>& bytes) {
  const auto takeView = [&]<class View>(View& view) {
    using Item = View::value_type;
    if constexpr (std::same_as<Item, Image>) {
      levels_.resize(view.size());
      for (Image& level : levels_) {
        level.size = *takeSome<Size>(bytes, 1);
        const std::size_t count = std::size_t{4} * level.size.x * level.size.y;
        const auto* first = takeSome<std::uint8_t>(bytes, count);
        level.rgba.assign(first, first + count);
      }
      view = levels_;
    } else {
      view = View(takeSome<Item>(bytes, view.size()), view.size());
    }
    // A device identifies a vertex layout by its address, so equal layouts must share one copy.
    if constexpr (std::same_as<Item, Attribute>) {
      const auto known = std::ranges::find_if(
          layouts_, [&](const auto& layout) { return std::ranges::equal(layout, view); });
      view = known != layouts_.end() ? *known : layouts_.emplace_back(view.begin(), view.end());
    }
  };
  levels_.clear();
  Command command;
  std::memcpy(&command, takeSome<std::byte>(bytes, sizeof command), sizeof command);
  std::visit([&](auto& each) { visitViews(each, takeView); }, command);
  return command;
}

}  // namespace hangar::gpu
