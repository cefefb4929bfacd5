#pragma once

#include <functional>
#include <map>
#include <variant>
#include <vector>

#include "gpu/commands.hpp"

namespace hangar::gpu {

/// A device that never waits. It writes its calls down for a `Player` on another thread, and those
/// bytes share nothing with whoever made the calls.
class Encoder final : public Device {
 public:
  /// Of the device that the player draws with.
  struct Abilities {
    int maxTextureSide = 0;
    bool readsExactly = true;
  };
  /// Takes whole commands, in order, and must copy them.
  using Send = std::function<void(std::span<const std::byte>)>;

  Encoder(Abilities abilities, Send send) : abilities_(abilities), send_(std::move(send)) {}

  /// Sends all that is written. A large frame also goes in parts as it grows.
  void flush();

  // News from the player's side.
  void answer(int request, Result<Image> picture);
  void contextLost();
  void contextRestored();

  void update(Handle<Buffer> buffer, std::span<const std::byte> data) override;
  void beginPass(Handle<Target> target, std::optional<Vec4> background) override;
  void setView(std::span<const std::byte> block, Handle<Target> shadowMap) override;
  void draw(const Draw& draw) override;
  void endPass() override;
  Later<Result<Image>> read(Handle<Target> target, PixelRect rect) override;
  void compose(Size size, Vec4 background, std::span<const Placement> pictures) override;
  bool lost() const override { return lost_; }
  int maxTextureSide() const override { return abilities_.maxTextureSide; }
  bool readsExactly() const override { return abilities_.readsExactly; }
  std::size_t objectCount() const override { return objects_.size(); }

 private:
  ObjectId make(const BufferDescription& description) override;
  ObjectId make(const TextureDescription& description) override;
  ObjectId make(const TargetDescription& description) override;
  ObjectId make(const ProgramDescription& description) override;
  bool holds(ObjectId id) override { return objects_.find(id) != nullptr; }
  void destroy(ObjectId id) override;

  template <class Description>
  ObjectId writeMake(const Description& description);
  void write(const Command& command);

  Abilities abilities_;
  Send send_;
  std::vector<std::byte> bytes_;
  Pool<std::monostate, Object> objects_;
  std::map<int, Later<Result<Image>>::Callback> reads_;
  int lastRead_ = 0;
  bool lost_ = false;
};

}  // namespace hangar::gpu
