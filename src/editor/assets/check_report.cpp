#include "editor/assets/check_report.hpp"

#include <algorithm>
#include <array>

#include "assets/asset_type.hpp"
#include "assets/ref.hpp"

namespace hangar {
namespace {

using assets::Kind;

constexpr std::array<std::pair<Kind, std::string_view>, 13> kRetail{{
    {Kind::Model, "435"},
    {Kind::Texture, translatable("542 and a font")},
    {Kind::Material, "905"},
    {Kind::Wear, "534"},
    {Kind::Effect, "923"},
    {Kind::Explosion, "144"},
    {Kind::Sound, "399"},
    {Kind::Unit, translatable("425 to 458")},
    {Kind::Prototype, "590"},
    {Kind::Mission, "29"},
    {Kind::Map, "33"},
    {Kind::Sky, "29"},
    {Kind::Script, translatable("58, or 50")},
}};

bool isOfTheGame(std::string_view ref) { return assets::mountOf(ref).empty(); }

}  // namespace

std::string pluralOf(Kind kind) { return std::string(assets::typeOf(kind).plural); }

CheckReport::CheckReport(const assets::Library& library, const assets::Report& report) {
  for (const auto& [kind, retail] : kRetail) {
    const auto found = std::ranges::count_if(library.list(kind), isOfTheGame, &assets::Listed::ref);
    counts.push_back({kind, static_cast<std::size_t>(found), retail});
  }
  std::ranges::copy_if(report.problems, std::back_inserter(problems), isOfTheGame, &Error::ref);
  std::ranges::stable_sort(problems, {}, &Error::ref);

  const std::string found =
      problems.empty() ? tr("No problems") : counted(problems.size(), "problem");
  const auto& [tried, whole, changed] = report.roundTrips;
  verdict = report.cancelled
                ? tr("{} until the check was cancelled.", found)
                : tr("{}. {} of {} archives and missions are written back whole, {} byte for byte.",
                     found, whole, tried, whole - changed.size());
  if (!changed.empty()) {
    verdict +=
        tr(" In other bytes, with nothing lost: {}.", firstFew({changed.begin(), changed.end()}));
  }
  if (!library.mods().empty())
    verdict += tr(" The check includes {}.", counted(library.mods().size(), "mod"));
}

std::string CheckReport::asText() const {
  std::string all = tr("Hangar's check of the game's files\n{}\n\n{:<12}{:>6}  Retail, part 1\n",
                       verdict, tr("Kind"), tr("Found"));
  for (const auto& [kind, found, retail] : counts)
    all += text("{:<12}{:>6}  {}\n", tr(assets::typeOf(kind).plural), found, tr(retail));
  if (!problems.empty()) all += '\n';
  for (const Error& problem : problems) all += problem.message() + '\n';
  return all;
}

}  // namespace hangar
