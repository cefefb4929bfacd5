#include "parkan/sound/adpcm.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "parkan/fields.hpp"

namespace hangar::parkan::adpcm {
namespace {

/// The weights of the last sample and of the one before, in 256ths.
using Pair = std::array<std::int16_t, 2>;

constexpr std::array<Pair, 7> kUsualPairs{
    {{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}};
constexpr std::array<int, 16> kAdaptation{230, 230, 230, 230, 307, 409, 512, 614,
                                          768, 614, 512, 409, 307, 230, 230, 230};
constexpr int kHeaderSize = 7;  // For each channel.
constexpr int kLeastStep = 16;
constexpr int kLargestStep = 1 << 21;  // Far above any sample, yet too small to overflow.

/// The state of one channel.
struct Predictor {
  Pair pair{};
  int step = kLeastStep;
  std::int16_t last = 0;
  std::int16_t beforeLast = 0;

  int predict() const {
    return static_cast<int>((std::int64_t{last} * pair[0] + beforeLast * pair[1]) >> 8);
  }
  std::int16_t take(int code) {
    const int sample = predict() + (code > 7 ? code - 16 : code) * step;
    beforeLast = std::exchange(last, static_cast<std::int16_t>(std::clamp(sample, -32768, 32767)));
    step = std::clamp((step * kAdaptation[code]) >> 8, kLeastStep, kLargestStep);
    return last;
  }
  /// Encodes `sample` as the nearest code, updates the state with that code, and returns it.
  int encodeSample(int sample) {
    const int code = quantise(static_cast<float>(sample - predict()), 1.0F / step, -8, 7) & 15;
    take(code);
    return code;
  }
};

Result<> decodeBlock(ByteReader block, int channels, std::span<const Pair> pairs,
                     std::vector<std::int16_t>& samples) {
  std::array<Predictor, 2> both;
  const std::span predictors = std::span(both).first(channels);
  for (Predictor& predictor : predictors) {
    const std::size_t index = block.u8();
    if (index >= pairs.size()) {
      return fail(Fault::Damaged, "a block of its samples uses predictor {} of {}", index,
                  pairs.size());
    }
    predictor.pair = pairs[index];
  }
  for (Predictor& predictor : predictors) predictor.step = block.i16();
  for (Predictor& predictor : predictors) predictor.last = block.i16();
  for (Predictor& predictor : predictors) predictor.beforeLast = block.i16();
  for (const Predictor& predictor : predictors) samples.push_back(predictor.beforeLast);
  for (const Predictor& predictor : predictors) samples.push_back(predictor.last);
  for (const std::byte codes : block.rest()) {
    samples.push_back(predictors.front().take(std::to_integer<int>(codes) >> 4));
    samples.push_back(predictors.back().take(std::to_integer<int>(codes) & 15));
  }
  return {};
}

/// `block` is exactly the samples of one block.
void encodeBlock(std::span<const std::int16_t> block, int channels, ByteWriter& writer) {
  // This coefficient pair continues the last slope. It suits everything but noise, and avoids
  // searching for the best pair.
  constexpr int kPair = 5;
  std::array<Predictor, 2> both;
  const std::span predictors = std::span(both).first(channels);
  for (int channel = 0; channel < channels; ++channel) {
    Predictor& predictor = predictors[channel];
    predictor = {kUsualPairs[kPair], kLeastStep, block[channels + channel], block[channel]};
    const int miss = std::abs(block[2 * channels + channel] - predictor.predict());
    predictor.step = std::clamp(miss / 4, kLeastStep, 32767);
    writer.u8(kPair);
  }
  for (const Predictor& predictor : predictors) writer.u16(predictor.step);
  for (const Predictor& predictor : predictors) writer.u16(predictor.last);
  for (const Predictor& predictor : predictors) writer.u16(predictor.beforeLast);
  for (std::size_t at = 2 * predictors.size(); at < block.size(); at += 2) {
    const int high = predictors.front().encodeSample(block[at]);
    writer.u8((high << 4) | predictors.back().encodeSample(block[at + 1]));
  }
}

}  // namespace

int framesInBlock(int blockSize, int channels) {
  const int codeBytes = blockSize - kHeaderSize * channels;
  return codeBytes < 0 ? 0 : 2 + 2 * codeBytes / channels;
}

Result<std::vector<std::int16_t>> decode(Bytes data, int channels, int blockSize,
                                         Bytes formatTail) {
  int frames = framesInBlock(blockSize, channels);
  if (frames == 0) return fail(Fault::Damaged, "it claims blocks of only {} bytes", blockSize);
  HANGAR_TRY(checkEntrySize(std::uint64_t{4} * data.size()));

  ByteReader format(formatTail);
  format.skip(2);
  if (const int stated = format.u16(); stated >= 2) frames = std::min(frames, stated);
  std::vector<Pair> pairs;
  for (int left = format.u16(); left > 0 && format.holds(1, sizeof(Pair)); --left) {
    pairs.push_back({format.i16(), format.i16()});
  }
  if (pairs.empty()) pairs.assign(kUsualPairs.begin(), kUsualPairs.end());

  std::vector<std::int16_t> samples;
  samples.reserve(2 * data.size());
  for (ByteReader blocks(data); blocks.holds(channels, kHeaderSize); blocks.skip(blockSize)) {
    const std::size_t end = samples.size() + static_cast<std::size_t>(frames * channels);
    const Bytes block = slice(blocks.rest(), {0, static_cast<std::uint64_t>(blockSize)});
    HANGAR_TRY(decodeBlock(ByteReader(block), channels, pairs, samples));
    if (samples.size() > end) samples.resize(end);
  }
  return samples;
}

Buffer encode(std::span<const std::int16_t> samples, int channels) {
  const auto frame = static_cast<std::size_t>(channels);
  const std::size_t size = framesInBlock(kBlockSize, channels) * frame;
  ByteWriter writer;
  for (std::size_t at = 0; at + frame <= samples.size(); at += size) {
    const auto rest = samples.subspan(at, std::min(size, samples.size() - at));
    std::vector<std::int16_t> block(rest.begin(), rest.end());
    while (block.size() < size) block.push_back(block[block.size() - frame]);
    encodeBlock(block, channels, writer);
  }
  return writer.finish();
}

Buffer formatTail(int channels) {
  ByteWriter writer;
  writer.u16(4 + sizeof(kUsualPairs));
  writer.u16(framesInBlock(kBlockSize, channels));
  writer.u16(kUsualPairs.size());
  writer.bytes(std::as_bytes(std::span(kUsualPairs)));
  return writer.finish();
}

}  // namespace hangar::parkan::adpcm
