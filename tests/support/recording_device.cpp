#include "support/recording_device.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/text.hpp"

namespace hangar::gpu {

std::vector<RecordedDraw> RecordingDevice::draws() const {
  std::vector<RecordedDraw> all;
  for (const RecordedPass& pass : passes)
    all.insert(all.end(), pass.draws.begin(), pass.draws.end());
  return all;
}

void RecordingDevice::clearLog() {
  if (!expect(!pass_, "the log was cleared inside a pass")) return;
  passes.clear();
  composes.clear();
  log.clear();
  uploads = 0;
}

void RecordingDevice::loseContext() {
  lost_ = true;
  objects_.clear();
  counts_ = {};
  pass_.reset();
  view_.clear();
}

ObjectId RecordingDevice::make(const BufferDescription& description) {
  if (lost_) return {};
  ++uploads;
  return insert({.kind = Kind::Buffer,
                 .label = std::string(description.label),
                 .bytes = {description.data.begin(), description.data.end()},
                 .holdsIndices = description.use == BufferDescription::Use::Indices});
}

ObjectId RecordingDevice::make(const TextureDescription& description) {
  if (lost_) return {};
  if (!expect(!description.levels.empty() && fits(description.levels.front().size),
              "a texture of an impossible size", description.label)) {
    return {};
  }
  Size size = description.levels.front().size;
  for (const Image& level : description.levels) {
    const std::size_t bytes =
        static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * 4;
    expect(level.size == size && level.rgba.size() == bytes, "a level of the wrong size",
           description.label);
    size = glm::max(size / 2, 1);
  }
  ++uploads;
  return insert({.kind = Kind::Texture, .label = std::string(description.label)});
}

ObjectId RecordingDevice::make(const TargetDescription& description) {
  if (lost_) return {};
  expect(fits(description.size), "a target of an impossible size", description.label);
  return insert({.kind = Kind::Target,
                 .label = std::string(description.label),
                 .size = description.size,
                 .samplesItself = description.samplesItself});
}

ObjectId RecordingDevice::make(const ProgramDescription& description) {
  if (lost_) return {};
  return insert({.kind = Kind::Program, .label = std::string(description.label)});
}

ObjectId RecordingDevice::insert(Record record) {
  ++counts_.at(static_cast<std::size_t>(record.kind));
  return objects_.insert(std::move(record));
}

void RecordingDevice::destroy(ObjectId id) {
  const Record* record = objects_.find(id);
  if (record == nullptr) return;
  expect(!pass_ || find(*pass_) != record, "a target destroyed in its own pass", record->label);
  --counts_.at(static_cast<std::size_t>(record->kind));
  objects_.erase(id);
}

void RecordingDevice::update(Handle<Buffer> buffer, std::span<const std::byte> data) {
  if (lost_) return;
  Record* record = find(buffer);
  if (!expect(record != nullptr, "an update of a dead buffer")) return;
  record->bytes.assign(data.begin(), data.end());
  ++uploads;
}

void RecordingDevice::beginPass(Handle<Target> target, std::optional<Vec4> background) {
  if (lost_) return;
  const Record* record = find(target);
  if (!expect(record != nullptr, "a pass on a dead target")) return;
  if (!expect(!pass_, "a pass inside a pass", record->label)) return;
  pass_ = target;
  passes.push_back({.target = record->label, .size = record->size, .background = background});
  log.push_back(text("pass {} {}x{}", record->label, record->size.x, record->size.y));
}

void RecordingDevice::setView(std::span<const std::byte> block, Handle<Target> shadowMap) {
  if (lost_) return;
  view_.assign(block.begin(), block.end());
  shadowMap_ = shadowMap;
}

void RecordingDevice::draw(const Draw& draw) {
  if (lost_) return;
  if (!pass_) {
    expect(false, "a draw outside a pass", draw.label);
    return;
  }
  const Record* target = find(*pass_);
  const Record* program = find(draw.program);
  if (!expect(program != nullptr, "a draw with a dead program", draw.label)) return;
  const auto vertexCount = verticesRead(draw);
  expect(vertexCount.has_value(), "indices outside their buffer", draw.label);
  expect(elements(draw.vertices, vertexCount.value_or(0)).has_value(),
         "vertices outside their buffer", draw.label);
  const auto instances = elements(draw.instances, draw.instanceCount);
  expect(instances.has_value(), "instances outside their buffer", draw.label);

  RecordedDraw recorded{.draw = draw,
                        .label = std::string(draw.label),
                        .program = program->label,
                        .samplers = {draw.samplers.begin(), draw.samplers.end()},
                        .uniforms = {draw.uniforms.begin(), draw.uniforms.end()},
                        .view = view_};
  if (const Record* shadowMap = find(shadowMap_)) recorded.shadowMap = shadowMap->label;
  recorded.draw.samplers = {};
  recorded.draw.uniforms = {};
  recorded.draw.label = {};
  if (instances) recorded.instances.assign(instances->begin(), instances->end());
  for (std::size_t unit = 0; unit < draw.textures.size(); ++unit) {
    const Record* texture = find(draw.textures.at(unit));
    if (texture == nullptr) continue;
    expect(texture != target || texture->samplesItself, "a target sampled in its own pass",
           texture->label);
    recorded.textures.at(unit) = texture->label;
  }
  passes.back().draws.push_back(std::move(recorded));
}

void RecordingDevice::endPass() {
  if (lost_) return;
  expect(pass_.has_value(), "the end of a pass that was not begun");
  pass_.reset();
}

Later<Result<Image>> RecordingDevice::read(Handle<Target> target, PixelRect rect) {
  expect(!pass_, "a read inside a pass");
  const Record* record = find(target);
  if (record == nullptr) co_return contextIsLost();
  expect(glm::all(glm::greaterThanEqual(rect.origin, Size(0))) &&
             glm::all(glm::lessThanEqual(rect.origin + rect.size, record->size)),
         "a read outside its target", record->label);
  log.push_back("read " + record->label);
  if (std::int64_t{record->size.x} * record->size.y > roomForPixels) co_return noRoomForTarget();
  Image image = onRead ? onRead(record->label, rect) : Image::blank(rect.size);
  if (holdsReads)
    co_await Later<bool>::from([this](const auto& done) { heldReads_.push_back(done); });
  co_return image;
}

void RecordingDevice::answerReads() {
  for (const auto& done : std::exchange(heldReads_, {})) done(true);
}

void RecordingDevice::compose(Size size, Vec4 background, std::span<const Placement> pictures) {
  if (lost_) return;
  expect(!pass_, "a compose inside a pass");
  expect(fits(size), "a screen of an impossible size");
  RecordedCompose recorded{.size = size, .background = background};
  std::string line = text("compose {}x{}", size.x, size.y);
  for (const Placement& placement : pictures) {
    const Record* target = find(placement.picture);
    if (!expect(target != nullptr, "a compose of a dead target")) continue;
    line += (recorded.pictures.empty() ? ": " : ", ") + target->label;
    recorded.pictures.push_back({target->label, placement.rect});
  }
  composes.push_back(std::move(recorded));
  log.push_back(std::move(line));
}

bool RecordingDevice::expect(bool holds, std::string_view mistake, std::string_view label) const {
  if (holds) return true;
  const std::string message = label.empty() ? std::string(mistake) : text("{}: {}", label, mistake);
  if (!onMisuse) {
    std::fputs(text("gpu::Device misused: {}\n", message).c_str(), stderr);
    std::abort();
  }
  onMisuse(message);
  return false;
}

bool RecordingDevice::fits(Size size) const {
  return std::min(size.x, size.y) > 0 && std::max(size.x, size.y) <= maxTextureSide();
}

std::optional<std::span<const std::byte>> RecordingDevice::elements(const Stream& stream,
                                                                    std::uint64_t count) {
  if (!stream.buffer && stream.attributes.empty()) return std::span<const std::byte>();
  const Record* buffer = find(stream.buffer);
  const std::uint64_t size = count * stream.stride;
  if (buffer == nullptr || buffer->holdsIndices || stream.offset + size > buffer->bytes.size()) {
    return std::nullopt;
  }
  return std::span(buffer->bytes).subspan(stream.offset, static_cast<std::size_t>(size));
}

std::optional<std::uint64_t> RecordingDevice::verticesRead(const Draw& draw) {
  const std::uint64_t end = draw.first + std::uint64_t{draw.count} * draw.copies.count;
  if (!draw.indices) return end;
  const Record* buffer = find(draw.indices);
  if (buffer == nullptr || !buffer->holdsIndices ||
      end > buffer->bytes.size() / sizeof(std::uint32_t)) {
    return std::nullopt;
  }
  std::uint64_t count = 0;
  for (std::size_t position = draw.first; position < end; ++position) {
    std::uint32_t index = 0;
    std::memcpy(&index, &buffer->bytes[position * sizeof(index)], sizeof(index));
    count = std::max(count, std::uint64_t{index} + 1);
  }
  return count;
}

}  // namespace hangar::gpu
