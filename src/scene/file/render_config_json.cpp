#include "scene/file/render_config_json.hpp"

#include <optional>

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "scene/file/foreign.hpp"
#include "scene/file/value_json.hpp"

namespace hangar {
namespace {

// The keys of each kind of object, in the file's order.

void forEachField(const TargetConfig& /*kind*/, const auto& visit) {
  visit("name", &TargetConfig::name);
  visit("camera", &TargetConfig::camera);
  visit("size", &TargetConfig::size);
  visit("antialiased", &TargetConfig::antialiased);
  visit("pipeline", &TargetConfig::pipeline);
}

void forEachField(const ViewportConfig& /*kind*/, const auto& visit) {
  visit("name", &ViewportConfig::name);
  visit("display", &ViewportConfig::display);
  visit("rect", &ViewportConfig::rect);
  visit("depth", &ViewportConfig::depth);
  visit("target", &ViewportConfig::target);
  visit("camera", &ViewportConfig::camera);
  visit("layers", &ViewportConfig::layers);
}

void forEachField(const PipelineConfig& /*kind*/, const auto& visit) {
  visit("name", &PipelineConfig::name);
  visit("viewports", &PipelineConfig::viewports);
  visit("subtree", &PipelineConfig::subtree);
  visit("passes", &PipelineConfig::passes);
}

void forEachField(const RenderConfig& /*kind*/, const auto& visit) {
  visit("targets", &RenderConfig::targets);
  visit("viewports", &RenderConfig::viewports);
  visit("pipelines", &RenderConfig::pipelines);
}

template <class T>
concept Record = requires(T record) { record.foreign; };
template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;

template <class T>
Json write(const T& value) {
  if constexpr (Record<T>) {
    const T initial{};
    JsonMembers members;
    forEachField(value, [&](const char* key, auto field) {
      if (value.*field != initial.*field) members.emplace_back(key, write(value.*field));
    });
    unpackForeign(value.foreign, members);
    return objectOf(std::move(members));
  } else if constexpr (List<T>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(write(item));
    return list;
  } else if constexpr (std::same_as<T, Size>) {
    return Json::array({value.x, value.y});
  } else if constexpr (std::same_as<T, Vec4>) {
    return numbersToJson(std::span(glm::value_ptr(value), 4));
  } else {
    return value;
  }
}

/// Prefixes `step` to the error's path, if `result` is a failure.
Result<> within(std::string_view step, Result<> result) {
  if (!result) result.error().ref.insert(0, step);
  return result;
}

template <class T>
Result<> read(const Json& json, T& value, std::string_view what);

template <Record T>
Result<> readRecord(const Json& json, T& record) {
  if (!json.is_object()) return fail(Fault::BadRequest, "it must be an object");
  JsonMembers foreign;
  for (const auto& [key, member] : json.get_ref<const Json::object_t&>()) {
    std::optional<Result<>> known;
    forEachField(record, [&](std::string_view name, auto field) {
      if (key == name) known = within("." + key, read(member, record.*field, name));
    });
    if (!known) foreign.emplace_back(key, member);
    if (known && !*known) return *known;
  }
  record.foreign = HANGAR_TRY(packForeign(std::move(foreign)));
  return {};
}

template <class T>
Result<> read(const Json& json, T& value, std::string_view what) {
  if constexpr (Record<T>) {
    return readRecord(json, value);
  } else if constexpr (List<T>) {
    if (!json.is_array()) return fail(Fault::BadRequest, "{} must be a list", what);
    if (json.size() > limits::kRenderItems) {
      return fail(Fault::OverLimit, "there can be at most {} {}", limits::kRenderItems, what);
    }
    for (std::size_t i = 0; i < json.size(); ++i) {
      HANGAR_TRY(within(text("[{}]", i), read(json[i], value.emplace_back(), tr("it"))));
    }
  } else if constexpr (std::same_as<T, Size>) {
    if (!json.is_array() || json.size() != 2) {
      return fail(Fault::BadRequest, "{} must be a list of 2 whole numbers", what);
    }
    HANGAR_TRY(read(json[0], value.x, tr("the width")));
    return read(json[1], value.y, tr("the height"));
  } else if constexpr (std::same_as<T, Vec4>) {
    return numbersFromJson(json, std::span(glm::value_ptr(value), 4), what);
  } else if constexpr (std::same_as<T, std::uint32_t>) {
    value = static_cast<T>(HANGAR_TRY(wholeFromJson(json, 0, UINT32_MAX, what)));
  } else {
    value = std::get<T>(HANGAR_TRY(valueFromJson(json, value, what)));
  }
  return {};
}

}  // namespace

Json renderConfigToJson(const RenderConfig& config) { return write(config); }

Result<RenderConfig> renderConfigFromJson(const Json& json) {
  RenderConfig config;
  HANGAR_TRY(within("render", readRecord(json, config)));
  HANGAR_TRY(within("render", config.check()));
  return config;
}

}  // namespace hangar
