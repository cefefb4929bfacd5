#include "editor/inspecting/inspection.hpp"

#include <algorithm>
#include <cmath>

#include "editor/assets/asset_stage.hpp"
#include "editor/document/acting.hpp"
#include "editor/editor.hpp"
#include "node/node_type.hpp"

namespace hangar {
namespace {

int partCountOf(const Value& value) {
  if (std::holds_alternative<int>(value) || std::holds_alternative<float>(value)) return 1;
  if (std::holds_alternative<Vec2>(value)) return 2;
  return std::holds_alternative<Vec3>(value) || std::holds_alternative<Quat>(value) ? 3 : 0;
}

/// The property of `type` that can share one widget with `like`, or null.
const Property* counterpart(const NodeType& type, const Property& like) {
  const auto found = std::ranges::find(type.properties, like.name, &Property::name);
  if (found == type.properties.end() || found->hints.hidden) return nullptr;
  const bool alike = found->initial.index() == like.initial.index() &&
                     found->hints.meaning == like.hints.meaning &&
                     found->hints.choices == like.hints.choices &&
                     found->hints.refersTo == like.hints.refersTo;
  return alike ? &*found : nullptr;
}

const NodeType* declarerOf(const NodeType* type, std::size_t row) {
  while (type->base != nullptr && row < type->base->properties.size()) type = type->base;
  return type;
}

std::shared_ptr<const assets::Status> statusOf(assets::Library& library, std::string_view kind,
                                               std::string_view ref) {
  const Result<assets::Listed> listed = library.find(ref);
  const assets::Kind wanted = assets::kindNamed(kind).value_or(assets::Kind::File);
  const bool serves = listed && assets::servesAs(listed->kind, wanted);
  if (auto asset = openAsset(library, serves ? listed->kind : wanted, ref)) return asset;
  return std::make_shared<const assets::Status>(
      listed ? assets::Status{assets::State::Ready}
             : assets::Status{assets::State::Missing, listed.error()});
}

}  // namespace

std::string spelledOut(std::string_view camelCase) {
  constexpr char kToLower = 'a' - 'A';
  std::string words;
  for (const char letter : camelCase) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (words.empty()) {
      words += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - kToLower) : letter;
    } else if (capital) {
      words += {' ', static_cast<char>(letter + kToLower)};
    } else {
      words += letter;
    }
  }
  return words;
}

std::string readable(std::string_view camelCase) { return std::string(tr(spelledOut(camelCase))); }

std::string labelOf(const Property& property) {
  return property.hints.label.empty() ? readable(property.name)
                                      : std::string(tr(property.hints.label));
}

Vec3 anglesOf(Quat rotation) {
  const glm::dmat3 turn = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
  const double level = std::hypot(turn[0][0], turn[0][1]);
  const double y = std::atan2(-turn[0][2], level);
  // Gimbal lock: with Y at a right angle, X and Z turn about one axis, so Z gets the whole angle.
  const glm::dvec3 angles = level < 1e-5 ? glm::dvec3(0, y, std::atan2(-turn[1][0], turn[1][1]))
                                         : glm::dvec3(std::atan2(turn[1][2], turn[2][2]), y,
                                                      std::atan2(turn[0][1], turn[0][0]));
  constexpr double kSteps = 1e4;  // Per degree; a float quaternion is barely more precise.
  return glm::round(glm::degrees(angles) * kSteps) / kSteps;
}

Quat rotationOf(Vec3 degrees) { return Quat(glm::dquat(glm::radians(glm::dvec3(degrees)))); }

std::span<const Inspection::Field> Inspection::fields() {
  const std::array now{editor_.selection().revision(), editor_.scene().revision(),
                       editor_.engine().library().revision()};
  if (now[0] != revisions_[0]) angles_.clear();
  if (std::exchange(revisions_, now) != now) gather();
  return fields_;
}

void Inspection::gather() {
  // The old fields keep their assets loaded while the new ones are gathered.
  const std::vector<Field> previous = std::exchange(fields_, {});
  if (editor_.selection().empty()) return;
  std::map<const NodeType*, std::vector<const Node*>> nodesByType;
  for (const NodeId id : editor_.selection().ids()) {
    if (const Node* node = editor_.scene().node(id)) nodesByType[&node->type()].push_back(node);
  }
  const Node* primary = editor_.scene().node(editor_.selection().primary());
  if (primary == nullptr) return;

  const NodeType& type = primary->type();
  for (std::size_t row = 0; row < type.properties.size(); ++row) {
    const Property& property = type.properties[row];
    const auto lacksIt = [&](const auto& group) {
      return counterpart(*group.first, property) == nullptr;
    };
    const bool isList = std::holds_alternative<ValueList>(property.initial);
    if (property.hints.hidden || isList || std::ranges::any_of(nodesByType, lacksIt)) continue;
    Field field{.property = &property,
                .section = declarerOf(&type, row),
                .value = primary->get(property),
                .partCount = partCountOf(property.initial),
                .parts = partsOf(*primary, property)};
    for (const auto& [each, nodes] : nodesByType) {
      const Property& own = *counterpart(*each, property);
      for (const Node* node : nodes) include(field, *node, own);
    }
    if (field.atDefault && !property.appliesTo(*primary)) continue;
    const auto* asset = std::get_if<AssetRef>(&field.value);
    if (asset != nullptr && !field.mixed && !asset->ref.empty()) {
      field.asset = statusOf(editor_.engine().library(), property.hints.refersTo, asset->ref);
    }
    if (property.hints.offer != nullptr) field.offer = property.hints.offer(*primary);
    fields_.push_back(std::move(field));
  }
}

void Inspection::include(Field& field, const Node& node, const Property& property) const {
  const Value value = node.get(property);
  field.atDefault = field.atDefault && value == property.initial;
  if (value == field.value) return;
  field.mixed = true;
  const Vec3 parts = partsOf(node, property);
  for (int part = 0; part < field.partCount; ++part) {
    if (parts[part] != field.parts[part]) field.mixedParts[part] = true;
  }
}

Vec3 Inspection::partsOf(const Node& node, const Property& property) const {
  const Value value = node.get(property);
  if (const auto* whole = std::get_if<int>(&value)) return {*whole, 0, 0};
  if (const auto* number = std::get_if<float>(&value)) return {*number, 0, 0};
  if (const auto* pair = std::get_if<Vec2>(&value)) return {*pair, 0};
  if (const auto* vector = std::get_if<Vec3>(&value)) return *vector;
  const auto* rotation = std::get_if<Quat>(&value);
  if (rotation == nullptr) return Vec3(0);
  const auto kept = angles_.find({node.id(), property.name});
  return kept != angles_.end() && rotationOf(kept->second) == *rotation ? kept->second
                                                                        : anglesOf(*rotation);
}

Value Inspection::withParts(const Node& node, const Property& property, Vec3 parts) {
  if (std::holds_alternative<Quat>(property.initial)) {
    return rotationOf(angles_[{node.id(), property.name}] = parts);
  }
  parts = glm::clamp(parts, property.hints.min, property.hints.max);
  if (std::holds_alternative<Vec3>(property.initial)) return parts;
  if (std::holds_alternative<Vec2>(property.initial)) return Vec2(parts);
  if (std::holds_alternative<float>(property.initial)) return parts.x;
  constexpr float kWholeLimit = 2e9F;
  return static_cast<int>(std::round(std::clamp(parts.x, -kWholeLimit, kWholeLimit)));
}

void Inspection::edit(const Field& field,
                      const std::function<Value(const Node&, const Property&)>& next) {
  const std::string_view name = field.property->name;
  if (!editing()) starts_.clear();
  const std::string verb =
      name == "name" ? tr("Rename") : tr("Set {} of", labelOf(*field.property));
  const std::string step = stepName(verb, editor_.scene(), editor_.selection().ids());
  editor_.report(pending_.change(editor_.history(), step, [&](Transaction& edit) -> Result<> {
    for (const NodeId id : editor_.selection().ids()) {
      const Node& node = *editor_.scene().node(id);
      const Property* property = counterpart(node.type(), *field.property);
      if (property == nullptr) continue;
      // A node reference that applies to the primary node must not be set on nodes it does not
      // apply to.
      if (!property->appliesTo(node) && std::holds_alternative<NodeRef>(property->initial))
        continue;
      HANGAR_TRY(edit.set(id, name, next(node, *property)));
    }
    return {};
  }));
}

void Inspection::set(const Field& field, const Value& value) {
  edit(field, [&](const Node&, const Property&) { return value; });
}

void Inspection::reset(const Field& field) {
  edit(field, [](const Node&, const Property& property) { return property.initial; });
}

void Inspection::setPart(const Field& field, int part, float value) {
  const PropertyHints& hints = field.property->hints;
  if (const float nearest = std::clamp(value, hints.min, hints.max); nearest != value) {
    editor_.warn(tr("{} can be {} {}, so it is that.", labelOf(*field.property),
                    nearest < value ? tr("at most") : tr("no less than"), plainDecimal(nearest)));
  }
  edit(field, [&](const Node& node, const Property& property) {
    Vec3 parts = partsOf(node, property);
    parts[part] = value;
    return withParts(node, property, parts);
  });
}

void Inspection::offsetPart(const Field& field, int part, float offset) {
  edit(field, [&](const Node& node, const Property& property) {
    Vec3 parts =
        starts_.try_emplace({node.id(), property.name}, partsOf(node, property)).first->second;
    const auto [low, high] = std::pair(field.offer.min, field.offer.max);
    parts[part] = low < high ? std::clamp(std::clamp(parts[part], low, high) + offset, low, high)
                             : parts[part] + offset;
    return withParts(node, property, parts);
  });
}

}  // namespace hangar
