#include "sim/script/sandbox.hpp"

#include <charconv>
#include <cstdlib>
#include <utility>

#include <lauxlib.h>
#include <lua.h>

#include "core/encoding.hpp"
#include "core/text.hpp"
#include "sim/script/standard_library.hpp"

namespace hangar::lua {
namespace {

constexpr int kHookInterval = 100;
constexpr std::string_view kChunk = "script:";

struct Halt {};

int currentLine(lua_State* state) {
  lua_Debug frame;
  for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
    if (lua_getinfo(state, "l", &frame) != 0 && frame.currentline > 0) return frame.currentline;
  }
  return 0;
}

/// Lua prefixes a message with "script:LINE: ", and again for each coroutine that the error leaves.
Failure failureOf(std::string_view message, int line) {
  constexpr std::size_t kLongest = 500;
  while (message.starts_with(kChunk)) {
    const char* const end = message.data() + message.size();
    const char* const rest = std::from_chars(message.data() + kChunk.size(), end, line).ptr;
    if (!std::string_view(rest, end).starts_with(": ")) break;
    message = {rest + 2, end};
  }
  return {line, repairUtf8(message.substr(0, kLongest))};
}

}  // namespace

std::string Failure::message() const { return line > 0 ? tr("line {}: {}", line, cause) : cause; }

Sandbox::Sandbox(std::shared_ptr<Allowance> shared, void* owner)
    : shared_(std::move(shared)), owner_(owner) {}

Sandbox::~Sandbox() {
  for (Block* block = blocks_.next; block != &blocks_;)
    std::free(std::exchange(block, block->next));
  shared_->bytes += bytes_;
}

Sandbox& Sandbox::of(lua_State* state) {
  void* sandbox = nullptr;
  lua_getallocf(state, &sandbox);
  return *static_cast<Sandbox*>(sandbox);
}

void Sandbox::open() {
  const auto allocator = [](void* sandbox, void* old, std::size_t oldSize, std::size_t size) {
    return static_cast<Sandbox*>(sandbox)->allocate(old, oldSize, size);
  };
  state_ = lua_newstate(allocator, this);
  if (state_ == nullptr) halt(nullptr, refusal_);
  const auto hook = [](lua_State* state, lua_Debug*) { of(state).spend(state, kHookInterval); };
  lua_sethook(state_, hook, LUA_MASKCOUNT, kHookInterval);
  run(openStandardLibrary);
  leaveIfFailed();
}

void Sandbox::run(const std::function<void(lua_State*)>& work) {
  constexpr int kCallCost = 20;
  if (failure_) return;
  const bool outermost = depth_++ == 0;
  const auto start = Clock::now();
  const Clock::duration left = shared_->time;
  if (outermost) deadline_ = start + left;
  const auto recordFailure = [](lua_State* state) {
    const char* const message = lua_tostring(state, 1);
    of(state).failure_ = failureOf(message != nullptr ? message : tr("an error that is not a text"),
                                   currentLine(state));
    return 1;
  };
  const auto doWork = [](lua_State* state) {
    const auto* task =
        static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(state, 1));
    lua_settop(state, 0);
    (*task)(state);
    return 0;
  };
  try {
    if (state_ == nullptr) open();
    charge(kCallCost);
    if (lua_checkstack(state_, 3) == 0) halt(state_, tr("stack overflow"));
    lua_pushcfunction(state_, recordFailure);
    lua_pushcfunction(state_, doWork);
    lua_pushlightuserdata(state_, const_cast<void*>(static_cast<const void*>(&work)));
    if (lua_pcall(state_, 1, 0, -3) != LUA_OK && !failure_) failure_ = {0, tr("stack overflow")};
    lua_pop(state_, 1);
  } catch (const Halt&) {  // NOLINT(bugprone-empty-catch): `failure_` says why.
  }
  --depth_;
  shared_->time = left - (Clock::now() - start);
}

void Sandbox::refill() { instructions_ = limits::kScriptInstructions; }

void Sandbox::compile(lua_State* state, std::string_view source) {
  if (source.size() > limits::kScriptSourceBytes) {
    halt(state, tr("a script can have at most {}", counted(limits::kScriptSourceBytes, "byte")));
  }
  if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
  // Charge quadratically, since a long chain of `or` takes the parser quadratic time.
  const auto size = static_cast<std::int64_t>(source.size());
  spend(state, size + size * size / 16'384);
  if (luaL_loadbufferx(state, source.data(), source.size(), "=script", "t") != LUA_OK) {
    lua_error(state);
  }
}

void Sandbox::charge(std::int64_t instructions) {
  instructions_ -= instructions;
  shared_->instructions -= instructions;
  sinceClock_ += instructions;
}

void Sandbox::spend(lua_State* state, std::int64_t instructions) {
  charge(std::min(instructions, limits::kScriptInstructions + 1));
  if (instructions_ < 0) {
    halt(state, tr("it ran more than {} in one tick",
                   counted(limits::kScriptInstructions, "instruction")));
  }
  if (sinceClock_ < kHookInterval) return;
  sinceClock_ = 0;
  if (Clock::now() <= deadline_) return;
  shared_->instructions = 0;  // The other scripts do not fail: they continue in the next tick.
  halt(state, tr("it took too long"));
}

void Sandbox::halt(lua_State* state, std::string cause) {
  // A Lua state that is still being created has no stack to take the line from.
  failure_ = {state_ != nullptr ? currentLine(state) : 0, std::move(cause)};
  throw Halt{};
}

void Sandbox::leaveIfFailed() const {
  if (failure_) throw Halt{};
}

void Sandbox::beforeThrow(lua_State* state, int status) {
  if (status != LUA_ERRMEM) return;
  Sandbox& sandbox = of(state);
  sandbox.spend(state, 0);
  sandbox.halt(state, sandbox.refusal_.empty() ? tr("not enough memory") : sandbox.refusal_);
}

std::uint32_t Sandbox::serialOf(const void* block) {
  return (static_cast<const Block*>(block) - 1)->serial;
}

bool Sandbox::mayGrow(std::size_t by, bool isString) {
  constexpr std::size_t kStringHeader = 32;
  constexpr std::size_t kBytesPerInstruction = 64;
  const auto mebibytes = [](std::size_t bytes) { return bytes / limits::kMebibyte; };
  if (instructions_ < 0) return false;
  if (isString && by > limits::kScriptStringBytes + kStringHeader) {
    refusal_ = tr("it made a string of more than {} MiB", mebibytes(limits::kScriptStringBytes));
  } else if (by > limits::kScriptBytes - bytes_) {
    refusal_ = tr("it used more than {} MiB of memory", mebibytes(limits::kScriptBytes));
  } else if (by > shared_->bytes) {
    refusal_ = tr("the scene's scripts used more than {} MiB of memory",
                  mebibytes(limits::kSceneScriptBytes));
  } else {
    charge(static_cast<std::int64_t>(by / kBytesPerInstruction));
    return true;
  }
  // After a refusal Lua runs a full garbage collection and retries, so charge for the collection.
  charge(static_cast<std::int64_t>(bytes_ / (4 * kBytesPerInstruction)));
  return false;
}

// The allocator must not throw: Lua may be in the middle of reallocating a stack.
void* Sandbox::allocate(void* old, std::size_t oldSize, std::size_t size) {
  // For a new block, Lua passes the kind of object in place of the size.
  const std::size_t kind = old == nullptr ? oldSize : std::size_t{LUA_TNIL};
  Block* const before = old != nullptr ? static_cast<Block*>(old) - 1 : nullptr;
  const std::size_t had = before != nullptr ? oldSize + sizeof(Block) : 0;
  const std::size_t wanted = size > 0 ? std::min(size, limits::kScriptBytes) + sizeof(Block) : 0;
  if (wanted > had && !mayGrow(wanted - had, kind == LUA_TSTRING)) return nullptr;
  // A new coroutine's hook count starts at zero, so a short one would otherwise never be charged.
  if (kind == LUA_TTHREAD) charge(kHookInterval);

  const bool hasIdentity = kind >= LUA_TTABLE && kind <= LUA_TTHREAD;
  const Block links =
      before != nullptr ? *before : Block{&blocks_, blocks_.next, hasIdentity ? ++serials_ : 0};
  Block* block = nullptr;
  if (wanted == 0) {
    std::free(before);
    links.previous->next = links.next;
    links.next->previous = links.previous;
  } else {
    block = static_cast<Block*>(std::realloc(before, wanted));
    if (block == nullptr) return nullptr;
    *block = links;
    links.previous->next = links.next->previous = block;
  }
  bytes_ += wanted - had;
  shared_->bytes -= wanted - had;
  return block != nullptr ? block + 1 : nullptr;
}

std::optional<Failure> findSyntaxError(std::string_view source) {
  Sandbox sandbox;
  sandbox.run([&](lua_State* state) { sandbox.compile(state, source); });
  return sandbox.failure();
}

}  // namespace hangar::lua
