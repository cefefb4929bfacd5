#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/limits.hpp"

struct lua_State;  // NOLINT(readability-identifier-naming): the name is Lua's.

namespace hangar::lua {

struct Failure {
  int line = 0;  ///< From 1; 0 if it is not known.
  std::string cause;

  std::string message() const;
};

using Clock = std::chrono::steady_clock;

/// What all the scripts of a scene may use between them.
struct Allowance {
  std::int64_t instructions = limits::kSceneInstructions;
  std::size_t bytes = limits::kSceneScriptBytes;
  /// The time limit only ends a hang, such as one of very slow instructions. The instruction budget
  /// takes a small part of this time on any machine.
  Clock::duration time = kHang;

  static constexpr std::chrono::seconds kHang{5};

  bool spent() const { return instructions <= 0; }
  /// For a new tick.
  void refill() {
    instructions = limits::kSceneInstructions;
    time = kHang;
  }
};

/// One Lua state for a stranger's script, with the harmless part of the standard library.
///
/// A spent budget is a C++ exception that Lua does not catch, so `pcall`, `xpcall`, coroutines and
/// `__close` never see it. The state is then abandoned as it is. It is never closed: its blocks of
/// memory are simply freed.
class Sandbox {
 public:
  /// `owner` is for the functions that it is given.
  explicit Sandbox(std::shared_ptr<Allowance> shared = std::make_shared<Allowance>(),
                   void* owner = nullptr);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  static Sandbox& of(lua_State* state);
  void* owner() const { return owner_; }

  /// Runs `work` on an empty stack, under the budgets. It may be called from inside another run.
  /// After a failure of any kind nothing runs again.
  void run(const std::function<void(lua_State*)>& work);
  const std::optional<Failure>& failure() const { return failure_; }
  bool running() const { return depth_ > 0; }
  /// For a new tick.
  void refill();

  // For use inside a run.

  /// Pushes `source` as a function. It must be text.
  void compile(lua_State* state, std::string_view source);
  /// Counts work that no instruction does.
  void spend(lua_State* state, std::int64_t instructions);
  [[noreturn]] void halt(lua_State* state, std::string cause);
  /// Call this after anything that may have started another run, before touching the state.
  void leaveIfFailed() const;

  // For the interpreter.

  /// Turns running out of memory into a halt.
  static void beforeThrow(lua_State* state, int status);
  /// Counts tables, functions and so on in the order they were made, which unlike their addresses
  /// is the same in every run. `block` is as the allocator gave it.
  static std::uint32_t serialOf(const void* block);

 private:
  struct alignas(std::max_align_t) Block {
    Block* previous;
    Block* next;
    std::uint32_t serial;
  };

  void* allocate(void* old, std::size_t oldSize, std::size_t size);
  bool mayGrow(std::size_t by, bool isString);
  void open();
  void charge(std::int64_t instructions);

  std::shared_ptr<Allowance> shared_;
  void* owner_;
  lua_State* state_ = nullptr;
  std::optional<Failure> failure_;
  int depth_ = 0;

  std::int64_t instructions_ = limits::kScriptInstructions;
  std::int64_t sinceClock_ = 0;
  Clock::time_point deadline_;

  Block blocks_{&blocks_, &blocks_, 0};
  std::size_t bytes_ = 0;
  std::uint32_t serials_ = 0;
  std::string refusal_;  ///< Why memory was last refused.
};

/// Parses `source` and runs none of it.
std::optional<Failure> findSyntaxError(std::string_view source);

}  // namespace hangar::lua
