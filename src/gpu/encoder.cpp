#include "gpu/encoder.hpp"

namespace hangar::gpu {
namespace {

constexpr std::size_t kPartBytes = 1 << 20;

}  // namespace

void Encoder::write(const Command& command) {
  if (lost_) return;
  append(bytes_, command);
  if (bytes_.size() > kPartBytes) flush();
}

void Encoder::flush() {
  if (bytes_.empty()) return;
  send_(bytes_);
  bytes_.clear();
  if (bytes_.capacity() > 4 * kPartBytes) bytes_.shrink_to_fit();
}

void Encoder::answer(int request, Result<Image> picture) {
  if (const auto entry = reads_.extract(request)) entry.mapped()(std::move(picture));
}

void Encoder::contextLost() {
  lost_ = true;
  objects_.clear();
  bytes_.clear();
}

void Encoder::contextRestored() {
  lost_ = false;
  // Commands that were in flight when the context was lost may have created objects since.
  write(command::DestroyAll{});
  flush();
}

template <class Description>
ObjectId Encoder::writeMake(const Description& description) {
  if (lost_) return {};
  const ObjectId id = objects_.insert({});
  write(command::Make<Description>{id, description});
  return id;
}

ObjectId Encoder::make(const BufferDescription& description) { return writeMake(description); }
ObjectId Encoder::make(const TextureDescription& description) { return writeMake(description); }
ObjectId Encoder::make(const TargetDescription& description) { return writeMake(description); }

ObjectId Encoder::make(const ProgramDescription& description) {
  if (lost_) return {};
  // Send this ahead of the queued draws, so that a frame's new programs all link in parallel.
  const ObjectId id = objects_.insert({});
  std::vector<std::byte> alone;
  append(alone, command::Make<ProgramDescription>{id, description});
  send_(alone);
  return id;
}

void Encoder::destroy(ObjectId id) {
  if (!holds(id)) return;
  objects_.erase(id);
  write(command::Destroy{id});
}

void Encoder::update(Handle<Buffer> buffer, std::span<const std::byte> data) {
  write(command::Update{buffer, data});
}

void Encoder::beginPass(Handle<Target> target, std::optional<Vec4> background) {
  write(command::BeginPass{target, background});
}

void Encoder::setView(std::span<const std::byte> block, Handle<Target> shadowMap) {
  write(command::SetView{block, shadowMap});
}

void Encoder::draw(const Draw& draw) { write(draw); }

void Encoder::endPass() { write(command::EndPass{}); }

Later<Result<Image>> Encoder::read(Handle<Target> target, PixelRect rect) {
  return Later<Result<Image>>::from([&](Later<Result<Image>>::Callback done) {
    if (lost_) return done(contextIsLost());
    reads_[++lastRead_] = std::move(done);
    write(command::Read{lastRead_, target, rect});
    flush();
  });
}

void Encoder::compose(Size size, Vec4 background, std::span<const Placement> pictures) {
  write(command::Compose{size, background, pictures});
}

}  // namespace hangar::gpu
