#include "editor/play/controls.hpp"

#include <algorithm>
#include <set>

#include "editor/project/scene_refs.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/character/character.hpp"
#include "sim/script/script.hpp"

namespace hangar {
namespace {

constexpr std::size_t kMostButtons = 6;

/// The label of the touch button for `key`. Empty if the key gets no button.
std::string labelOf(std::string_view key) {
  if (key.size() == 4 && key.starts_with("Key")) return std::string(key.substr(3));
  if (key.size() == 6 && key.starts_with("Digit")) return std::string(key.substr(5));
  if (key == "MouseRight") return tr("Alt fire");
  return key == "Enter" || key == "Tab" ? std::string(key) : "";
}

}  // namespace

Controls controlsOf(Engine& engine, const Scene& scene) {
  Controls controls;
  std::set<std::string, std::less<>> named;
  bool flies = false;
  forEachReached(engine, scene, [&](const Scene& each) {
    std::ranges::move(refsIn(each), std::inserter(named, named.end()));
    each.root().forEach([&](const Node& node) {
      if (const auto* script = node.as<Script>()) {
        controls.moves |= script->source().contains("input.move(");
        controls.looks |= script->source().contains("input.look(");
      } else if (const auto* driver = node.as<Driver>(); driver != nullptr && driver->enabled()) {
        controls.moves = true;
        flies |= driver->flies();
      } else if (const auto* character = node.as<Character>();
                 character != nullptr && character->enabled()) {
        controls.moves = controls.looks = true;
        if (character->jumps()) named.insert("jump");
        if (character->runs()) named.insert("run");
      }
    });
  });

  const auto take = [&](std::initializer_list<const char*> keys) {
    std::size_t found = 0;
    for (const char* key : keys) found += named.erase(key);
    return found > 0;
  };
  const bool letters = take({"KeyW", "KeyA", "KeyS", "KeyD"});
  controls.asArrows = take({"ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"}) && !letters;
  controls.moves |= letters || controls.asArrows;

  const auto offer = [&](bool wanted, std::string label, std::string key) {
    const bool isNew = !std::ranges::contains(controls.buttons, key, &Controls::Button::key);
    if (wanted && isNew && controls.buttons.size() < kMostButtons)
      controls.buttons.push_back({std::move(label), std::move(key)});
  };
  offer(take({"jump"}), tr("Jump"), "Space");
  offer(take({"fire", "MouseLeft"}), tr("Fire"), "MouseLeft");
  offer(flies, tr("Up"), "KeyE");
  offer(flies, tr("Down"), "KeyQ");
  offer(take({"Space"}), tr("Space"), "Space");
  offer(take({"run", "ShiftLeft", "ShiftRight"}), tr("Run"), "ShiftLeft");
  for (const std::string& key : named) offer(!labelOf(key).empty(), labelOf(key), key);
  return controls;
}

}  // namespace hangar
