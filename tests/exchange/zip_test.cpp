#include "exchange/zip.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/unzip.hpp"

namespace hangar {

TEST_CASE("A zip gives its members back, empty ones too") {
  const Bytes words = bytesOf("Паркан Паркан Паркан");
  const std::vector<ZipMember> members{{"MISSIONS/Миссия/descr", {words.begin(), words.end()}},
                                       {"empty", {}}};
  const auto unpacked = unzip(writeZip(members));
  REQUIRE(unpacked.size() == members.size());
  for (const ZipMember& member : members) CHECK(unpacked.at(member.path) == member.bytes);
}

}  // namespace hangar
