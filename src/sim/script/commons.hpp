#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sim/message.hpp"
#include "sim/script/sandbox.hpp"

namespace hangar {

class Scene;

/// What the scripts of one scene share.
struct ScriptCommons {
  /// Refills the allowance, and forgets the signals that nobody can send or hear.
  void beginTick(const Scene& scene);
  /// Counts `top` and all below it as spawned, unless they would be too many.
  bool admit(const Node& top, const Scene& scene);

  std::shared_ptr<lua::Allowance> allowance = std::make_shared<lua::Allowance>();
  struct Named {
    Signal<std::span<const Datum>> signal;
    std::vector<std::weak_ptr<void>> receivers;
  };
  std::map<std::pair<NodeId, std::string>, Named> signals;
  std::vector<std::weak_ptr<const Node>> spawned;
  int nesting = 0;  ///< Depth of nested calls into scripts.
  int leaving = 0;  ///< How many of those calls are to `leave`.
  bool overloadReported = false;
};

}  // namespace hangar
