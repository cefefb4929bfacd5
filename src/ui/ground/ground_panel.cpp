#include "ui/ground/ground_panel.hpp"

#include <imgui_internal.h>

#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "editor/document/operations.hpp"
#include "editor/ground/sculpting.hpp"
#include "node/node_type.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

using Kind = land::Brush::Kind;

constexpr Vec2 kHeights{-limits::kMapHeight, limits::kMapHeight};

/// Fields for a minimum and a maximum, which are kept in order.
void rangeSetting(const std::string& name, Vec2& value, Vec2 limits, const NumberLook& look) {
  const float width = (ImGui::CalcItemWidth() - px(3)) / 2;
  ImGui::SetNextItemWidth(width);
  if (numberSetting(name + "/from", value.x, limits, look)) value.y = std::max(value.x, value.y);
  ImGui::SameLine(0, px(3));
  ImGui::SetNextItemWidth(width);
  if (numberSetting(name + "/to", value.y, limits, look)) value.x = std::min(value.x, value.y);
}

void commandButtons(Editor& editor, std::initializer_list<std::string_view> ids) {
  Flow flow;
  for (const std::string_view id : ids) {
    const Command* command = editor.commands().find(id);
    if (command == nullptr || !command->isEnabled()) continue;
    flow.makeRoom(buttonWidth(icon::named(command->icon), tr(command->label)));
    commandButton(editor, id, true);
  }
}

}  // namespace

GroundPanel::GroundPanel(Editor& editor, ToolSettings& settings)
    : Panel("Ground", icon::kMountain, "ground"),
      editor_(editor),
      settings_(settings),
      ground_(settings.ground),
      swatches_(editor.engine()),
      assets_(editor.engine()) {}

void GroundPanel::draw() {
  ground_.fitTo(editor_);
  constexpr std::array kTools{translatable("Sculpt"), translatable("Paint"),
                              translatable("Scatter"), translatable("Place")};
  for (int index = 0; const char* name : kTools) {
    const Command& command = *editor_.commands().find("tool." + asciiLower(name));
    if (segment("ground/" + asciiLower(name), tr(name), command.checked(), index++, 4))
      runLater(command.id);
    tooltip(tr(command.label), tr(command.help), command.shortcuts.front().label(editor_.mac));
  }
  ImGui::Spacing();
  const Terrain* terrain = workedTerrain(editor_);
  if (settings_.tool == Tool::Scatter) {
    drawScatter();
  } else if (settings_.tool == Tool::Place) {
    drawPlace();
  } else if (terrain == nullptr) {
    if (emptyState(icon::kMountain, translatable("This scene has no ground"),
                   translatable("Make a map, or open one from the Missions tab."),
                   translatable("New Map…"))) {
      runLater("file.newMap");
    }
  } else if (settings_.tool == Tool::Sculpt) {
    drawSculpt();
  } else if (settings_.tool == Tool::Paint) {
    drawPaint(*terrain);
  }
  if (terrain != nullptr && section("ground", "Water and lava")) drawLiquid(*terrain);
  if (terrain != nullptr && section("ground", "Map")) drawMap(*terrain);
  finishOnRelease(flooding_);
}

void GroundPanel::drawBrush(bool withStrength) {
  const Vec2 radii = GroundSettings::radiiFor(editor_);
  fieldLabel(tr("Radius"), tr("The keys [ and ] change it too."));
  numberSetting("ground/radius", ground_.radius, radii,
                {.step = radii.y / 400, .unit = tr(" m"), .range = radii});
  if (!withStrength) return;
  fieldLabel(tr("Strength"), tr("Shift with [ and ] changes it too."));
  numberSetting("ground/strength", ground_.strength, {0.01F, 1},
                {.step = 0.005F, .range = Vec2(0, 1)});
}

void GroundPanel::drawSculpt() {
  constexpr std::array kNames{translatable("Raise"),  translatable("Lower"),
                              translatable("Smooth"), translatable("Flatten"),
                              translatable("Ramp"),   translatable("Noise")};
  for (int index = 0; const char* name : kNames) {
    const auto kind = static_cast<Kind>(index);
    if (segment("ground/" + asciiLower(name), tr(name), ground_.shaping == kind, index++, 3))
      ground_.shaping = kind;
  }
  drawBrush(ground_.shaping != Kind::Ramp);
  if (ground_.shaping != Kind::Flatten) return;
  fieldLabel(tr("Set height"),
             tr("Otherwise it flattens to the height at which the stroke begins."));
  if (bool fixed = ground_.height.has_value(); checkbox("ground/fixed", fixed)) {
    ground_.height = fixed ? std::optional(5.0F) : std::nullopt;
  }
  if (!ground_.height) return;
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  numberSetting("ground/height", *ground_.height, kHeights, {.step = 0.1F, .unit = tr(" m")});
}

void GroundPanel::drawPaint(const Terrain& terrain) {
  drawBrush(true);
  if (auto chosen = swatches_.draw("ground/material", ground_.swatch.ref, swatchesOf(terrain)))
    ground_.swatch = *std::move(chosen);
  paragraph(tr("Drop a picture on the page to paint with it."));
}

std::optional<std::string> GroundPanel::chooseAsset(std::string_view name,
                                                    std::string_view current) {
  const bool isModel = editor_.engine().library().find(current).value_or(assets::Listed{}).kind ==
                       assets::Kind::Model;
  fieldLabel(tr("Scenery or unit"));
  auto chosen = assets_.draw(text("{}/unit", name), isModel ? "" : current, assets::Kind::Unit);
  fieldLabel(tr("Model"),
             tr("Your own, or a bare one of the game's. A mission's export makes it scenery."));
  if (auto model =
          assets_.draw(text("{}/model", name), isModel ? current : "", assets::Kind::Model))
    chosen = std::move(model);
  return chosen == "" ? std::nullopt : chosen;
}

void GroundPanel::drawMix() {
  std::vector<ScatterBrush::Share>& mix = ground_.scatter.mix;
  heading(tr("Mix"));
  std::optional<std::string> removed;
  for (auto& [ref, weight] : mix) {
    const ScopedId id(ref);
    const std::string name = text("ground/mix/{}", assets::leafOf(ref));
    const float side = ImGui::GetFrameHeight();
    swatches_.drawThumbnail(ref, side);
    ImGui::SameLine();
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - side - px(72), 1.0F), side});
    drawText(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), assets::leafOf(ref));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(60));
    numberSetting(name, weight, {0, 100}, {.step = 0.05F, .unit = "×"});
    tooltip(tr("Weight"), tr("How often it is chosen, against the others."));
    ImGui::SameLine(0, px(2));
    if (iconButton(name + "/remove", icon::kX, tr("Take it out of the mix"))) removed = ref;
  }
  std::erase_if(mix, [&](const auto& share) { return share.ref == removed; });
  const std::optional<std::string> added = chooseAsset("ground/add", "");
  if (added && !std::ranges::contains(mix, *added, &ScatterBrush::Share::ref))
    mix.push_back({*added});
}

void GroundPanel::drawScatter() {
  ScatterBrush& brush = ground_.scatter;
  if (segment("ground/strew", tr("Strew"), !brush.erases, 0, 2)) brush.erases = false;
  if (segment("ground/erase", tr("Erase"), brush.erases, 1, 2)) brush.erases = true;
  tooltip(tr("Erase"), tr("Removes what is in the mix, and nothing else."), "Shift");
  drawBrush(false);
  fieldLabel(tr("Spacing"), tr("No two things stand closer than this."));
  numberSetting("ground/spacing", brush.spacing, {0.05F, 1000}, {.step = 0.05F, .unit = tr(" m")});
  fieldLabel(tr("Turn"), tr("The angle within which each is turned at random."));
  numberSetting("ground/turn", brush.turnDegrees, {0, 360}, {.step = 1, .unit = "°"});
  fieldLabel(tr("Size"),
             tr("The least and the most. A mission's units and buildings keep theirs."));
  rangeSetting("ground/size", brush.size, {0.01F, 100}, {.unit = "×"});
  fieldLabel(tr("Slope"), tr("Nothing is put on flatter or steeper ground, or in water."));
  rangeSetting("ground/slope", brush.slopeDegrees, {0, 90}, {.step = 0.25F, .unit = "°"});
  drawMix();
}

void GroundPanel::drawPlace() {
  if (auto chosen = chooseAsset("ground/placed", ground_.placed))
    ground_.placed = *std::move(chosen);
  swatches_.drawThumbnail(ground_.placed, px(56));
  ImGui::SameLine();
  paragraph(
      tr("Click to place one, or drag to turn it too. In a mission it joins the clan of what is "
         "selected."));
}

void GroundPanel::drawLiquid(const Terrain& terrain) {
  using Liquid = Terrain::Liquid;
  const std::optional<land::Flood> flood =
      terrain.isShaped() ? terrain.landscape()->flood() : land::floodOf(*terrain.faces());
  const Box box = terrain.faces()->box;
  const Liquid present = !flood ? Liquid::None : flood->isLava ? Liquid::Lava : Liquid::Water;
  float level = flood ? flood->level : std::round(std::lerp(box.min.z, box.max.z, 0.2F));
  // On level ground, start the water below the surface, so that digging makes a lake.
  if (!flood && box.size().z < 2) level = std::floor(box.min.z) - 1;
  std::optional<Liquid> wanted;
  for (int index = 0;
       const char* name : {translatable("None"), translatable("Water"), translatable("Lava")}) {
    const auto kind = static_cast<Liquid>(index + 1);
    if (segment("ground/" + asciiLower(name), tr(name), kind == present, index++, 3) &&
        kind != present)
      wanted = kind;
  }
  if (flood) {
    fieldLabel(tr("Level"), tr("All the ground below it is flooded."));
    if (numberSetting("ground/level", level, kHeights, {.step = 0.05F, .unit = tr(" m")}))
      wanted = present;
  }
  if (wanted) editor_.report(setLiquid(editor_, flooding_, terrain, wanted, level));
}

void GroundPanel::drawMap(const Terrain& terrain) {
  const Property& walkable = **terrain.type().property("walkable");
  fieldLabel(tr("Show walkable"), tr(walkable.hints.help));
  if (bool on = std::get<bool>(terrain.get(walkable)); checkbox("ground/walkable", on)) {
    editor_.report(setProperty(editor_.document(), std::array{terrain.id()}, "walkable", on));
  }
  if (const std::size_t strays = strayPatchesOf(terrain); strays > 0) {
    paragraph(tr("The changes to {} were made on another map, and do not show. The next stroke "
                 "discards them.",
                 counted(strays, "square")),
              colour::kWarning);
  }
  commandButtons(editor_, {"mission.create", "file.newMap", "ground.revert", "ground.exportHeights",
                           "ground.exportMap"});
}

}  // namespace hangar::ui
