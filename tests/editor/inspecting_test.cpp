// Looking into assets: chains, users, the check and thumbnails.

#include <algorithm>

#include "assets/insight.hpp"
#include "editor/assets/check_report.hpp"
#include "editor/assets/thumbnails.hpp"
#include "editor/editor_fixture.hpp"
#include "parkan/archive/nres.hpp"

namespace hangar {
namespace {

using assets::Sweep;

struct Inspector : EditorFixture {
  assets::Library& library = engine.library();

  Inspector() { host.dropped.dropCalibration(library); }

  assets::Report sweep(Sweep which) {
    assets::Report outcome;
    library.check([&](assets::Report report) { outcome = std::move(report); }, which);
    return outcome;
  }
};

TEST_CASE_METHOD(Inspector, "A model's chain says which link is broken") {
  const auto chains = library.chains("bases.rlb:format_565.msh");
  const auto row = [&] { return chains->value->rows.at(0); };
  CHECK(chains->value->wear.ref == "bases.rlb:format_565.wea");
  CHECK(row().batches == std::vector<std::size_t>{0});
  CHECK(row().material.ref == "Material.lib:STRIPES565");
  CHECK(row().textures.at(0).ref == "Textures.lib:STRIPES565.0");
  CHECK_FALSE(row().textures.at(0).broken);

  call("mods.remove", "Textures.lib:STRIPES565.0");
  CHECK(row().textures.at(0).broken);
  CHECK_FALSE(row().material.broken);
  call("mods.remove", "Material.lib:STRIPES565");
  CHECK(row().material.broken);
  CHECK_FALSE(chains->value->wear.broken);
  call("mods.remove", "bases.rlb:format_565.wea");
  CHECK(chains->value->wear.broken);
}

TEST_CASE_METHOD(Inspector, "What uses an asset is found at every step up to the mission") {
  const assets::Report report = sweep(Sweep::Users);
  const auto uses = [&](const char* user, const char* used) {
    return report.users.contains(used) && report.users.at(used).contains(user);
  };
  CHECK(uses("Material.lib:STRIPES565", "Textures.lib:STRIPES565.0"));
  CHECK(uses("bases.rlb:format_565.wea", "Material.lib:STRIPES565"));
  CHECK(uses("bases.rlb:format_565.msh", "bases.rlb:format_565.wea"));
  CHECK(uses("objects.rlb:R_H_02", "bases.rlb:R_H_02.msh"));
  CHECK(uses("UNITS/UNITS/HERO/hero_t.dat", "objects.rlb:R_H_02"));
  CHECK(uses("MISSIONS/Single.01/data.tma", "UNITS/UNITS/HERO/hero_t.dat"));
  CHECK_FALSE(report.users.contains("Textures.lib:noise565.0"));
}

TEST_CASE_METHOD(Inspector, "The check writes every archive and mission back, and counts") {
  const assets::Report report = sweep(Sweep::ParseAndRewrite);
  CHECK(report.roundTrips.tried == 21);
  CHECK(report.roundTrips.whole == 21);
  const std::string words = CheckReport(library, report).asText();
  CAPTURE(words);
  CHECK(words.contains("3 problems. 21 of 21"));
  CHECK(words.contains("\nobjects.rlb:no_such_prototype: "));
  CHECK(words.contains("Models          44  435"));
}

TEST_CASE_METHOD(Inspector,
                 "The check names an absent Land.map, and a file that comes back changed") {
  const Buffer mesh = readFile(corpusPath("calibration/install/DATA/MAPS/Calib_1/Land.msh"));
  // The one entry has three bytes, so five of padding follow it.
  Buffer archive =
      parkan::writeNres(std::array{parkan::NresItem{.name = "a.txt", .payload = bytesOf("abc")}})
          .value();
  archive.at(16 + 3) = std::byte{7};
  host.dropped.drop(library, {host.dropped.inMemory("DATA/MAPS/Half/Land.msh", mesh),
                              host.dropped.inMemory("padded.rlb", archive)});
  const CheckReport report(library, sweep(Sweep::ParseAndRewrite));
  CAPTURE(report.asText());
  CHECK(std::ranges::contains(report.problems, "DATA/MAPS/Half/Land.map", &Error::ref));
  CHECK(report.verdict.contains("padded.rlb"));
}

TEST_CASE("A check tells its progress, and can be cancelled") {
  DroppedFiles files(DroppedFiles::Answer::WhenPumped);
  assets::Library library(files);
  files.dropCalibration(library);
  std::optional<assets::Report> outcome;
  library.check([&](assets::Report report) { outcome = std::move(report); },
                Sweep::ParseAndRewrite);
  while (library.progressOf(Sweep::ParseAndRewrite).value().done < 10) files.answerOne(0);
  CHECK(library.progressOf(Sweep::ParseAndRewrite)->total > 200);
  library.cancel(Sweep::ParseAndRewrite);
  files.pump();
  CHECK_FALSE(library.busy());
  CHECK(CheckReport(library, outcome.value()).verdict.contains("cancelled"));
  CHECK(outcome->roundTrips.whole < outcome->roundTrips.tried);
}

TEST_CASE_METHOD(Inspector, "Thumbnails come a few in each frame, and only so many are kept") {
  Thumbnails thumbnails(engine);
  const auto frameShowing = [&](std::span<const assets::Listed> shown) {
    const auto made = std::ranges::count_if(
        shown, [&](const assets::Listed& asset) { return thumbnails.of(asset, 16) != nullptr; });
    host.runFrames(engine);
    return static_cast<std::size_t>(made);
  };
  const std::vector<assets::Listed> models = library.list(assets::Kind::Model);
  for (std::size_t made = 0, frames = 0; made < models.size(); ++frames) {
    REQUIRE(frames < 20);
    const std::size_t before = std::exchange(made, frameShowing(models));
    CHECK(made - before <= Thumbnails::kPerFrame);
  }
  host.settle(engine);

  const Json green = call("assets.bytes", "Textures.lib:GREEN.0");
  std::vector<assets::Listed> many;
  while (many.size() < Thumbnails::kKept + 2 * Thumbnails::kPerFrame) {
    const Json ref = call("mods.add", "Textures.lib", text("{}.0", many.size()), green);
    many.push_back({ref, assets::Kind::Texture});
  }
  for (std::size_t first = 0; first + Thumbnails::kPerFrame <= many.size();
       first += Thumbnails::kPerFrame) {
    for (int frame = 0; frame < 2; ++frame) {
      frameShowing(std::span(many).subspan(first, Thumbnails::kPerFrame));
    }
  }
  CHECK(frameShowing(many) == Thumbnails::kKept);
}

}  // namespace
}  // namespace hangar
