#include "gpu/player.hpp"

#include <vector>

namespace hangar::gpu {

template <class Tag>
Handle<Tag> Player::own(Handle<Tag> handle) const {
  if (!handle) return {};
  const auto found = made_.find({handle.index, handle.generation});
  if (found == made_.end()) return {};
  return {found->second.id.index, found->second.id.generation};
}

template <class Description>
void Player::run(const command::Make<Description>& make) {
  auto owner = device_.create(make.description);
  const ObjectId id{owner.handle().index, owner.handle().generation};
  made_.insert_or_assign(make.id, Made{id, std::move(owner)});
}

void Player::run(const command::Update& update) { device_.update(own(update.buffer), update.data); }

void Player::run(const command::BeginPass& pass) {
  device_.beginPass(own(pass.target), pass.background);
}

void Player::run(const command::SetView& view) { device_.setView(view.block, own(view.shadowMap)); }

void Player::run(Draw draw) {
  draw.program = own(draw.program);
  for (auto* buffer :
       {&draw.vertices.buffer, &draw.instances.buffer, &draw.indices, &draw.constants}) {
    *buffer = own(*buffer);
  }
  for (Handle<Texture>& texture : draw.textures) texture = own(texture);
  device_.draw(draw);
}

void Player::run(const command::Read& read) {
  device_.read(own(read.target), read.rect).then(std::bind_front(answer_, read.request));
}

void Player::run(const command::Compose& compose) {
  std::vector<Placement> pictures(compose.pictures.begin(), compose.pictures.end());
  for (Placement& placement : pictures) placement.picture = own(placement.picture);
  device_.compose(compose.size, compose.background, pictures);
}

void Player::play(std::span<const std::byte> bytes) {
  while (!bytes.empty()) std::visit([this](const auto& each) { run(each); }, reader_.take(bytes));
}

}  // namespace hangar::gpu
