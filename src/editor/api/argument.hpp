#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "node/node.hpp"

namespace hangar {

/// A part of a call's arguments, which knows what to call itself in an error.
class Argument {
 public:
  explicit Argument(const Json& json, std::string name = {})
      : json_(&json), name_(std::move(name)) {}

  // Null where there is no such part.
  Argument at(std::size_t index, std::string name) const;
  Argument at(std::string_view key) const;

  const Json& json() const { return *json_; }
  bool given() const;

  /// `T` is one of the types of `Value`. Numbers must be finite.
  template <class T>
  Result<T> as() const {
    return std::get<T>(HANGAR_TRY(read(T{})));
  }
  template <class T>
  Result<T> valueOr(const T& fallback) const {
    return given() ? as<T>() : fallback;
  }
  Result<NodeId> asId() const;
  Result<std::vector<Argument>> asList() const;

 private:
  Result<Value> read(const Value& like) const;

  const Json* json_;
  std::string name_;
};

}  // namespace hangar
