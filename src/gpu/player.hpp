#pragma once

#include <functional>
#include <map>
#include <variant>

#include "gpu/commands.hpp"

namespace hangar::gpu {

/// Makes the calls that an `Encoder` wrote down, on a device that draws.
class Player {
 public:
  /// For `Encoder::answer`.
  using Answer = std::function<void(int request, Result<Image> picture)>;

  /// `device` must outlive the player.
  Player(Device& device, Answer answer) : device_(device), answer_(std::move(answer)) {}

  /// `bytes` must start at a multiple of four.
  void play(std::span<const std::byte> bytes);

 private:
  struct Made {
    ObjectId id;
    std::variant<Owned<Buffer>, Owned<Texture>, Owned<Target>, Owned<Program>> owner;
  };

  template <class Description>
  void run(const command::Make<Description>& make);
  void run(const command::Destroy& destroy) { made_.erase(destroy.id); }
  void run(const command::DestroyAll& /*all*/) { made_.clear(); }
  void run(const command::Update& update);
  void run(const command::BeginPass& pass);
  void run(const command::SetView& view);
  void run(Draw draw);
  void run(const command::EndPass& /*end*/) { device_.endPass(); }
  void run(const command::Read& read);
  void run(const command::Compose& compose);

  /// The device's handle for an encoder's handle; empty if the object is dead.
  template <class Tag>
  Handle<Tag> own(Handle<Tag> handle) const;

  Device& device_;
  Answer answer_;
  CommandReader reader_;
  std::map<ObjectId, Made> made_;
};

}  // namespace hangar::gpu
