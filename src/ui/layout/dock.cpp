#include "ui/layout/dock.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "editor/api/argument.hpp"

namespace hangar::ui {
namespace {

/// Removes the tabs that the dock uses from `unplaced`. Gives nothing for a dock without tabs.
std::optional<Dock> read(const Argument& stored, std::vector<std::string>& unplaced) {
  const auto number = [&](const char* key, float usual) {
    return std::clamp(stored.at(key).as<float>().value_or(usual), 0.0F, 1e6F);
  };
  if (stored.at("main").given()) {
    std::optional<Dock> main = read(stored.at("main"), unplaced);
    std::optional<Dock> side = read(stored.at("side"), unplaced);
    if (!main || !side) return main ? main : side;
    return Dock::split(*std::move(main), *std::move(side),
                       {static_cast<Edge>(std::min(number("edge", 0), 3.0F)), number("share", 0.5F),
                        number("least", 0), number("most", 1e6F), number("dragged", 0)});
  }
  std::vector<std::string> tabs;
  for (const Argument& each : stored.at("tabs").asList().value_or(std::vector<Argument>())) {
    const std::string tab = each.as<std::string>().value_or("");
    if (std::erase(unplaced, tab) > 0) tabs.push_back(tab);
  }
  if (tabs.empty()) return std::nullopt;
  Dock leaf = Dock::of(std::move(tabs));
  leaf.open = stored.at("open").as<bool>().value_or(true);
  const std::string front = stored.at("front").as<std::string>().value_or("");
  if (std::ranges::contains(leaf.tabs, front)) leaf.front = front;
  return leaf;
}

}  // namespace

Dock Dock::of(std::vector<std::string> tabs) {
  std::string front = tabs.front();
  return {.tabs = std::move(tabs), .front = std::move(front)};
}

Dock Dock::split(Dock main, Dock side, Fit fit) {
  return {.parts = {std::move(main), std::move(side)}, .fit = fit};
}

bool Dock::shows() const { return isLeaf() ? open : std::ranges::any_of(parts, &Dock::shows); }

Dock* Dock::leafOf(std::string_view tab) {
  for (Dock& part : parts) {
    if (Dock* found = part.leafOf(tab)) return found;
  }
  return std::ranges::contains(tabs, tab) ? this : nullptr;
}

std::vector<std::string> Dock::allTabs() const {
  std::vector<std::string> all = tabs;
  for (const Dock& part : parts) std::ranges::move(part.allTabs(), std::back_inserter(all));
  return all;
}

void Dock::remove(const std::string& tab) {
  if (isLeaf()) {
    std::erase(tabs, tab);
    if (front == tab && !tabs.empty()) front = tabs.front();
    return;
  }
  for (Dock& part : parts) part.remove(tab);
  std::erase_if(parts, [](const Dock& part) { return part.isLeaf() && part.tabs.empty(); });
  if (parts.size() == 1) *this = Dock(std::move(parts.front()));
}

void Dock::moveAmong(const std::string& tab, const std::string& neighbour, bool before) {
  if (tab == neighbour) return;
  remove(tab);
  Dock& leaf = *leafOf(neighbour);
  leaf.tabs.insert(before ? std::ranges::find(leaf.tabs, neighbour) : leaf.tabs.end(), tab);
  leaf.front = tab;
}

void Dock::moveBeside(const std::string& tab, const std::string& neighbour, Edge edge) {
  std::vector<std::string> staying = leafOf(neighbour)->tabs;
  std::erase(staying, tab);
  if (staying.empty()) return;
  remove(tab);
  Dock& leaf = *leafOf(staying.front());
  leaf = split(leaf, of({tab}), {edge});
}

void Dock::exchange(const std::string& one, const std::string& other) {
  const auto rename = [&](std::string& tab) {
    if (tab == one || tab == other) tab = tab == one ? other : one;
  };
  std::ranges::for_each(tabs, rename);
  rename(front);
  for (Dock& part : parts) part.exchange(one, other);
}

Json Dock::toJson() const {
  JsonMembers members;
  if (isLeaf()) {
    members.emplace_back("tabs", tabs);
    members.emplace_back("front", front);
    members.emplace_back("open", open);
  } else {
    members.emplace_back("main", parts[0].toJson());
    members.emplace_back("side", parts[1].toJson());
    members.emplace_back("edge", static_cast<int>(fit.edge));
    members.emplace_back("share", fit.share);
    members.emplace_back("least", fit.least);
    members.emplace_back("most", fit.most);
    members.emplace_back("dragged", fit.dragged);
  }
  return objectOf(std::move(members));
}

Dock Dock::fromJson(const Json& json, const Dock& usual) {
  const std::vector<std::string> all = usual.allTabs();
  std::vector<std::string> unplaced = all;
  Dock dock = read(Argument(json), unplaced).value_or(usual);
  // A panel that is newer than the layout joins the one that usually comes before it.
  Dock* previous = dock.leafOf(dock.allTabs().front());
  for (const std::string& tab : all) {
    if (dock.leafOf(tab) == nullptr) previous->tabs.push_back(tab);
    previous = dock.leafOf(tab);
  }
  return dock;
}

}  // namespace hangar::ui
