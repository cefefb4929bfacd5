#pragma once

#include <memory>
#include <string>

#include "sim/behaviour.hpp"
#include "sim/script/setting.hpp"

namespace hangar {

class Program;

/// Lua that runs in Play on behalf of its parent. It runs only inside a tick, so each phase of its
/// life that fell outside one is made up for when the next begins.
class Script : public Behaviour {
 public:
  Script();
  ~Script() override;

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// Starts it if it is new or its source has changed, and fires its timers.
  void beginTick();
  void endTick();

  const std::string& source() const { return source_; }
  /// The properties that its source shows in the Inspector.
  const std::vector<Declared>& declared() const { return declared_; }

 protected:
  bool isDeputy() const override { return true; }
  void tick(Simulation& simulation, float seconds) override;
  void pulse() override;
  void leave() override;
  Propagation capture(Event& event) override { return deliver("capture", event); }
  Propagation handle(Event& event) override { return deliver("handle", event); }
  void changed(const Property& property) override;

 private:
  Propagation deliver(const char* handler, Event& event);

  std::string source_;
  std::vector<Declared> declared_;

  std::unique_ptr<Program> program_;
  bool stale_ = true;    ///< No program has been started from this source.
  bool pulsed_ = false;  ///< The program has been told of its present place.
};

}  // namespace hangar
