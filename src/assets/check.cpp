#include "assets/check.hpp"

#include <utility>

#include "assets/loaders.hpp"
#include "assets/mission.hpp"
#include "assets/world.hpp"

namespace hangar::assets {
namespace {

/// Leaves room in the read queue for what the user is looking at.
constexpr std::size_t kAtOnce = ReadQueue::kInFlight / 2;

}  // namespace

template <auto kLoader>
void Check::queueAll(const Index& index, Kind kind) {
  for (const Listed& item : index.list(kind)) {
    queue(cache_.slot<kLoader>(item.ref));
    report_.tally(kind);
  }
}

Check::Check(const Index& index, ReadQueue& reads) : cache_(index, reads) {
  note(index.problems());
  queueAll<loadTexture>(index, Kind::Texture);
  queueAll<loadMaterial>(index, Kind::Material);
  queueAll<loadWear>(index, Kind::Wear);
  queueAll<loadModel>(index, Kind::Model);
  queueAll<loadSound>(index, Kind::Sound);
  queueAll<loadEffect>(index, Kind::Effect);
  queueAll<loadExplosion>(index, Kind::Explosion);
  queueAll<loadMission>(index, Kind::Mission);
  queueAll<loadUnit>(index, Kind::Prototype);
  queueAll<loadUnit>(index, Kind::Unit);
  queueAll<loadSky>(index, Kind::Sky);
  queueAll<loadMap>(index, Kind::Map);
  for (const Listed& map : index.list(Kind::Map)) {
    const std::string areals = arealsOf(map.ref);
    if (index.find(areals)) queue(cache_.slot<loadAreals>(areals));
  }
  // Many of these share their stem with no model. A loose one may be any program's.
  for (const Listed& item : index.list(Kind::File)) {
    RigRefs refs;
    if (fileOf(item.ref) != item.ref && refs.take(item.ref)) {
      queue(cache_.slot<loadRig>(refs.joined()));
    }
  }
}

bool Check::advance() {
  do {
    while (running_.size() < kAtOnce && !waiting_.empty()) {
      cache_.start(waiting_.front());
      running_.push_back(std::move(waiting_.front()));
      waiting_.pop_front();
    }
    const Cache::Progress progress = cache_.work();
    note(progress.problems);
    for (const auto& part : progress.parts) queue(part);
    std::erase_if(running_, [](const auto& slot) { return !slot->status().loading; });
  } while (running_.size() < kAtOnce && !waiting_.empty());
  return running_.empty();
}

void Check::queue(std::shared_ptr<Slot> slot) {
  if (seen_.insert(slot->key).second) waiting_.push_back(std::move(slot));
}

void Check::note(const std::vector<Error>& problems) {
  for (const Error& problem : problems) {
    if (told_.add(problem)) report_.problems.push_back(problem);
  }
}

}  // namespace hangar::assets
