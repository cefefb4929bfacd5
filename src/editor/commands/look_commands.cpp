#include "editor/commands/look_commands.hpp"

#include "editor/editor.hpp"

namespace hangar {
namespace {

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
    std::pair{translatable("Lit"), translatable("As the game draws it.")},
    std::pair{translatable("Unlit"),
              translatable("Textures alone, with no light, fog or effects.")},
    std::pair{translatable("Wireframe"), translatable("The edges of every triangle.")},
    std::pair{translatable("Normals"),
              translatable("X, Y and Z of the world as red, green and blue.")},
    std::pair{translatable("Lightmap"), translatable("Baked light alone. What has none is slate.")},
    std::pair{translatable("LOD"),
              translatable("Full detail is green, and the next levels yellow, orange and red.")},
    std::pair{translatable("Bounds"), translatable("The box around each model.")}};

}  // namespace

void addLookCommands(Editor& editor) {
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
      [&editor] { return editor.view().showsControlPoints; },
      [&editor](bool on) { editor.view().showsControlPoints = on; });

  for (int index = 0; const auto& [label, help] : kViewModes) {
    const auto mode = static_cast<ViewMode>(index++);
    addSwitch(
        editor,
        {.id = "view.mode." + asciiLower(label),
         .label = label,
         .menu = "View",
         .section = "modes",
         .help = help},
        [&editor, mode] { return editor.view().mode == mode; },
        [&editor, mode](bool) { editor.view().mode = mode; });
  }

  bool& drafts = editor.engine().rendering().drafting.allowed;
  addSwitch(
      editor,
      {.id = "view.drafts",
       .label = "Drafts While Moving",
       .menu = "View",
       .section = "textures",
       .help = "When frames are slow, a picture is coarser until it rests."},
      [&drafts] { return drafts; }, [&drafts](bool on) { drafts = on; });

  Renderer& renderer = editor.engine().rendering().renderer();
  const auto addQuality = [&](TextureQuality quality, std::string_view word, const char* label,
                              std::string_view help) {
    addSwitch(
        editor,
        {.id = text("view.textures{}", word),
         .label = label,
         .menu = "View",
         .section = "textures",
         .help = help},
        [&renderer, quality] { return renderer.textureQuality() == quality; },
        [&renderer, quality](bool) { renderer.setTextureQuality(quality); });
  };
  addQuality(TextureQuality::Full, "Full", translatable("Full-Size Textures"),
             translatable("Every stored mip level."));
  addQuality(TextureQuality::Half, "Half", translatable("Half-Size Textures"),
             translatable("Leaves out the largest mip level."));
  addQuality(TextureQuality::Quarter, "Quarter", translatable("Quarter-Size Textures"),
             translatable("Leaves out the two largest mip levels."));
}

}  // namespace hangar
