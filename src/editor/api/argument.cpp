#include "editor/api/argument.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "scene/file/value_json.hpp"

namespace hangar {
namespace {

const Json& absent() {
  static const Json kNull;
  return kNull;
}

}  // namespace

Argument Argument::at(std::size_t index, std::string name) const {
  const bool present = json_->is_array() && index < json_->size();
  return Argument(present ? (*json_)[index] : absent(), std::move(name));
}

Argument Argument::at(std::string_view key) const {
  const auto found = json_->find(key);
  return Argument(found != json_->end() ? *found : absent(), text("{}.{}", name_, key));
}

bool Argument::given() const { return !json_->is_null(); }

Result<Value> Argument::read(const Value& like) const {
  Value value = HANGAR_TRY(valueFromJson(*json_, like, name_));
  HANGAR_TRY(Property{.name = name_, .hints = {}, .initial = like}.check(value));
  return value;
}

Result<NodeId> Argument::asId() const {
  return HANGAR_TRY(wholeFromJson(*json_, 0, std::numeric_limits<NodeId>::max(), name_));
}

Result<std::vector<Argument>> Argument::asList() const {
  if (!json_->is_array()) return fail(Fault::BadRequest, "{} must be an array", name_);
  std::vector<Argument> items;
  items.reserve(json_->size());
  for (const Json& item : *json_) items.emplace_back(item, text("{}[{}]", name_, items.size()));
  return items;
}

}  // namespace hangar
