#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace hangar {

/// The receiving end of signals. Every node is one; anything else can derive from it or hold one.
class Receiver {
 public:
  Receiver() = default;
  Receiver(const Receiver&) = delete;
  Receiver& operator=(const Receiver&) = delete;

  /// Expires when this receiver dies or disconnects.
  std::weak_ptr<void> lifetime() const {
    if (!alive_) alive_ = std::make_shared<char>();
    return alive_;
  }
  void disconnectAll() { alive_.reset(); }

 private:
  mutable std::shared_ptr<void> alive_;
};

/// Calls its receivers in the order they connected. A connection ends when either end dies, and a
/// handler may connect, emit or destroy either end.
template <class... Args>
class Signal {
 public:
  Signal() = default;
  Signal(const Signal&) = delete;
  Signal& operator=(const Signal&) = delete;

  void connect(const Receiver& receiver, std::function<void(Args...)> handler) {
    // A new list each time, so that an emit under way keeps the one it started with.
    auto connections = std::make_shared<Connections>();
    if (connections_) *connections = *connections_;
    std::erase_if(*connections, [](const Connection& old) { return old.receiver.expired(); });
    connections->push_back({receiver.lifetime(), std::move(handler)});
    connections_ = std::move(connections);
  }

  void emit(Args... args) const {
    const std::shared_ptr<const Connections> connections = connections_;
    if (!connections) return;
    const std::weak_ptr<void> sender = self_.lifetime();
    for (const Connection& connection : *connections) {
      if (sender.expired()) return;
      if (!connection.receiver.expired()) connection.handler(args...);
    }
  }

 private:
  struct Connection {
    std::weak_ptr<void> receiver;
    std::function<void(Args...)> handler;
  };
  using Connections = std::vector<Connection>;

  std::shared_ptr<const Connections> connections_;
  Receiver self_;
};

}  // namespace hangar
