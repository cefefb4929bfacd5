#pragma once

namespace hangar {

class Node;

/// Version 1 of the scene file stored no owners, hosts or ids: its export worked them out from the
/// tree and the records. This gives the nodes below `root` the ones that it would have written.
void upgradeMissionFromVersion1(Node& root);

}  // namespace hangar
