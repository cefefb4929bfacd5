#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

struct Sound {
  int channels = 1;                     ///< 1 or 2.
  int rate = 22050;                     ///< Frames a second, from 1 to 768,000.
  std::vector<std::int16_t> samples{};  ///< Interleaved. There may be none.

  std::size_t frames() const { return samples.size() / static_cast<std::size_t>(channels); }
  double seconds() const { return static_cast<double>(frames()) / rate; }
  bool operator==(const Sound&) const = default;
};

enum class SoundCoding : std::uint8_t { Pcm8, Pcm16, Adpcm };

/// Decodes a RIFF/WAVE file. One that ends inside its samples gives those that it has, and one of
/// no bytes at all is silence: retail has both.
Result<Sound> readSound(Bytes payload);
/// Only `Pcm16` loses nothing.
Result<Buffer> writeSound(const Sound& sound, SoundCoding coding = SoundCoding::Pcm16);

}  // namespace hangar::parkan
