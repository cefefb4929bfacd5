#pragma once

#include <coroutine>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace hangar {

/// A value that comes at once or later, on this thread. A function that returns one may be a
/// coroutine: it starts when it is called, and goes on whether or not its result is kept. So it
/// takes its arguments by value.
///
/// If nobody is left who could give the value, the coroutines that wait for it are destroyed.
template <class T>
class Later {
 public:
  using Callback = std::function<void(T)>;

  /// Wraps a callback API: `start` is given a callback, which must be called once.
  template <class Start>
  static Later from(const Start& start) {
    Later later;
    start(Callback([resolver = std::make_shared<Resolver>(later.state_)](T value) {
      resolver->resolve(std::move(value));
    }));
    return later;
  }

  /// In place of `co_await`.
  void then(Callback next) {
    if (state_->value) return next(*std::move(state_->value));
    state_->next = std::move(next);
  }

 private:
  struct State {
    std::optional<T> value;
    Callback next;
  };

  class Resolver {
   public:
    explicit Resolver(std::shared_ptr<State> state) : state_(std::move(state)) {}
    Resolver(const Resolver&) = delete;
    Resolver& operator=(const Resolver&) = delete;
    ~Resolver() { std::exchange(state_->next, nullptr); }

    void resolve(T value) {
      if (const Callback next = std::exchange(state_->next, nullptr)) return next(std::move(value));
      state_->value.emplace(std::move(value));
    }

   private:
    std::shared_ptr<State> state_;
  };

  /// Owns a coroutine while it waits.
  struct Waiter {
    std::coroutine_handle<> coroutine;
    ~Waiter() {
      if (coroutine) coroutine.destroy();
    }
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();

 public:
  // NOLINTBEGIN(readability-identifier-naming): the language chooses these names.
  class promise_type {
   public:
    Later get_return_object() { return later_; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_value(T value) { resolver_.resolve(std::move(value)); }
    void unhandled_exception() { std::abort(); }

   private:
    Later later_;
    Resolver resolver_{later_.state_};
  };

  bool await_ready() const { return state_->value.has_value(); }
  void await_suspend(std::coroutine_handle<> coroutine) {
    state_->next = [state = state_.get(), waiter = std::make_shared<Waiter>(coroutine)](T value) {
      state->value.emplace(std::move(value));
      std::exchange(waiter->coroutine, nullptr).resume();
    };
  }
  T await_resume() { return *std::move(state_->value); }
  // NOLINTEND(readability-identifier-naming)
};

}  // namespace hangar
