#include "support/corpus.hpp"

#include <fstream>

#include <catch2/catch_test_macros.hpp>

namespace hangar {
namespace {

std::filesystem::path inside(const std::filesystem::path& folder, std::string_view relative) {
  return relative.empty() ? folder : folder / relative;
}

}  // namespace

std::filesystem::path corpusPath(std::string_view relative) {
  return inside(CORPUS_FOLDER, relative);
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
