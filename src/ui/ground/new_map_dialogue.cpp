#include "ui/ground/new_map_dialogue.hpp"

#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "ui/widgets/dialogue.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

NewMapDialogue::NewMapDialogue(Editor& editor)
    : editor_(editor), pictures_(editor.engine()), swatches_(editor.engine()) {
  pictures_.keepTo(std::string(assets::kProjectMount));
  editor.commands().add({.id = "file.newMap",
                         .label = "New Map…",
                         .menu = "File",
                         .section = "new",
                         .icon = "mountain",
                         .help = "Flat, generated, or from a height map.",
                         .run = [this] {
                           opening_ = true;
                           return Result<>();
                         }});
}

void NewMapDialogue::draw() {
  if (!beginDialogue("new-map", opening_, 400)) return;
  heading(tr("New map"));
  drawShape();
  fieldLabel(tr("Size"), tr("Each side. The game's own maps measure 800 to 3,800 metres."));
  const float before = recipe_.size;
  if (numberSetting("new-map/size", recipe_.size, {16, limits::kMapSide},
                    {.step = 4, .unit = tr(" m")})) {
    recipe_.size = std::round(recipe_.size);
    if (shape_ != Shape::Picture) recipe_.range *= recipe_.size / before;
  }
  constexpr std::array kCells{32, 48, 64, 80, 128, 256, 512};
  std::vector<Label> labels;
  labels.reserve(kCells.size());
  for (const int cells : kCells) {
    const float side = recipe_.size / static_cast<float>(cells);
    labels.push_back(cells > MapRecipe::kMostGameCells
                         ? translated("{}, each {:.3g} m, not for the game", cells, side)
                         : translated("{}, each {:.3g} m", cells, side));
  }
  fieldLabel(tr("Cells"),
             tr("Along each side. The game takes 80 with little water, and 64 with much."));
  const auto current = std::ranges::find(kCells, recipe_.cells) - kCells.begin();
  if (const auto index = choice("new-map/cells", labels[current], labels))
    recipe_.cells = kCells[*index];
  drawCover();

  ImGui::Spacing();
  ImGui::BeginDisabled(shape_ == Shape::Picture && recipe_.heightMap.empty());
  if (button("new-map/create", icon::kFilePlus, tr("Create in a New Scene"))) create(true);
  ImGui::SameLine();
  if (button("new-map/here", icon::kReplace, tr("Use in This Scene"))) create(false);
  tooltip(tr("Use in This Scene"), tr("It takes the place of the ground that is there."));
  ImGui::EndDisabled();
  ImGui::EndPopup();
}

void NewMapDialogue::drawShape() {
  const std::array shapes{translated("Flat"), translated("Hills"), translated("Islands"),
                          translated("Canyons"), translated("Height map")};
  constexpr Vec2 kHeights{-limits::kMapHeight, limits::kMapHeight};
  const NumberLook metres{.step = 0.5F, .unit = tr(" m")};
  fieldLabel(tr("Land"));
  if (const auto index = choice("new-map/land", shapes[std::to_underlying(shape_)], shapes))
    shape_ = static_cast<Shape>(*index);
  if (shape_ == Shape::Flat) {
    fieldLabel(tr("Height"));
    numberSetting("new-map/height", recipe_.height, kHeights, metres);
  } else if (shape_ == Shape::Picture) {
    fieldLabel(tr("Picture"),
               tr("A PNG of 8 or 16 bits, a JPEG or a WebP, with north at the top."));
    if (auto ref = pictures_.draw("new-map/picture", recipe_.heightMap, assets::Kind::Texture))
      recipe_.heightMap = *std::move(ref);
    fieldLabel("");
    if (button("new-map/import", icon::kFolderOpen, tr("Import a Picture…")))
      runLater("file.openFiles");
    fieldLabel(tr("Black is at"));
    numberSetting("new-map/low", recipe_.range.x, kHeights, metres);
    fieldLabel(tr("White is at"));
    numberSetting("new-map/high", recipe_.range.y, kHeights, metres);
  } else {
    drawPlan();
    fieldLabel(tr("Seed"), tr("The same seed gives the same land."));
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(4));
    if (const auto typed =
            textField("new-map/seed", std::to_string(recipe_.seed)).and_then(takeNumber)) {
      recipe_.seed = static_cast<int>(std::clamp(*typed, 0.0F, 1e7F));
    }
    ImGui::SameLine(0, px(4));
    if (iconButton("new-map/next", icon::kDices, tr("Another"))) ++recipe_.seed;
    fieldLabel(tr("Height"), tr("Of the highest peaks, about."));
    numberSetting("new-map/high", recipe_.range.y, {1, limits::kMapHeight / 2}, metres);
  }
}

void NewMapDialogue::drawPlan() {
  constexpr int kCells = 40;
  const float cell = std::floor(std::min(px(3.5F), (dialogueRoom() - px(300)) / kCells));
  if (cell < 1) return;
  if (std::exchange(planned_, {shape_, recipe_.seed}) != std::pair(shape_, recipe_.seed)) {
    plan_ = land::generateRelief(*recipe().landform, kCells, 1, recipe_.seed);
  }
  fieldLabel(tr("From above"));
  ImGui::Dummy(ImVec2(cell, cell) * kCells);
  const auto colourAt = [&](int x, int y) {
    const float height = plan_.at(x, kCells - y);
    const Vec3 ground = height < 0 ? Vec3(0.2F, 0.55F + height, 0.75F)
                                   : glm::mix(Vec3(0.3F, 0.5F, 0.22F), Vec3(0.85F, 0.8F, 0.72F),
                                              std::min(height, 1.0F));
    const float light = height < 0 ? 1 : 1 + 2 * (height - plan_.at(x - 1, kCells - y + 1));
    return glm::packUnorm4x8({ground * light, 1});
  };
  for (int index = 0; index < kCells * kCells; ++index) {
    const int x = index % kCells;
    const int y = index / kCells;
    const ImVec2 min = ImGui::GetItemRectMin() + toIm(Vec2(x, y) * cell);
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor(min, min + ImVec2(cell, cell),
                                                        colourAt(x, y), colourAt(x + 1, y),
                                                        colourAt(x + 1, y + 1), colourAt(x, y + 1));
  }
}

void NewMapDialogue::drawCover() {
  if (!coverChosen_) recipe_.cover = usualCover(swatches_.known());
  constexpr std::array kNames{translatable("Ground"), translatable("Shores"),
                              translatable("Cliffs"), translatable("Peaks")};
  for (std::size_t kind = 0; kind < kNames.size(); ++kind) {
    std::string& ref = recipe_.cover[kind];
    const std::string name = "new-map/" + asciiLower(kNames[kind]);
    fieldLabel(tr(kNames[kind]),
               tr("One of the game's materials, the demo's, or a picture of your own."));
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(4));
    if (beginDropDown(name, ref.empty() ? tr("None") : assets::leafOf(ref),
                      ref.empty() ? colour::kDim : colour::kText)) {
      std::optional<Swatch> chosen;
      if (kind > 0 && menuItem(name + "/None", icon::kX, tr("None"))) chosen = Swatch{};
      if (ImGui::BeginChild("swatches", px(270, 240))) {
        if (auto swatch = swatches_.draw(name, ref)) chosen = std::move(swatch);
      }
      ImGui::EndChild();
      if (chosen) {
        ref = chosen->ref;
        coverChosen_ = true;
        ImGui::CloseCurrentPopup();
      }
      ImGui::EndPopup();
    }
    if (ref.empty()) continue;
    ImGui::SameLine(0, px(4));
    swatches_.drawThumbnail(ref, ImGui::GetFrameHeight());
  }
}

MapRecipe NewMapDialogue::recipe() const {
  MapRecipe chosen = recipe_;
  if (shape_ != Shape::Picture) chosen.heightMap.clear();
  if (shape_ != Shape::Flat && shape_ != Shape::Picture)
    chosen.landform = static_cast<land::Landform>(std::to_underlying(shape_) - 1);
  if (shape_ == Shape::Islands) chosen.water = 0;
  return chosen;
}

void NewMapDialogue::create(bool inNewScene) {
  runLater([this, inNewScene](Editor& editor) {
    (inNewScene ? createMapScene : createTerrain)(editor, recipe())
        .then([this](const Result<NodeId>& id) {
          if (editor_.report(id.transform([](NodeId) {}))) made.emit();
        });
  });
  ImGui::CloseCurrentPopup();
}

}  // namespace hangar::ui
