#pragma once

#include "kit.hpp"

// Links hold the names of these models and of their archives, so those never change.
namespace hangar::demo {

/// About 3 units tall, standing on z = 0 and facing +Y. Its timeline is one stride on the spot.
Prop makeWalker();

/// An octagon about 12 units across, whose top is at z = 0.02.
Prop makePad();

}  // namespace hangar::demo
