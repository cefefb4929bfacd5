#include "assets/check.hpp"

#include <algorithm>
#include <utility>

#include "assets/asset_type.hpp"
#include "assets/insight.hpp"
#include "assets/loading/loaders.hpp"
#include "assets/ref.hpp"
#include "assets/types/mission.hpp"
#include "assets/types/world.hpp"
#include "parkan/logic/config.hpp"

namespace hangar::assets {
namespace {

/// The most loads that a check runs at once. Leaves room in the read queue for what the user is
/// viewing.
constexpr std::size_t kAtOnce = ReadQueue::kInFlight / 2;

/// The slot's value. Null if the slot belongs to another loader or has no value.
template <auto kLoader>
const MadeBy<kLoader>* madeBy(Slot& slot) {
  const auto* own = dynamic_cast<SlotOf<kLoader>*>(&slot);
  return own != nullptr ? own->asset.value.get() : nullptr;
}

bool isRoundTrip(const std::shared_ptr<Slot>& slot) {
  return dynamic_cast<SlotOf<loadRoundTrip>*>(slot.get()) != nullptr;
}

}  // namespace

Check::Check(const Index& index, ReadQueue& reads, Sweep sweep)
    : index_(index), sweep_(sweep), cache_(index, reads) {
  if (sweep == Sweep::Users) {
    for (const Listed& item : index.list(std::nullopt)) queue(cache_.slot<loadNamed>(item.ref));
    return;
  }
  queueParsing();
  if (sweep != Sweep::ParseAndRewrite) return;
  for (const Kind kind : {Kind::Archive, Kind::Mission}) {
    for (const Listed& item : index.list(kind)) {
      if (item.ref.starts_with(kDemoMount)) continue;
      queue(cache_.slot<loadRoundTrip>(item.ref));
      ++report_.roundTrips.tried;
    }
  }
}

void Check::queueParsing() {
  note(index_.problems());
  for (const AssetType& type : assetTypes()) {
    if (type.load == nullptr) continue;
    for (const Listed& item : index_.list(type.kind)) {
      queue(type.load(cache_, item.ref));
      report_.tally(type.kind);
    }
  }
  for (const Listed& map : index_.list(Kind::Map)) {
    const std::string areals = arealsOf(map.ref);
    if (index_.find(areals)) {
      queue(cache_.slot<loadAreals>(areals));
    } else {
      note({{Fault::Missing, tr("it is not there, and no unit can walk on the map without it"),
             areals}});
    }
  }
  // Check rig files separately, since many have no model of the same stem. Skip those outside
  // archives: their extensions may belong to any other program.
  for (const Listed& item : index_.list(Kind::File)) {
    RigRefs refs;
    if (fileOf(item.ref) != item.ref && refs.take(item.ref)) {
      queue(cache_.slot<loadRig>(refs.joined()));
    }
    // Only these .cfg files are checked; the others have different grammars.
    const std::string key = "/" + keyOf(item.ref);
    if (key.ends_with("/textres.cfg") || (key.ends_with(".cfg") && key.contains("/missions/"))) {
      queue(cache_.slot<loadConfig>(item.ref));
    }
  }
}

bool Check::mayStart() const {
  if (waiting_.empty() || running_.size() == kAtOnce) return false;
  // A round trip holds a whole archive in memory, three times over.
  return !isRoundTrip(waiting_.front()) || std::ranges::none_of(running_, isRoundTrip);
}

bool Check::advance() {
  do {
    while (mayStart()) {
      cache_.start(waiting_.front());
      running_.push_back(std::move(waiting_.front()));
      waiting_.pop_front();
    }
    const Cache::Progress progress = cache_.work();
    note(progress.problems);
    for (const auto& part : progress.parts) queue(part);
    std::erase_if(running_, [this](const auto& slot) {
      if (!slot->status().loading) finish(*slot);
      return !slot->status().loading;
    });
  } while (mayStart());
  return running_.empty();
}

void Check::cancel() {
  report_.cancelled = true;
  waiting_.clear();
}

void Check::finish(Slot& slot) {
  if (const RoundTrip* trip = madeBy<loadRoundTrip>(slot)) {
    ++report_.roundTrips.whole;
    if (!trip->identical) report_.roundTrips.changed.insert(slot.ref);
  } else if (const Named* named = madeBy<loadNamed>(slot)) {
    for (const std::string& ref : named->refs) {
      if (const Result<Source> used = index_.find(ref)) {
        report_.users[(*used)->listed.ref].insert(slot.ref);
      }
    }
  }
}

void Check::queue(std::shared_ptr<Slot> slot) {
  if (!report_.cancelled && seen_.insert(slot->key).second) waiting_.push_back(std::move(slot));
}

void Check::note(const std::vector<Error>& problems) {
  for (const Error& problem : problems) {
    if (reported_.add(problem)) report_.problems.push_back(problem);
  }
}

}  // namespace hangar::assets
