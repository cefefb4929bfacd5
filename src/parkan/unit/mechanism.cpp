#include "parkan/unit/mechanism.hpp"

#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kHeadSize = 128;
constexpr std::size_t kPayloadAt = 124;
constexpr std::size_t kStateSize = 156;
constexpr std::size_t kContactSize = 16;
constexpr std::uint32_t kNeedsLostNode = 0x200;

void fields(auto& io, Either<MotionState> auto& state) {
  io(20, state.frames.x);
  io(24, state.frames.y);
  io(32, state.milliseconds);
  io(40, state.speeds.x);
  io(52, state.speeds.y);
}

void fields(auto& io, Either<NodeChannel> auto& channel) {
  io(0, channel.node);
  io(4, channel.first);
  io(8, channel.last);
  io(12, channel.initial);
  io(24, channel.rate);
  io(28, channel.span);
  io(32, channel.flags);
}

void fields(auto& io, Either<Device> auto& device) {
  io(0, device.kind);
  io(28, device.mass);
  for (std::size_t i = 0; i < device.values.size(); ++i) io(44 + 4 * i, device.values[i]);
  io(108, device.projectile);
}

MotionState takeState(ByteReader& reader, std::uint32_t contacts) {
  MotionState state;
  const RecordReader record(reader.take(kStateSize));
  fields(record, state);
  std::uint32_t flags = 0;
  record(4, flags);
  state.anchor = (flags & 1) != 0;
  for (std::uint32_t contact = 0; contact < contacts; ++contact) {
    RecordReader(reader.take(kContactSize))(4, flags);
    state.isLimp = state.isLimp || (flags & kNeedsLostNode) != 0;
  }
  return state;
}

Device takeDevice(ByteReader& reader, std::size_t size) {
  Device device;
  const RecordReader record(reader.take(size));
  fields(record, device);
  device.channels.resize(reader.u32());
  for (std::int32_t& channel : device.channels) channel = reader.i32();
  if (const std::uint64_t length = reader.u32(); length > 0)
    device.label = decodeName(reader.take(length + 1));
  return device;
}

Result<> writeDevice(ByteWriter& writer, const Device& device) {
  RecordWriter record({}, MechanismLayout().deviceSize);
  fields(record, device);
  HANGAR_TRY(record.appendTo(writer));
  writer.u32(device.channels.size());
  for (const std::int32_t channel : device.channels) writer.u32(channel);
  const Buffer label = HANGAR_TRY(encodeText(device.label));
  writer.u32(label.size());
  writer.bytes(label);
  if (!label.empty()) writer.u8(0);
  return {};
}

}  // namespace

Mechanism readMechanism(Bytes head, MechanismLayout layout) {
  Mechanism mechanism;
  const RecordReader parameters(head);
  parameters(kPayloadAt, mechanism.payload);
  ByteReader reader(head);
  ByteReader counts(reader.take(kHeadSize));
  mechanism.states.resize(counts.u32());
  const std::uint32_t contacts = counts.u32();
  for (MotionState& state : mechanism.states) state = takeState(reader, contacts);
  mechanism.costs.resize(mechanism.states.size() * mechanism.states.size());
  for (float& cost : mechanism.costs) RecordReader(reader.take(4))(0, cost);
  mechanism.channels.resize(counts.u32());
  for (NodeChannel& channel : mechanism.channels) {
    const RecordReader record(reader.take(layout.channelSize));
    fields(record, channel);
  }
  mechanism.devices.resize(counts.u32());
  for (Device& device : mechanism.devices) device = takeDevice(reader, layout.deviceSize);
  return mechanism;
}

Result<Buffer> writeMechanism(const Mechanism& mechanism) {
  if (mechanism.costs.size() != mechanism.states.size() * mechanism.states.size())
    return fail(Fault::BadRequest, "a controller needs a cost for each pair of states");
  ByteWriter writer;
  RecordWriter head({}, kHeadSize);
  head(0, static_cast<std::uint32_t>(mechanism.states.size()));
  head(8, static_cast<std::uint32_t>(mechanism.channels.size()));
  head(12, static_cast<std::uint32_t>(mechanism.devices.size()));
  head(kPayloadAt, mechanism.payload);
  HANGAR_TRY(head.appendTo(writer));
  for (const MotionState& state : mechanism.states) {
    RecordWriter record({}, kStateSize);
    fields(record, state);
    record(4, state.anchor ? 1U : 0U);
    HANGAR_TRY(record.appendTo(writer));
  }
  for (const float cost : mechanism.costs) writer.f32(cost);
  for (const NodeChannel& channel : mechanism.channels) {
    RecordWriter record({}, MechanismLayout().channelSize);
    fields(record, channel);
    HANGAR_TRY(record.appendTo(writer));
  }
  for (const Device& device : mechanism.devices) HANGAR_TRY(writeDevice(writer, device));
  return writer.finish();
}

}  // namespace hangar::parkan
