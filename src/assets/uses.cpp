#include "assets/uses.hpp"

#include <vector>

#include "assets/loading/cache.hpp"

namespace hangar::assets {

Uses usesOf(std::span<const std::string> refs, const Cache& cache) {
  Uses uses;
  for (const std::string& ref : refs) uses.keys.insert(keyOf(ref));

  std::set<const Slot*> seen;
  std::vector<const Slot*> waiting;
  const auto visit = [&](const std::weak_ptr<Slot>& held) {
    const Slot* slot = held.lock().get();
    if (slot != nullptr && seen.insert(slot).second) waiting.push_back(slot);
  };
  for (const auto& [key, slot] : cache.slots()) {
    if (uses.keys.contains(key.second)) visit(slot);
  }
  while (!waiting.empty()) {
    const Slot& slot = *waiting.back();
    waiting.pop_back();
    for (const auto& [ref, answer, namer] : slot.lookups) {
      uses.keys.insert(keyOf(answer ? (*answer)->listed.ref : ref));
      if (!answer && !namer.empty()) uses.lacking.insert(answer.error().ref);
    }
    for (const auto& part : slot.parts) visit(part);
  }
  return uses;
}

}  // namespace hangar::assets
