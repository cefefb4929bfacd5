#include "node/value.hpp"

namespace hangar {

bool ValueList::operator==(const ValueList& other) const { return items == other.items; }

std::size_t heldBytesOf(const Value& value) {
  if (const auto* words = std::get_if<std::string>(&value)) return words->size();
  if (const auto* asset = std::get_if<AssetRef>(&value)) return asset->ref.size();
  if (const auto* shared = std::get_if<SharedBytes>(&value)) return shared->bytes().size();
  std::size_t bytes = 0;
  if (const auto* list = std::get_if<ValueList>(&value)) {
    for (const Value& item : list->items) bytes += sizeof(Value) + heldBytesOf(item);
  }
  return bytes;
}

}  // namespace hangar
