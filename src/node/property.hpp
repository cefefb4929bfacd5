#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/label.hpp"
#include "core/result.hpp"
#include "node/value.hpp"

namespace hangar {

class Node;
struct Property;

/// What a value stands for, where its type does not say.
enum class Meaning : std::uint8_t {
  Plain,
  Colour,     ///< A Vec3 of red, green and blue.
  Paragraph,  ///< Text that may have several lines.
  Code,       ///< The source of a script.
  Target,     ///< The name of one of the scene's render targets.
};

/// The values that make sense for one node just now, such as the frames that its model has.
struct Offer {
  struct Choice {
    int value;  ///< For a `NodeRef`, the id.
    Label label;
  };

  float min = 0;  ///< A range to slide over, unless it is empty.
  float max = 0;
  std::vector<Choice> choices{};  ///< Or a list to choose from.
};

struct PropertyHints {
  std::string_view label{};  ///< For people. Without one, the property's name is spelled out.
  std::string_view help{};
  Meaning meaning = Meaning::Plain;
  float min = -std::numeric_limits<float>::max();  ///< For numbers and each part of a vector.
  float max = std::numeric_limits<float>::max();
  /// For an enum: the names of its values in order. The property's value is the name.
  std::vector<std::string_view> choices{};
  /// The kind of asset that an `AssetRef` names, or the type of node that a `NodeRef` does.
  /// Without one, any will do.
  std::string_view refersTo{};
  /// It guides the inspector and refuses nothing, since assets come and go.
  Offer (*offer)(const Node&) = nullptr;
  /// False while the property does nothing to this node. Null is always true.
  bool (*applies)(const Node&, const Property&) = nullptr;
  /// Copied and saved with the node, but skipped by the inspector and the page API.
  bool hidden = false;
};

/// One row of a node type's table, from which the inspector, the scene file, undo, copying and the
/// page API all work.
struct Property {
  std::string_view name;  ///< For files and programs; never changed.
  PropertyHints hints;
  Value (*read)(const Node&, const Property&) = nullptr;
  void (*write)(Node&, const Property&, const Value&) = nullptr;  ///< Use `Node::set`.
  Value initial{};  ///< What a new node has; it also gives the type.
  Value item{};     ///< Gives the type of a list's items.

  /// Refuses a value of another type, outside the range, not finite or not among the choices.
  Result<> check(const Value& value) const;
  /// Bit for bit, so -0 is not 0.
  bool isInitial(const Value& value) const;
  bool appliesTo(const Node& node) const {
    return hints.applies == nullptr || hints.applies(node, *this);
  }
};

namespace detail {

template <class T>
constexpr bool kIsList = false;
template <class T>
constexpr bool kIsList<std::vector<T>> = true;

template <class T>
Value toValue(const T& stored, const Property& property) {
  if constexpr (std::is_enum_v<T>) {
    return std::string(property.hints.choices[static_cast<std::size_t>(stored)]);
  } else if constexpr (kIsList<T>) {
    return ValueList{std::vector<Value>(stored.begin(), stored.end())};
  } else {
    return stored;
  }
}

template <class T>
T fromValue(const Value& value, const Property& property) {
  if constexpr (std::is_enum_v<T>) {
    const auto& choices = property.hints.choices;
    return static_cast<T>(std::ranges::find(choices, std::get<std::string>(value)) -
                          choices.begin());
  } else if constexpr (kIsList<T>) {
    T list;
    for (const Value& item : std::get<ValueList>(value).items) {
      list.push_back(std::get<typename T::value_type>(item));
    }
    return list;
  } else {
    return std::get<T>(value);
  }
}

template <class T>
Value itemOf() {
  if constexpr (kIsList<T>) {
    return typename T::value_type{};
  } else {
    return {};
  }
}

template <class Member, class Class>
Class* ownerOf(Member Class::*);

template <auto Member>
using Owner = std::remove_pointer_t<decltype(ownerOf(Member))>;

}  // namespace detail

/// A property kept in a data member, or in a member of one: `field<&Spatial::local_,
/// &Transform::scale>("scale")`.
template <auto Member, auto... Inner>
Property field(std::string_view name, const PropertyHints& hints = {}) {
  using Owner = detail::Owner<Member>;
  using Stored = std::remove_cvref_t<decltype(((std::declval<Owner&>().*Member).*....*Inner))>;
  return {.name = name,
          .hints = hints,
          .read =
              [](const Node& node, const Property& property) {
                return detail::toValue(((static_cast<const Owner&>(node).*Member).*....*Inner),
                                       property);
              },
          .write =
              [](Node& node, const Property& property, const Value& value) {
                ((static_cast<Owner&>(node).*Member).*....*Inner) =
                    detail::fromValue<Stored>(value, property);
              },
          .item = detail::itemOf<Stored>()};
}

/// A property behind a pair of member functions.
template <auto Getter, auto Setter>
Property accessor(std::string_view name, PropertyHints hints = {}) {
  using Owner = detail::Owner<Getter>;
  using Stored = std::remove_cvref_t<std::invoke_result_t<decltype(Getter), const Owner&>>;
  return {name, std::move(hints),
          [](const Node& node, const Property& property) {
            return detail::toValue((static_cast<const Owner&>(node).*Getter)(), property);
          },
          [](Node& node, const Property& property, const Value& value) {
            (static_cast<Owner&>(node).*Setter)(detail::fromValue<Stored>(value, property));
          }};
}

}  // namespace hangar
