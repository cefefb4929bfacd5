#include "sim/script/setting.hpp"

#include <algorithm>
#include <optional>
#include <ranges>

#include "core/sums.hpp"
#include "node/node_type.hpp"
#include "sim/script/script.hpp"

namespace hangar {
namespace {

/// Parses Lua literals from the front of a string.
class Literals {
 public:
  explicit Literals(std::string_view rest) : rest_(rest) {}

  bool take(std::string_view word) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    const bool found = rest_.starts_with(word);
    if (found) rest_.remove_prefix(word.size());
    return found;
  }

  std::optional<std::string> quoted() {
    const char quote = take("\"") ? '"' : take("'") ? '\'' : '\0';
    std::string words;
    for (std::size_t at = 0; quote != '\0' && at < rest_.size() && rest_[at] != '\n'; ++at) {
      if (rest_[at] == quote) {
        rest_.remove_prefix(at + 1);
        return words;
      }
      const bool escaped = rest_[at] == '\\';
      if (escaped) ++at;
      if (at < rest_.size()) words += escaped && rest_[at] == 'n' ? '\n' : rest_[at];
    }
    return std::nullopt;
  }

  std::optional<float> number() {
    const std::string_view sum = rest_.substr(0, rest_.substr(0, 64).find_first_of(",)"));
    rest_.remove_prefix(sum.size());
    return parseSum(sum);
  }

  std::optional<Value> value() {
    if (take("true")) return true;
    if (take("false")) return false;
    if (take("nil")) return NodeRef{};
    if (const std::optional<std::string> words = quoted())
      return words->starts_with('@') ? Value(AssetRef{*words}) : Value(*words);
    if (!take("vec")) return number();
    Vec3 vector(0);
    for (int axis = 0; axis < 3; ++axis) {
      const std::optional<float> part = take(axis == 0 ? "(" : ",") ? number() : std::nullopt;
      if (!part) return std::nullopt;
      vector[axis] = *part;
    }
    return take(")") ? std::optional<Value>(vector) : std::nullopt;
  }

 private:
  std::string_view rest_;
};

std::span<const Property> ownRows() {
  return std::span(Setting::nodeType().properties).subspan(SceneNode::nodeType().properties.size());
}

bool isInUse(const Node& node, const Property& property) {
  const Script* script = node.parent() != nullptr ? node.parent()->as<Script>() : nullptr;
  return script != nullptr && std::ranges::any_of(script->declared(), [&](const Declared& each) {
           return each.name == node.name() && &Setting::rowFor(each.usual) == &property;
         });
}

}  // namespace

const NodeType& Setting::nodeType() {
  static const NodeType kType = [] {
    const PropertyHints hints{.help = "What the script gets for the property of this name.",
                              .applies = isInUse};
    return NodeType::of<Setting>({
        .name = "Setting",
        .icon = "sliders-horizontal",
        .base = &SceneNode::nodeType(),
        .properties = {field<&Setting::number_>("number", hints),
                       field<&Setting::flag_>("flag", hints), field<&Setting::text_>("text", hints),
                       field<&Setting::vector_>("vector", hints),
                       field<&Setting::node_>("node", hints),
                       field<&Setting::asset_>("asset", hints)},
    });
  }();
  return kType;
}

bool Setting::suits(const Value& like) const {
  return std::ranges::all_of(ownRows(), [&](const Property& row) {
    return &row == &rowFor(like) || get(row) == row.initial;
  });
}

const Property& Setting::rowFor(const Value& like) {
  return *std::ranges::find(ownRows(), like.index(),
                            [](const Property& row) { return row.initial.index(); });
}

Setting* Setting::of(const Node& script, std::string_view name) {
  Setting* last = nullptr;
  for (const NodePtr& child : script.children()) {
    if (child->name() == name && child->as<Setting>() != nullptr) last = child->as<Setting>();
  }
  return last;
}

Value Declared::valueFor(const Node& script) const {
  const Setting* setting = Setting::of(script, name);
  return setting != nullptr && setting->suits(usual) ? setting->get(Setting::rowFor(usual)) : usual;
}

std::vector<Declared> declarationsIn(std::string_view source) {
  constexpr std::string_view kCall = "property";
  std::vector<Declared> all;
  for (const auto part : std::views::split(source, '\n')) {
    const std::string_view line(part);
    const std::size_t call = line.find(kCall);
    if (call == std::string_view::npos || line.find("--") < call || all.size() == kMostDeclared)
      continue;
    Literals literals(line.substr(call + kCall.size()));
    const std::optional<std::string> name = literals.take("(") ? literals.quoted() : std::nullopt;
    if (!name || std::ranges::contains(all, *name, &Declared::name)) continue;
    const std::optional<Value> usual = literals.take(",") ? literals.value() : NodeRef{};
    if (usual && literals.take(")")) all.push_back({*name, *usual});
  }
  return all;
}

}  // namespace hangar
