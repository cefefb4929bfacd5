#include "ui/inspector/script_rows.hpp"

#include "editor/inspecting/inspection.hpp"
#include "editor/inspecting/script_properties.hpp"
#include "ui/inspector/reset_button.hpp"
#include "ui/mission/later.hpp"
#include "ui/widgets/number_field.hpp"

namespace hangar::ui {
namespace {

constexpr std::size_t kMostNodesOffered = 2000;

std::optional<float> typedNumber(const std::string& name, float value) {
  return textField(name, formatNumber(value)).and_then(takeNumber);
}

std::optional<Value> typedVector(const std::string& name, Vec3 vector) {
  std::optional<Value> changed;
  const float width = (ImGui::CalcItemWidth() - px(6)) / 3;
  for (int axis = 0; axis < 3; ++axis) {
    if (axis > 0) ImGui::SameLine(0, px(3));
    ImGui::SetNextItemWidth(width);
    if (const auto typed = typedNumber(text("{}.{}", name, "xyz"[axis]), vector[axis])) {
      vector[axis] = *typed;
      changed = vector;
    }
  }
  return changed;
}

std::optional<Value> chosenNode(const std::string& name, const Scene& scene, NodeRef current) {
  Offer offer{.choices = {{0, translated("None")}}};
  scene.root().forEach([&](const Node& node) {
    const bool fits = offer.choices.size() < kMostNodesOffered && node.as<Spatial>() != nullptr;
    if (node.id() != 0 && (fits || node.id() == current.id))
      offer.choices.push_back({static_cast<int>(node.id()), verbatim(node.name())});
  });
  return offerField(name, static_cast<int>(current.id), offer).transform([](int id) {
    return Value(NodeRef{static_cast<NodeId>(id)});
  });
}

std::optional<Value> drawValue(const std::string& name, const Value& value, const Scene& scene,
                               AssetField& assets) {
  if (const auto* number = std::get_if<float>(&value)) return typedNumber(name, *number);
  if (const auto* words = std::get_if<std::string>(&value)) return textField(name, *words);
  if (const auto* vector = std::get_if<Vec3>(&value)) return typedVector(name, *vector);
  if (const auto* node = std::get_if<NodeRef>(&value)) return chosenNode(name, scene, *node);
  if (const auto* asset = std::get_if<AssetRef>(&value)) {
    const Result<assets::Listed> like = scene.library().find(asset->ref);
    return assets.draw(name, asset->ref, like ? std::optional(like->kind) : std::nullopt)
        .transform([](const std::string& ref) { return Value(AssetRef{ref}); });
  }
  bool flag = std::get<bool>(value);
  return checkbox(name, flag) ? std::optional<Value>(flag) : std::nullopt;
}

}  // namespace

void drawScriptProperties(const Script& script, AssetField& assets) {
  const ScopedId id(script.id());
  for (const Declared& declared : script.declared()) {
    const std::string name = "inspector/property/" + declared.name;
    const Value current = declared.valueFor(script);
    const bool resets = current != declared.usual && resetButton(name);
    fieldLabel(spelledOut(declared.name), tr("A property of the script “{}”.", script.name()));
    ImGui::SetNextItemWidth(-px(kResetWidth + 2));
    std::optional<Value> value = drawValue(name, current, *script.scene(), assets);
    if (resets) value = declared.usual;
    if (!value) continue;
    editLater(script, [declared, value](Editor& editor, const Script& found) {
      return setDeclared(editor, found, declared, *value);
    });
  }
}

}  // namespace hangar::ui
