#pragma once

#include <random>

#include "editor/adding/adding.hpp"
#include "editor/adding/display_layout.hpp"
#include "editor/commands/clipboard.hpp"
#include "editor/document/operations.hpp"
#include "engine/registry.hpp"

namespace hangar {

/// Does one random thing that a user could do.
class RandomUser {
 public:
  RandomUser(Editor& editor, unsigned seed) : editor_(editor), random_(seed) {}

  void act() {
    std::vector<NodeId> all;
    editor_.scene().root().forEach([&](const Node& node) { all.push_back(node.id()); });
    editor_.selection().set({pick(all), pick(all)});
    // A refusal, such as moving a node into itself, is part of the test.
    std::ignore = perform(all);
  }

 private:
  Result<> perform(const std::vector<NodeId>& all) {
    constexpr std::size_t kCrowded = 60;
    switch (all.size() > kCrowded ? 0 : below(12)) {
      case 0:
        return deleteSelection(editor_.document());
      case 1:
        return duplicateSelection(editor_.document());
      case 2:
        return groupSelection(editor_.document());
      case 3:
      case 4:
        return moveSelection(editor_.document(), pick(all), pick(all));
      case 5:
        HANGAR_TRY(copyToClipboard(editor_));
        return pasteFromClipboard(editor_);
      case 6: {
        const std::string display = text("Display {}", below(3));
        return below(2) == 0 ? addDisplay(editor_, display) : removeDisplay(editor_, display);
      }
      case 7:
      case 8:
        return addNode(editor_, *pick(sceneNodeTypes().types()), "Узел %s");
      default:
        return drag(*editor_.scene().node(pick(all)));
    }
  }

  Result<> drag(const Node& node) {
    const Property& property = pick(node.type().properties);
    if (property.hints.hidden) return {};
    Transaction edit = editor_.history().begin("Drag");
    for (int move = 0; move < 3; ++move) {
      HANGAR_TRY(edit.set(node.id(), property.name, valueFor(property)));
    }
    if (below(5) != 0) edit.commit();
    return {};
  }

  Value valueFor(const Property& property) {
    const auto number = [&] {
      return std::uniform_real_distribution<float>(std::max(property.hints.min, -3.0F),
                                                   std::min(property.hints.max, 9.0F))(random_);
    };
    if (!property.hints.choices.empty()) return std::string(pick(property.hints.choices));
    const std::array<Value, std::variant_size_v<Value>> values{
        below(2) == 0,
        static_cast<int>(number()),
        number(),
        std::to_string(below(100)),
        Vec2(number(), number()),
        Vec3(number(), number(), number()),
        Quat(number(), number(), number(), number()),
        property.initial,
        NodeRef{static_cast<NodeId>(below(20))},
        AssetRef{std::to_string(below(100))},
        property.initial,
        property.initial};
    return values[property.initial.index()];
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }
  template <class List>
  const List::value_type& pick(const List& list) {
    return list[below(list.size())];
  }

  Editor& editor_;
  std::mt19937 random_;
};

}  // namespace hangar
