// The program behind `python3 tests/run.py fuzz`.
//
//     fuzzer --seed CORPUS FOLDER       writes the seeds of each target into FOLDER/TARGET
//     fuzzer --target=NAME ARGUMENT...  runs libFuzzer, which ignores flags with two dashes

#include <cstdio>
#include <cstdlib>

#include "fuzz/target.hpp"

namespace hangar::fuzz {
namespace {

const Target*& chosen() {
  static const Target* target = nullptr;
  return target;
}

void writeSeeds(const Target& target, const std::filesystem::path& corpus,
                const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  for (int number = 0; const Buffer& seed : target.seeds(corpus)) {
    std::ofstream(folder / text("seed-{}", number++), std::ios::binary) << charactersOf(seed);
  }
}

void start(std::span<char*> arguments) {
  const std::string_view first = arguments.empty() ? "" : arguments[0];
  const bool seeding = first == "--seed" && arguments.size() == 3;
  for (const std::span<const Target> targets :
       {formatTargets(), importTargets(), documentTargets()}) {
    for (const Target& target : targets) {
      if (first == text("--target={}", target.name)) chosen() = &target;
      if (seeding)
        writeSeeds(target, arguments[1], std::filesystem::path(arguments[2]) / target.name);
    }
  }
  if (chosen() != nullptr) return;
  if (!seeding) std::fputs("Start with --target=NAME.\n", stderr);
  std::exit(seeding ? 0 : 1);
}

}  // namespace
}  // namespace hangar::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  hangar::fuzz::start(std::span(*arguments, *count).subspan(1));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::byte* data, std::size_t size) {
  hangar::fuzz::chosen()->run({data, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
