#include "assets/insight.hpp"

#include <algorithm>
#include <map>

#include "assets/loading/loaders.hpp"
#include "assets/types/mission.hpp"
#include "parkan/model/wear.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar::assets {
namespace {

/// Reads `link.ref` with `read`, and records any error in `link.broken`.
template <class Read>
auto follow(Load& load, Chains::Link& link, Kind kind, const Read& read) {
  const auto value = load.find(link.ref, kind).and_then([&](const Source& source) {
    link.ref = source->listed.ref;
    return load.bytes(source).and_then([&](Bytes bytes) { return read(*source, bytes); });
  });
  if (!value) link.broken = value.error();
  return value;
}

void followMaterial(Load& load, Chains::Row& row) {
  std::string archive;
  const auto material =
      follow(load, row.material, Kind::Material, [&](const Entry& entry, Bytes bytes) {
        archive = load.archiveFor(entry, kTextures);
        return parkan::readMaterial(bytes, entry.attributes);
      });
  if (!material) return;
  for (const parkan::Phase& phase : material->phases) {
    if (phase.texture.empty()) continue;
    Chains::Link link{text("{}:{}", archive, phase.texture)};
    const auto same = [&](const Chains::Link& other) {
      return keyOf(other.ref) == keyOf(link.ref);
    };
    if (std::ranges::any_of(row.textures, same)) continue;
    std::ignore = follow(load, link, Kind::Texture, [&](const Entry& entry, Bytes) {
      return textureAt(load, entry.listed.ref);
    });
    row.textures.push_back(std::move(link));
  }
}

std::string stemOf(const Entry& entry) {
  return beside(entry.listed.ref, entry.name.substr(0, entry.name.rfind('.')));
}

Result<std::vector<parkan::ResourceName>> resourcesOf(Load& load, const Source& source) {
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  if (source->listed.kind == Kind::Prototype)
    return HANGAR_TRY(parkan::readPrototype(bytes)).resources;
  std::vector<parkan::ResourceName> names;
  for (const auto& component : HANGAR_TRY(parkan::readAssembly(bytes)).components) {
    names.push_back(component.prototype);
  }
  return names;
}

Result<RoundTrip> nresRoundTrip(Bytes bytes) {
  const parkan::NresArchive before = HANGAR_TRY(parkan::readNres(bytes));
  const std::vector<parkan::NresItem> items = HANGAR_TRY(before.items());
  const Buffer written = HANGAR_TRY(parkan::rebuildNres(before, items));
  const parkan::NresArchive after = HANGAR_TRY(parkan::readNres(written));
  const std::vector<parkan::NresItem> again = HANGAR_TRY(after.items());
  const auto same = [](const parkan::NresItem& a, const parkan::NresItem& b) {
    return a.type == b.type && a.name == b.name && a.attributes == b.attributes &&
           charactersOf(a.payload) == charactersOf(b.payload);
  };
  if (!std::ranges::equal(items, again, same)) return fail(Fault::Damaged, "an entry changes");
  return RoundTrip{charactersOf(written) == charactersOf(bytes)};
}

Result<RoundTrip> rsliRoundTrip(Bytes bytes) {
  const std::vector<parkan::RsliItem> items = HANGAR_TRY(parkan::rsliItems(bytes));
  const Buffer written = HANGAR_TRY(parkan::rewriteRsli(bytes, items));
  const std::vector<parkan::RsliEntry> before = HANGAR_TRY(parkan::readRsli(bytes));
  const std::vector<parkan::RsliEntry> after = HANGAR_TRY(parkan::readRsli(written));
  const auto same = [&](const parkan::RsliEntry& a, const parkan::RsliEntry& b) {
    return a.name == b.name &&
           parkan::unpackRsli(a, slice(bytes, *a.payload)) ==
               parkan::unpackRsli(b, slice(written, b.payload.value_or(ByteRange{})));
  };
  if (!std::ranges::equal(before, after, same)) return fail(Fault::Damaged, "an entry changes");
  return RoundTrip{charactersOf(written) == charactersOf(bytes)};
}

Result<RoundTrip> missionRoundTrip(Bytes bytes) {
  const Buffer written = HANGAR_TRY(parkan::readMission(bytes).and_then(parkan::writeMission));
  const auto differing = std::ranges::mismatch(bytes, written);
  if (differing.in1 == bytes.end() && differing.in2 == written.end()) return RoundTrip{true};
  return fail(Fault::Damaged, "it changes from byte {} on", differing.in1 - bytes.begin());
}

}  // namespace

Result<Chains> loadChains(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Model));
  const Bytes stored = HANGAR_TRY(load.bytes(source));
  const model::Mesh model = HANGAR_TRY(source->blame(parkan::readModel(stored)));
  Chains chains{.wear = {stemOf(*source) + ".wea"}};
  const Result<parkan::Wear> wear =
      follow(load, chains.wear, Kind::Wear,
             [](const Entry&, Bytes bytes) { return parkan::readWear(bytes); });

  std::map<std::size_t, std::vector<std::size_t>> batchesByRow;
  for (std::size_t index = 0; index < model.batches.size(); ++index) {
    batchesByRow[model.batches[index].material].push_back(index);
  }
  for (auto& [number, batches] : batchesByRow) {
    Chains::Row& row = chains.rows.emplace_back(number, std::move(batches));
    if (wear && number < wear->materials.size()) {
      row.material.ref =
          text("{}:{}", load.archiveFor(*source, kMaterials), wear->materials[number]);
      followMaterial(load, row);
    } else if (wear) {
      row.material.broken =
          Error{Fault::Missing, tr("the wear has only {}", counted(wear->materials.size(), "row"))};
    }
  }
  return chains;
}

Result<Named> loadNamed(Load& load) {
  const Source source = HANGAR_TRY(load.findAny(load.ref()));
  const std::string stem = stemOf(*source);
  Named named;
  RigRefs rig;
  switch (source->listed.kind) {
    // These three kinds are slow to parse, so their references are derived from the name alone.
    case Kind::Model:
      return Named{{stem + ".wea", stem + ".cpt", stem + ".ctl", stem + ".ndp"}};
    case Kind::Map:
      return Named{{stem + "1.wea", stem + "2.wea", stem + ".map"}};
    case Kind::Sky:
      return Named{{stem + ".wea"}};
    case Kind::Unit:
    case Kind::Prototype:
      for (const parkan::ResourceName& name : HANGAR_TRY(resourcesOf(load, source))) {
        named.refs.push_back(text("{}:{}", load.archiveFor(*source, name.archive), name.name));
      }
      return named;
    case Kind::Wear:
      HANGAR_TRY(loadWear(load));
      break;
    case Kind::Material:
      HANGAR_TRY(loadMaterial(load));
      break;
    case Kind::Effect:
      HANGAR_TRY(loadEffect(load));
      break;
    case Kind::Explosion:
      HANGAR_TRY(loadExplosion(load));
      break;
    case Kind::Mission:
      HANGAR_TRY(loadMission(load));
      break;
    default:
      if (rig.take(source->listed.ref)) named.refs = rigAt(load, rig).explosions;
  }
  std::ranges::move(load.takeParts(), std::back_inserter(named.refs));
  return named;
}

Result<RoundTrip> loadRoundTrip(Load& load) {
  const Source source = HANGAR_TRY(load.findAny(load.ref()));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  Result<RoundTrip> trip = source->listed.kind == Kind::Mission ? missionRoundTrip(bytes)
                           : parkan::signatureOf(bytes) == parkan::Signature::Rsli
                               ? rsliRoundTrip(bytes)
                               : nresRoundTrip(bytes);
  if (!trip) trip.error().cause.insert(0, tr("it cannot be written back: "));
  return source->blame(trip);
}

}  // namespace hangar::assets
