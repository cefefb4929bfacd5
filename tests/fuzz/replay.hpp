#pragma once

#include <algorithm>
#include <array>
#include <random>

#include <catch2/catch_test_macros.hpp>

#include "fuzz/target.hpp"
#include "support/corpus.hpp"

namespace hangar::fuzz {

/// With a few bytes changed, or a word set to where a count or an offset wraps in 32 bits.
inline Buffer spoilt(Buffer bytes, std::mt19937& random) {
  constexpr std::array kWords{0U,          0xFFFFU,     0x10000U,    0x04000001U, 0x10000001U,
                              0x40000001U, 0x7F7FFFFFU, 0x7FC00000U, 0x80000000U, 0xFFFFFFFFU};
  for (auto changes = 1 + random() % 3; changes > 0 && bytes.size() >= 4; --changes) {
    // Headers are at the front and directories at the back.
    const std::size_t depth =
        random() % std::min<std::size_t>(bytes.size() - 3, 16U << random() % 12);
    const std::size_t at = random() % 2 == 0 ? depth : bytes.size() - 4 - depth;
    if (random() % 2 == 0) {
      bytes[at] = static_cast<std::byte>(random());
    } else {
      std::memcpy(&bytes[at & ~std::size_t{3}], &kWords.at(random() % kWords.size()), 4);
    }
  }
  return bytes;
}

/// Runs each target on its seeds, on what fuzzing once found, and on so many spoilt seeds.
inline void replay(std::span<const Target> targets, int spoiltCount) {
  for (const Target& target : targets) {
    CAPTURE(target.name);
    const std::vector<Buffer> seeds = target.seeds(corpusPath());
    REQUIRE(!seeds.empty());
    CHECK(std::ranges::all_of(seeds, target.run));

    if (const auto kept = corpusPath("findings") / target.name; std::filesystem::exists(kept)) {
      for (const auto& finding : std::filesystem::directory_iterator(kept)) {
        CAPTURE(finding.path().filename().string());
        CHECK_NOTHROW(target.run(readFile(finding)));
      }
    }
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
    for (int round = 0; round < spoiltCount; ++round) {
      CAPTURE(round);
      CHECK_NOTHROW(target.run(spoilt(seeds[random() % seeds.size()], random)));
    }
  }
}

}  // namespace hangar::fuzz
