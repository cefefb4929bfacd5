#include "editor/effect_commands.hpp"

#include <algorithm>

#include "editor/editor.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/drawn.hpp"

namespace hangar {
namespace {

const DrawItem* itemOf(const Scene& scene, NodeId id) {
  const Node* node = scene.node(id);
  const auto* drawn = node != nullptr ? node->as<Drawn>() : nullptr;
  return drawn != nullptr ? drawn->item() : nullptr;
}

bool hasEffects(Scene& scene, NodeId id) {
  return std::ranges::any_of(scene.effects().all(), [id](const LiveEffect& effect) {
    return effect.spec().node == id && effect.asset() != nullptr && !effect.spec().transient;
  });
}

bool hasExplosions(Scene& scene, NodeId id) {
  const DrawItem* item = itemOf(scene, id);
  return item != nullptr && canExplode(*item);
}

/// The first that the node's effects have, or null.
const assets::Sound* soundOf(Scene& scene, NodeId id) {
  for (const LiveEffect& effect : scene.effects().all()) {
    if (effect.spec().node != id || effect.asset() == nullptr) continue;
    for (const auto& sound : effect.asset()->sounds) {
      if (const assets::Sound* ready = assets::valueOf(sound)) return ready;
    }
  }
  return nullptr;
}

Result<> ask(Editor& editor, NodeId id, void (Effects::*action)(NodeId)) {
  const Node* node = HANGAR_TRY(editableNode(editor.scene(), id));
  if (!hasEffects(editor.scene(), id)) {
    return fail(Fault::BadRequest, "\"{}\" has no effect that has loaded", node->name());
  }
  (editor.scene().effects().*action)(id);
  editor.scene().touch();
  return {};
}

void addSelectionCommands(Editor& editor) {
  // The primary node decides whether it is offered, and it acts on all that it can.
  const auto add = [&editor](Command command, bool (*applies)(Scene&, NodeId),
                             Result<> (*act)(Editor&, NodeId)) {
    command.menu = "Game";
    command.section = "effects";
    command.inInspector = true;
    command.enabled = [&editor, applies] {
      return !editor.selection().empty() && applies(editor.scene(), editor.selection().primary());
    };
    command.run = [&editor, applies, act]() -> Result<> {
      for (const NodeId id : editor.selection().ids()) {
        if (applies(editor.scene(), id)) HANGAR_TRY(act(editor, id));
      }
      return {};
    };
    editor.commands().add(std::move(command));
  };
  add({.id = "effect.start",
       .label = "Start Effect",
       .icon = "sparkles",
       .help = "Runs it from its beginning, with its sound."},
      hasEffects, startEffects);
  add({.id = "effect.release",
       .label = "Release Effect",
       .icon = "rotate-ccw",
       .help = "After its current run it goes back to its own time mode."},
      hasEffects, releaseEffects);
  add({.id = "effect.explode",
       .label = "Explode",
       .icon = "flame",
       .help = "Sets off the model's explosions. The model stays as it is."},
      hasExplosions, explodeModel);
  add(
      {.id = "effect.playSound", .label = "Play Sound", .icon = "volume-2"},
      [](Scene& scene, NodeId id) { return soundOf(scene, id) != nullptr; },
      [](Editor& target, NodeId id) -> Result<> {
        target.engine().mixer().audition(*soundOf(target.scene(), id));
        return {};
      });
}

void addSwitch(Editor& editor, Command command, std::function<bool()> isOn,
               std::function<void(bool)> set) {
  command.checked = isOn;
  command.run = [isOn = std::move(isOn), set = std::move(set)]() -> Result<> {
    set(!isOn());
    return {};
  };
  editor.commands().add(std::move(command));
}

/// In the order of `ViewMode`.
constexpr std::array kViewModes{
    std::pair{"Lit", "As the game draws it."},
    std::pair{"Unlit", "Textures alone, with no light, fog or effects."},
    std::pair{"Wireframe", "The edges of every triangle."},
    std::pair{"Normals", "X, Y and Z of the world as red, green and blue."},
    std::pair{"Lightmap", "Baked light alone. What has none is slate."},
    std::pair{"LOD", "Full detail is green, and the next levels yellow, orange and red."},
    std::pair{"Bounds", "The box around all of a model's frames, by which it is culled."}};

void addViewCommands(Editor& editor) {
  addSwitch(
      editor,
      {.id = "view.animate",
       .label = "Animate Materials and Effects",
       .menu = "View",
       .section = "models",
       .icon = "sparkles",
       .help = "While editing, they otherwise stand still and nothing is redrawn."},
      [&editor] { return editor.animates(); }, [&editor](bool on) { editor.setAnimates(on); });
  addSwitch(
      editor,
      {.id = "view.controlPoints",
       .label = "Control Points",
       .menu = "View",
       .section = "models",
       .icon = "crosshair",
       .help = "Shows the muzzles, feet and effect anchors of the selected models."},
      [&editor] { return editor.showsControlPoints; },
      [&editor](bool on) { editor.showsControlPoints = on; });

  for (int index = 0; const auto& [label, help] : kViewModes) {
    const auto mode = static_cast<ViewMode>(index++);
    addSwitch(
        editor,
        {.id = "view.mode." + asciiLower(label),
         .label = label,
         .menu = "View",
         .section = "modes",
         .help = help},
        [&editor, mode] { return editor.viewMode == mode; },
        [&editor, mode](bool) { editor.viewMode = mode; });
  }

  Renderer& renderer = editor.engine().rendering().renderer();
  const auto addQuality = [&](TextureQuality quality, std::string_view word,
                              std::string_view help) {
    addSwitch(
        editor,
        {.id = text("view.textures{}", word),
         .label = text("{}-Size Textures", word),
         .menu = "View",
         .section = "textures",
         .help = help},
        [&renderer, quality] { return renderer.textureQuality() == quality; },
        [&renderer, quality](bool) { renderer.setTextureQuality(quality); });
  };
  addQuality(TextureQuality::Full, "Full", "Every stored mip level.");
  addQuality(TextureQuality::Half, "Half", "Leaves out the largest mip level.");
  addQuality(TextureQuality::Quarter, "Quarter", "Leaves out the two largest mip levels.");
}

}  // namespace

Result<> startEffects(Editor& editor, NodeId node) { return ask(editor, node, &Effects::start); }

Result<> releaseEffects(Editor& editor, NodeId node) {
  return ask(editor, node, &Effects::release);
}

Result<> explodeModel(Editor& editor, NodeId node) {
  Scene& scene = editor.scene();
  const Node* found = HANGAR_TRY(editableNode(scene, node));
  if (!hasExplosions(scene, node)) {
    return fail(Fault::BadRequest, "\"{}\" has no .ndp that names an explosion", found->name());
  }
  scene.effects().explode(*itemOf(scene, node), scene.library());
  scene.touch();
  return {};
}

void playSound(Editor& editor, std::string_view ref, std::function<void(const Result<>&)> done) {
  assets::Library& library = editor.engine().library();
  const assets::Shared<assets::Sound> sound = library.sound(ref);
  library.whenSettled(sound, [&editor, sound, done = std::move(done)] {
    if (sound->value) editor.engine().mixer().audition(*sound->value);
    done(sound->value ? Result<>() : std::unexpected(sound->error));
  });
}

void addEffectCommands(Editor& editor) {
  addSelectionCommands(editor);
  addViewCommands(editor);
  Mixer& mixer = editor.engine().mixer();
  addSwitch(
      editor,
      {.id = "sound.mute", .label = "Mute", .menu = "Game", .section = "sound", .icon = "volume-x"},
      [&mixer] { return mixer.muted(); }, [&mixer](bool on) { mixer.setMuted(on); });
}

}  // namespace hangar
