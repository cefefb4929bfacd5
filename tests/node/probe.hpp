#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "node/node_type.hpp"
#include "node/tree.hpp"

namespace hangar {

using Log = std::vector<std::string>;

/// Writes each call of a hook into a log, as "update a", and then does what a test has planned.
class Probe : public Node {
 public:
  explicit Probe(Log& log) : log_(log) {
    askFor(Duty::Update);
    askFor(Duty::EditorUpdate);
    askFor(Duty::Frame);
  }

  using Node::askFor;

  /// Runs `action` the next time that `hook` is called.
  void once(const std::string& hook, std::function<void()> action) {
    plans_[hook] = std::move(action);
  }
  /// "capture" or "handle".
  std::string stopsIn;

 protected:
  void initialize() override { call("initialize"); }
  void stage() override { call("stage"); }
  void pulse() override { call("pulse"); }
  void leave() override { call("leave"); }
  void update(float /*seconds*/) override { call("update"); }
  void editorUpdate(float /*seconds*/) override { call("editorUpdate"); }
  void syncFrame() override { call("syncFrame"); }
  void drawFrame() override { call("drawFrame"); }
  void changed(const Property& /*property*/) override { call("changed"); }
  Propagation capture(Event& /*event*/) override { return call("capture"); }
  Propagation handle(Event& /*event*/) override { return call("handle"); }

 private:
  Propagation call(const std::string& hook) {
    log_.push_back(hook + " " + name());
    if (auto plan = plans_.extract(hook)) plan.mapped()();
    // Reading a member here lets AddressSanitizer see a node that died during its own hook.
    return hook == stopsIn ? Propagation::Stop : Propagation::Continue;
  }

  Log& log_;
  std::map<std::string, std::function<void()>> plans_;
};

/// A live tree of probes: root > (a > (a1, a2), b).
struct ProbeTree {
  Log log;
  Tree tree{probe("root").with({probe("a").with({probe("a1"), probe("a2")}), probe("b")}).build()};

  ProbeTree() { log.clear(); }

  Declaration probe(std::string name) { return declare<Probe>(std::move(name), log); }
  Probe& at(std::string_view name) const {
    return name == "root" ? *tree.root().as<Probe>() : *tree.root().find<Probe>(name);
  }
  /// What was logged since the last call.
  Log taken() { return std::exchange(log, {}); }
};

}  // namespace hangar
