#include "gpu/device.hpp"

namespace hangar::gpu {

std::unexpected<Error> contextIsLost() {
  return fail(Fault::Unreadable, "the graphics context is lost");
}

std::unexpected<Error> noRoomForTarget() {
  return fail(Fault::OverLimit, "the graphics card has no room to draw the picture");
}

Owned<Buffer> Device::create(const BufferDescription& description) {
  return {*this, labelled(make(description), description.label)};
}

Owned<Texture> Device::create(const TextureDescription& description) {
  return {*this, labelled(make(description), description.label)};
}

Owned<Target> Device::create(const TargetDescription& description) {
  return {*this, labelled(make(description), description.label)};
}

Owned<Program> Device::create(const ProgramDescription& description) {
  return {*this, labelled(make(description), description.label)};
}

std::map<std::string, std::size_t> Device::countByLabel() {
  std::map<std::string, std::size_t> counts;
  for (const auto& [id, label] : labels_) {
    if (holds(id)) ++counts[label];
  }
  return counts;
}

ObjectId Device::labelled(ObjectId id, std::string_view label) {
  labels_[id] = label;
  return id;
}

void Device::release(ObjectId id) {
  labels_.erase(id);
  destroy(id);
}

}  // namespace hangar::gpu
