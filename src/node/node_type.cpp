#include "node/node_type.hpp"

namespace hangar {

void NodeType::complete() {
  if (base != nullptr) {
    properties.insert(properties.begin(), base->properties.begin(), base->properties.end());
  }
  const NodePtr fresh = create();
  for (Property& row : properties) row.initial = fresh->get(row);
}

Result<const Property*> NodeType::property(std::string_view wanted) const {
  for (const Property& row : properties) {
    if (row.name == wanted) return &row;
  }
  return fail(Fault::BadRequest, "{} has no property \"{}\"", name, wanted);
}

Result<const NodeType*> NodeRegistry::find(std::string_view name) const {
  for (const NodeType* type : types_) {
    if (type->name == name) return type;
  }
  std::string known;
  for (const NodeType* type : types_) known += text("{}{}", known.empty() ? "" : ", ", type->name);
  return fail(Fault::BadRequest, "there is no node type \"{}\"; the types are {}", name, known);
}

}  // namespace hangar
