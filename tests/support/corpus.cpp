#include "support/corpus.hpp"

#include <cstdio>
#include <fstream>
#include <string>

#include <catch2/catch_test_macros.hpp>

namespace hangar {
namespace {

std::filesystem::path inside(const std::filesystem::path& folder, std::string_view relative) {
  return relative.empty() ? folder : folder / relative;
}

std::filesystem::path generateRetailScale() {
  // NOLINTNEXTLINE(bugprone-command-processor): the command is fixed when the tests are built.
  std::FILE* script = popen("cd \"" CORPUS_FOLDER "/../..\" && python3 -m tools.corpus", "r");
  REQUIRE(script != nullptr);
  std::string printed;
  for (int letter = 0; (letter = std::fgetc(script)) != EOF;) printed += static_cast<char>(letter);
  REQUIRE(pclose(script) == 0);
  printed.pop_back();
  return printed.substr(printed.rfind('\n') + 1);
}

}  // namespace

std::filesystem::path corpusPath(std::string_view relative) {
  return inside(CORPUS_FOLDER, relative);
}

std::filesystem::path retailScalePath(std::string_view relative) {
  static const std::filesystem::path folder = generateRetailScale();
  return inside(folder, relative);
}

std::filesystem::path demoPath(std::string_view relative) { return inside(DEMO_FOLDER, relative); }

std::vector<std::byte> readFile(const std::filesystem::path& path) {
  std::vector<std::byte> bytes(std::filesystem::file_size(path));
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
    FAIL("cannot read " << path);
  }
  return bytes;
}

}  // namespace hangar
