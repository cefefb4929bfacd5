#include "assets/types/effect.hpp"

namespace hangar::assets {

const Shared<Effect>& Explosion::effectFor(int surfaceClass) const {
  const Shared<Effect>& own = effects[data.slotFor(surfaceClass)];
  const bool usable = own && (own->state == State::Ready || own->state == State::Pending);
  return usable ? own : effects[0];
}

}  // namespace hangar::assets
