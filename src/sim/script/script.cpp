#include "sim/script/script.hpp"

#include "node/node_type.hpp"
#include "sim/physics/physics.hpp"
#include "sim/script/commons.hpp"
#include "sim/script/program.hpp"
#include "sim/script/values.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

Message messageOf(const ContactEvent& contact) {
  return {contact.began ? "contact" : "parting",
          contact.node,
          {{"other", NodeRef{contact.other}},
           {"point", contact.point},
           {"normal", contact.normal},
           {"impulse", contact.impulse}}};
}

}  // namespace

Script::Script() = default;

Script::~Script() = default;

const NodeType& Script::nodeType() {
  static const NodeType kType = NodeType::of<Script>({
      .name = "Script",
      .icon = "file-code",
      .help = "Lua that runs in Play, for the selection or else for the whole scene.",
      .base = &Behaviour::nodeType(),
      .properties = {field<&Script::source_>(
          "source", {.help = "Lua that runs in Play.", .meaning = Meaning::Code})},
  });
  return kType;
}

void Script::beginTick() {
  Simulation* const simulation = ticking();
  if (simulation == nullptr || !enabled()) return;
  if (stale_) {
    // Start only with a full allowance, so that the script's startup cannot be cut short.
    const lua::Allowance& allowance = *simulation->scripts().allowance;
    if (allowance.spent() || allowance.instructions < limits::kScriptInstructions) return;
    stale_ = pulsed_ = false;
    program_ = std::make_unique<Program>(*this, *simulation);
    program_->start(source_);
    program_->call("initialize");
  } else if (program_ && program_->sandbox().failure()) {
    program_.reset();
  } else if (program_) {
    program_->beginTick();
  }
  if (!program_ || simulation->scripts().allowance->spent()) return;
  if (!std::exchange(pulsed_, true)) program_->enter();
}

void Script::tick(Simulation& /*simulation*/, float seconds) {
  if (!program_) return;
  program_->call("update", [seconds](lua_State* state) {
    lua_pushnumber(state, seconds);
    return 1;
  });
}

void Script::endTick() {
  if (program_ && ticking() != nullptr) program_->call("syncFrame");
}

void Script::pulse() {
  Behaviour::pulse();
  pulsed_ = false;
}

void Script::leave() {
  if (Simulation* simulation = ticking(); simulation == nullptr) {
    // The editor or Stop removed the script. Drop the program now, since the undo history may keep
    // the node alive longer than its scene.
    program_.reset();
    stale_ = true;
  } else if (program_) {
    ++simulation->scripts().leaving;
    program_->call("leave");
    --simulation->scripts().leaving;
  }
  Behaviour::leave();
}

Propagation Script::deliver(const char* handler, Event& event) {
  const auto* contact = event.as<ContactEvent>();
  const auto* message = event.as<Message>();
  if (!program_ || ticking() == nullptr || (contact == nullptr && message == nullptr)) {
    return Propagation::Continue;
  }
  const bool stops = program_->call(handler, [&](lua_State* state) {
    lua::push(state, message != nullptr ? *message : messageOf(*contact));
    return 1;
  });
  return stops ? Propagation::Stop : Propagation::Continue;
}

void Script::changed(const Property& property) {
  if (property.name != "source") return;
  stale_ = true;
  declared_ = declarationsIn(source_);
}

}  // namespace hangar
