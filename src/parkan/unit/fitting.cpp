#include "parkan/unit/fitting.hpp"

#include <algorithm>
#include <array>

#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kLongestTitle = 31;

/// A component with all that is fitted to it.
struct Branch {
  Component component{};
  std::size_t index = SIZE_MAX;  ///< Index in the source assembly.
  bool inSocket = false;
  std::vector<Branch> children{};

  /// The constructor writes slots first, then sockets, both ascending.
  std::pair<bool, std::int32_t> order() const { return {inSocket, component.mount}; }

  void add(Branch child) {
    const auto later = std::ranges::find_if(
        children, [&](const Branch& other) { return other.order() > child.order(); });
    children.insert(later, std::move(child));
  }

  Branch* find(std::size_t wanted) {
    if (index == wanted) return this;
    for (Branch& child : children) {
      if (Branch* found = child.find(wanted)) return found;
    }
    return nullptr;
  }
};

Branch treeOf(const Build& build) {
  const std::vector<Component>& components = build.assembly.components;
  std::vector<Branch> branches(components.size());
  for (const Place& place : placesOf(build)) {
    if (place.filled) branches[*place.filled].inSocket = place.isSocket;
  }
  for (std::size_t index = components.size(); index-- > 0;) {
    Branch& branch = branches[index];
    branch.component = components[index];
    branch.index = index;
    std::ranges::reverse(branch.children);
    if (index > 0) branches[*components[index].parent].children.push_back(std::move(branch));
  }
  return std::move(branches.front());
}

void flatten(const Branch& branch, std::optional<std::size_t> parent, Assembly& assembly) {
  const std::size_t index = assembly.components.size();
  assembly.components.emplace_back(branch.component).parent = parent;
  for (const Branch& child : branch.children) flatten(child, index, assembly);
}

Assembly assemblyOf(const Branch& root, std::uint32_t typeWord) {
  Assembly assembly{typeWord};
  flatten(root, std::nullopt, assembly);
  return assembly;
}

std::uint32_t categoryFor(const Place& place) {
  if (place.isSocket) return place.host == 0 ? 1 : 4;
  return place.label.starts_with("i_arm") ? 2 : place.label.starts_with("i_c") ? 5 : 3;
}

Branch branchOf(const std::string& name, const std::optional<Place>& place, const Stock& stock) {
  Buffer title = encodeText(stock.research.titleOf(name)).value_or(Buffer{});
  title.resize(std::min(title.size(), kLongestTitle));
  return {.component = {.prototype = {std::string(kPrototypeArchive), name},
                        .mount = place ? place->mount : -1,
                        .title = decodeName(title),
                        .category = place ? categoryFor(*place) : 0},
          .inSocket = place && place->isSocket};
}

/// `part` with its slots and sockets filled. `spares` are the replaced part's fittings, to reuse.
Branch equipped(const Part& part, const std::optional<Place>& place, std::vector<Branch> spares,
                const Stock& stock) {
  Branch branch = branchOf(part.name, place, stock);
  if (place && !place->isSocket) return branch;
  for (const Place& own : placesIn(part, place ? 1 : 0)) {
    const auto spare = std::ranges::find_if(spares, [&](const Branch& each) {
      return each.inSocket == own.isSocket && own.takes(each.component.prototype.name);
    });
    if (spare != spares.end()) {
      spare->component.mount = own.mount;
      branch.add(std::move(*spare));
      spares.erase(spare);
    } else if (!own.isSocket && !own.label.starts_with("i_brn_")) {
      const std::string usual = stock.spelled(own.label + "_df");
      if (!usual.empty()) branch.add(branchOf(usual, own, stock));
    }
  }
  return branch;
}

std::uint32_t typeWordOf(std::uint8_t role) {
  constexpr std::array kFromThree{0x01002000U, 0x01004000U, 0x01010000U, Assembly::kHero};
  return role >= 3 && role <= 6 ? kFromThree[role - 3] : Assembly::kWarrior;
}

}  // namespace

Assembly startDesign(const Part& chassis, const Stock& stock) {
  return assemblyOf(equipped(chassis, std::nullopt, {}, stock), Assembly::kWarrior);
}

Assembly withPart(const Build& build, const std::optional<Place>& place, const Part& part,
                  const Stock& stock) {
  Branch root = treeOf(build);
  std::uint32_t typeWord = build.assembly.typeWord;
  if (!place) return assemblyOf(equipped(part, place, std::move(root.children), stock), typeWord);

  if (Branch* old = place->filled ? root.find(*place->filled) : nullptr) {
    *old = equipped(part, place, std::move(old->children), stock);
  } else {
    root.find(place->host)->add(equipped(part, place, {}, stock));
  }
  const Research::Item* item = stock.research.find(part.name);
  if (item != nullptr && place->host == 0 && place->isSocket && build.assembly.isRobot())
    typeWord = typeWordOf(item->role);
  return assemblyOf(root, typeWord);
}

Assembly withoutPart(const Build& build, const Place& place) {
  Branch root = treeOf(build);
  std::erase_if(root.find(place.host)->children,
                [&](const Branch& child) { return child.index == place.filled; });
  return assemblyOf(root, build.assembly.typeWord);
}

}  // namespace hangar::parkan
