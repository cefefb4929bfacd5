#include "editor/commands/effect_commands.hpp"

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

/// The first loaded sound of the node's effects, or null.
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
  // The primary node decides whether a command is enabled. The command then acts on every selected
  // node that it applies to.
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
  Mixer& mixer = editor.engine().mixer();
  editor.commands().add({.id = "sound.mute",
                         .label = "Mute",
                         .menu = "Game",
                         .section = "sound",
                         .icon = "volume-x",
                         .run =
                             [&mixer] {
                               mixer.setMuted(!mixer.muted());
                               return Result<>();
                             },
                         .checked = [&mixer] { return mixer.muted(); }});
}

}  // namespace hangar
