#include "parkan/sound/sound.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "parkan/fields.hpp"
#include "parkan/signature.hpp"
#include "parkan/sound/adpcm.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint16_t kPcm = 1;
constexpr std::uint16_t kAdpcm = 2;
constexpr std::uint16_t kExtensible = 0xFFFE;  // The real format tag is then at offset 24.
constexpr std::int64_t kHighestRate = 768'000;
constexpr std::size_t kFormatSize = 16;

struct Chunks {
  std::optional<Bytes> format;
  std::optional<Bytes> data;
  std::uint32_t frames = 0;  ///< 0 unless the file states the count.
};

Result<Chunks> readChunks(Bytes payload) {
  ByteReader reader(payload);
  const std::uint32_t riff = reader.u32();
  reader.skip(4);
  if (riff != tag("RIFF") || reader.u32() != tag("WAVE")) {
    return fail(Fault::Damaged, "this is not a sound: it lacks the RIFF/WAVE signature");
  }
  Chunks chunks;
  while (reader.holds(1, 8)) {
    const std::uint32_t name = reader.u32();
    const std::uint64_t size = reader.u32();
    const Bytes content = slice(reader.rest(), {0, size});
    reader.skip(size + size % 2);
    if (name == tag("fmt ") && !chunks.format) chunks.format = content;
    if (name == tag("data") && !chunks.data) chunks.data = content;
    if (name == tag("fact")) chunks.frames = ByteReader(content).u32();
  }
  if (!chunks.format || chunks.format->size() < kFormatSize) {
    return fail(Fault::CutOff, "it does not say how its samples are stored");
  }
  if (!chunks.data) return fail(Fault::CutOff, "it ends before its samples");
  return chunks;
}

Result<> checkFormat(int channels, std::int64_t rate) {
  if (channels < 1 || channels > 2) {
    return fail(Fault::Unsupported, "it has {} channels, and is neither mono nor stereo", channels);
  }
  if (rate < 1 || rate > kHighestRate) {
    return fail(Fault::Damaged, "it claims {} frames a second", rate);
  }
  return {};
}

Result<std::vector<std::int16_t>> decodePcm(Bytes data, int bits) {
  if (bits != 8 && bits != 16) {
    return fail(Fault::Unsupported, "its samples have {} bits, and not 8 or 16", bits);
  }
  const std::size_t count = bits == 8 ? data.size() : data.size() / 2;
  HANGAR_TRY(checkEntrySize(std::uint64_t{2} * count));
  std::vector<std::int16_t> samples(count);
  ByteReader reader(data);
  for (std::int16_t& sample : samples) {
    sample = bits == 8 ? static_cast<std::int16_t>((reader.u8() - 128) * 256) : reader.i16();
  }
  return samples;
}

Buffer encodePcm(const Sound& sound, int bits) {
  ByteWriter writer;
  for (const std::int16_t sample : sound.samples) {
    if (bits == 8) {
      writer.u8((sample >> 8) + 128);
    } else {
      writer.u16(sample);
    }
  }
  return writer.finish();
}

void writeChunk(ByteWriter& writer, std::string_view name, Bytes content) {
  writer.bytes(bytesOf(name));
  writer.u32(content.size());
  writer.bytes(content);
  writer.align(2);
}

}  // namespace

Result<Sound> readSound(Bytes payload) {
  if (payload.empty()) return Sound{};
  const Chunks chunks = HANGAR_TRY(readChunks(payload));
  ByteReader format(*chunks.format);
  std::uint16_t coding = format.u16();
  const int channels = format.u16();
  const std::uint32_t rate = format.u32();
  format.skip(4);
  const std::uint16_t blockSize = format.u16();
  const int bits = format.u16();
  if (coding == kExtensible) coding = ByteReader(slice(*chunks.format, {24, 2})).u16();
  if (coding != kPcm && coding != kAdpcm) {
    return fail(Fault::Unsupported, "its format tag is {}, which is neither PCM nor MS ADPCM",
                coding);
  }
  HANGAR_TRY(checkFormat(channels, rate));

  Sound sound{channels, static_cast<int>(rate)};
  sound.samples =
      HANGAR_TRY(coding == kPcm ? decodePcm(*chunks.data, bits)
                                : adpcm::decode(*chunks.data, channels, blockSize, format.rest()));
  // Only ADPCM pads its last block, so only ADPCM is cut to the stated frame count.
  const bool padded = coding == kAdpcm && chunks.frames > 0 && chunks.frames < sound.frames();
  sound.samples.resize((padded ? chunks.frames : sound.frames()) * channels);
  return sound;
}

Result<Buffer> writeSound(const Sound& sound, SoundCoding coding) {
  HANGAR_TRY(checkFormat(sound.channels, sound.rate));
  const bool packed = coding == SoundCoding::Adpcm;
  const int bits = packed ? 4 : (coding == SoundCoding::Pcm8 ? 8 : 16);
  const int blockSize = packed ? adpcm::kBlockSize : sound.channels * bits / 8;
  const int blockFrames = packed ? adpcm::framesInBlock(blockSize, sound.channels) : 1;

  ByteWriter part;
  part.u16(packed ? kAdpcm : kPcm);
  part.u16(sound.channels);
  part.u32(sound.rate);
  part.u32(sound.rate * blockSize / blockFrames);
  part.u16(blockSize);
  part.u16(bits);
  if (packed) part.bytes(adpcm::formatTail(sound.channels));

  ByteWriter wave;
  wave.bytes(bytesOf("WAVE"));
  writeChunk(wave, "fmt ", part.finish());
  if (packed) {
    part.u32(sound.frames());
    writeChunk(wave, "fact", part.finish());
  }
  writeChunk(wave, "data",
             packed ? adpcm::encode(sound.samples, sound.channels) : encodePcm(sound, bits));
  ByteWriter file;
  writeChunk(file, "RIFF", wave.finish());
  return file.finish();
}

}  // namespace hangar::parkan
