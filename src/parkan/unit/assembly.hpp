#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"
#include "parkan/record.hpp"
#include "parkan/signature.hpp"

// From a mission's object to its models: `.dat` files and `objects.rlb`.
namespace hangar::parkan {

constexpr std::string_view kPrototypeArchive = "objects.rlb";

/// Types of the entries of `objects.rlb`.
constexpr std::uint32_t kSceneryType = tag("STAT");
constexpr std::uint32_t kBodyType = tag("BTLU");
constexpr std::uint32_t kOuterPartType = tag("EXTO");  ///< The only mounted parts that are drawn.
constexpr std::uint32_t kInnerPartType = tag("INTO");
constexpr std::uint32_t kBuildingType = tag("FORT");

/// An entry of `objects.rlb`: the files that make up one thing.
struct Prototype {
  std::vector<ResourceName> resources{};  ///< Some may be empty.

  /// The first whose name ends in `extension`, such as ".msh", in any letter case; or null.
  const ResourceName* find(std::string_view extension) const;
  /// The other prototype that stands in where this one has no model; or null.
  const ResourceName* base() const;
};

Result<Prototype> readPrototype(Bytes payload);
Result<Buffer> writePrototype(const Prototype& prototype);

struct Component {
  ResourceName prototype{};
  std::optional<std::size_t> parent{};  ///< An earlier component; only the first has none.
  std::int32_t mount = -1;  ///< For an outer part, a node of the parent's model. Not checked.
  std::string title{};
  std::uint32_t category = 0;  ///< Unreliable.
  Buffer stored{};             ///< As it was read.
};

/// A `.dat` file: a unit or a building as a tree of prototypes.
struct Assembly {
  static constexpr std::uint32_t kWarrior = 0x01008000;
  static constexpr std::uint32_t kHero = 0x01020000;
  static constexpr std::uint32_t kBridgeHalf = 0x80001000;

  std::uint32_t typeWord = kWarrior;
  std::vector<Component> components{};  ///< Never empty; each is followed by its subtree.

  bool isBuilding() const { return (typeWord & 0x80000000) != 0; }
  bool isRobot() const { return (typeWord & 0x01000000) != 0; }
};

/// "hero", "generator"; empty for a type word that the game does not have.
std::string_view roleOf(std::uint32_t typeWord);

Result<Assembly> readAssembly(Bytes file);
Result<Buffer> writeAssembly(const Assembly& assembly);

}  // namespace hangar::parkan
