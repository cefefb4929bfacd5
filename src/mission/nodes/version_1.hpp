#pragma once

namespace hangar {

class Node;

/// Version 1 of the scene file stored no owners, hosts or ids: its export worked them out from the
/// tree and the records. This sets them on the nodes below `root` as that export would have.
void upgradeMissionFromVersion1(Node& root);

}  // namespace hangar
