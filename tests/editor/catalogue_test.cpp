#include "editor/assets/catalogue.hpp"

#include "editor/editor_fixture.hpp"
#include "support/corpus.hpp"

namespace hangar {
namespace {

struct Catalogued : EditorFixture {
  Catalogue catalogue{engine.library()};

  Json filesIn(const auto& folder) {
    Json files = Json::array();
    for (const assets::DroppedFile& file : host.dropped.folder(folder)) {
      files.push_back({{"path", file.path}, {"id", file.id}, {"size", file.size}});
    }
    return files;
  }

  std::vector<std::string> titlesOn(Shelf shelf) {
    catalogue.entries();
    host.dropped.pump();
    std::vector<std::string> titles;
    for (const Catalogue::Entry& entry : catalogue.entries()) {
      if (entry.shelf == shelf) titles.push_back(entry.title);
    }
    return titles;
  }
};

TEST_CASE_METHOD(Catalogued, "The catalogue has each building once, and the game's first") {
  using Titles = std::vector<std::string>;
  call("app.start", filesIn(demoPath()));
  CHECK(titlesOn(Shelf::Buildings) == Titles{"Factory", "Generator", "Hangar", "Tower"});
  CHECK_FALSE(std::ranges::contains(titlesOn(Shelf::Scenery), "hangar"));

  call("files.add", filesIn(corpusPath("calibration/install")));
  CHECK(titlesOn(Shelf::Buildings) == Titles{"Бункер", "Factory", "Generator", "Hangar", "Tower"});
  CHECK(std::ranges::contains(titlesOn(Shelf::Units), "Герой"));
  CHECK(std::ranges::contains(titlesOn(Shelf::Units), "Flyer01"));
}

}  // namespace
}  // namespace hangar
