#include "parkan/model/controller.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace hangar::parkan {
namespace {

constexpr std::size_t kListCountAt = 16;
constexpr std::size_t kActionSize = 100;

constexpr std::array<MechanismLayout, 2> kLayouts{{{36, 172}, {48, 176}}};

void fields(auto& io, Either<Controller> auto& controller) {
  io(44, controller.velocityLimit);
  io(56, controller.spinLimit);
}

void fields(auto& io, Either<Action> auto& action) {
  io(0, action.condition);
  io(12, action.code);
  for (std::size_t i = 0; i < action.arguments.size(); ++i) io(16 + 4 * i, action.arguments[i]);
  io(36, action.resource);
}

/// The offset of the hooks, or nothing unless the payload ends exactly where `layout` predicts.
std::optional<std::size_t> findHooks(Bytes payload, MechanismLayout layout) {
  ByteReader reader(payload);
  const std::uint64_t states = reader.u32();
  const std::uint64_t stateItems = reader.u32();
  const std::uint64_t channels = reader.u32();
  const std::uint32_t components = reader.u32();
  const std::uint32_t lists = reader.u32();
  // No file could hold the table for so many states, and the size below would overflow.
  if (states > 0xFFFF) return std::nullopt;

  reader.skip(108 + states * (156 + 16 * stateItems) + 4 * states * states);
  reader.skip(channels * std::uint64_t{layout.channelSize});
  for (std::uint32_t i = 0; i < components && !reader.overran(); ++i) {
    reader.skip(layout.deviceSize);
    reader.skip(std::uint64_t{4} * reader.u32());
    if (const std::uint64_t length = reader.u32(); length > 0) reader.skip(length + 1);
  }
  const std::size_t hooksAt = payload.size() - reader.rest().size();
  reader.skip(4 * Controller::kHooks);
  for (std::uint32_t i = 0; i < lists && !reader.overran(); ++i) {
    reader.skip(std::uint64_t{kActionSize} * reader.u32());
  }
  if (reader.overran() || !reader.rest().empty()) return std::nullopt;
  return hooksAt;
}

/// Requires that `findHooks` has succeeded, since it checks every count.
Result<Controller> readFrom(Bytes payload, std::size_t hooksAt, MechanismLayout layout) {
  ByteReader reader(payload);
  const Bytes head = reader.take(hooksAt);
  const RecordReader headRecord(head);
  std::uint32_t lists = 0;
  headRecord(kListCountAt, lists);
  Controller controller;
  controller.stored.assign(head.begin(), head.end());
  fields(headRecord, controller);
  controller.mechanism = readMechanism(head, layout);
  for (std::int32_t& hook : controller.hooks) hook = reader.i32();

  const std::size_t actions = (reader.rest().size() - std::size_t{4} * lists) / kActionSize;
  if (std::max<std::size_t>(lists, actions) > Controller::kMostActions) {
    return fail(Fault::OverLimit, "it has more than the limit of {}",
                counted(Controller::kMostActions, "action"));
  }
  controller.lists.resize(lists);
  for (std::vector<Action>& list : controller.lists) {
    list.resize(reader.u32());
    for (Action& action : list) {
      const Bytes bytes = reader.take(kActionSize);
      action.stored.assign(bytes.begin(), bytes.end());
      const RecordReader record(bytes);
      fields(record, action);
    }
  }
  return controller;
}

}  // namespace

std::span<const Action> Controller::actionsOf(Hook hook) const {
  const std::int32_t list = hooks[std::to_underlying(hook)];
  if (list < 0 || std::cmp_greater_equal(list, lists.size())) return {};
  return lists[static_cast<std::size_t>(list)];
}

void Controller::setActions(Hook hook, std::vector<Action> actions) {
  hooks[std::to_underlying(hook)] = static_cast<std::int32_t>(lists.size());
  lists.push_back(std::move(actions));
}

Result<Controller> readController(Bytes payload) {
  for (const MechanismLayout layout : kLayouts) {
    if (const auto hooksAt = findHooks(payload, layout)) return readFrom(payload, *hooksAt, layout);
  }
  return fail(Fault::Damaged, "its counts do not add up to its {} in either known layout",
              counted(payload.size(), "byte"));
}

Result<Buffer> writeController(const Controller& controller) {
  ByteWriter writer;
  Buffer stored = controller.stored;
  if (stored.empty()) stored = HANGAR_TRY(writeMechanism(controller.mechanism));
  RecordWriter head(stored, stored.size());
  head(kListCountAt, static_cast<std::uint32_t>(controller.lists.size()));
  fields(head, controller);
  HANGAR_TRY(head.appendTo(writer));
  for (const std::int32_t hook : controller.hooks) writer.u32(hook);
  for (const std::vector<Action>& list : controller.lists) {
    writer.u32(list.size());
    for (const Action& action : list) {
      RecordWriter record(action.stored, kActionSize);
      fields(record, action);
      HANGAR_TRY(record.appendTo(writer));
    }
  }
  return writer.finish();
}

}  // namespace hangar::parkan
