#include "ui/units/designer_panel.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "editor/adding/adding.hpp"
#include "editor/assets/modding.hpp"
#include "editor/document/operations.hpp"
#include "editor/project/own_files.hpp"
#include "mission/units/catalogue.hpp"
#include "mission/units/designing.hpp"
#include "mission/units/reshaping.hpp"
#include "parkan/unit/rating.hpp"
#include "scene/nodes/unit.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kTileSide = 84;
constexpr float kNarrowest = 620;  // For three columns.

/// The file of the one unit that is selected, if it has one.
std::optional<assets::Listed> selectedUnit(Editor& editor) {
  const Node* node = editor.scene().node(editor.selection().primary());
  const Unit* unit = node != nullptr ? node->as<Unit>() : nullptr;
  if (unit == nullptr || unit->design() == nullptr || !unit->design()->assembly.isRobot())
    return std::nullopt;
  const Result<assets::Listed> file = editor.engine().library().find(unit->asset());
  return file ? std::optional(*file) : std::nullopt;
}

}  // namespace

DesignerPanel::DesignerPanel(Editor& editor, AssetFocus& focus)
    : Panel("Designer", icon::kWrench, "units"),
      editor_(editor),
      thumbnails_(editor.engine()),
      units_(editor.engine()),
      models_(editor.engine()) {
  models_.keepTo(std::string(assets::kProjectMount));
  focus.designAsked.connect(*this, [this](const std::string& ref) { open(ref); });
  editor.commands().add(
      {.id = "file.newUnit",
       .label = "New Unit…",
       .menu = "File",
       .section = "new",
       .icon = "wrench",
       .help = "Puts a robot together from a chassis, a turret, guns and inner parts.",
       .run = [this] {
         ref_.clear();
         wanted.emit();
         return Result<>();
       }});
  editor.commands().add(
      {.id = "unit.design",
       .label = "Design This Unit",
       .menu = "Edit",
       .section = "unit",
       .icon = "wrench",
       .help = "Changes its parts. One of the game's units first gets a design of its own.",
       .inInspector = true,
       .run =
           [this] {
             const assets::Listed file = *selectedUnit(editor_);
             if (isDesign(file)) {
               open(file.ref);
               return Result<>();
             }
             designFrom(editor_, file.ref)
                 .then(
                     [this, node = editor_.selection().primary()](const Result<std::string>& ref) {
                       editor_.report(ref.and_then([&](const std::string& made) {
                         open(made);
                         return setProperty(editor_.document(), std::array{node}, "asset", made);
                       }));
                     });
             return Result<>();
           },
       .enabled =
           [&editor] {
             return editor.engine().game().state() == GameState::Editing && selectedUnit(editor);
           }});
}

void DesignerPanel::open(const std::string& ref) {
  if (!isDesign(editor_.engine().library().find(ref).value_or(assets::Listed{}))) {
    designFrom(editor_, ref).then([this](const Result<std::string>& made) {
      editor_.report(made.transform([this](const std::string& own) { open(own); }));
    });
    return;
  }
  ref_ = ref;
  picture_.reset();
  place_.reset();
  wanted.emit();
  editor_.engine().requestRender();
}

void DesignerPanel::followRename() {
  for (const auto& [key, file] : editor_.engine().library().ownFiles()) {
    if (!std::ranges::contains(file.formerRefs, ref_)) continue;
    ref_ = file.ref;
    return picture_.reset();
  }
}

void DesignerPanel::draw() {
  assets::Library& library = editor_.engine().library();
  if (!ref_.empty() && !library.find(ref_)) followRename();
  const Result<assets::Listed> file = library.find(ref_);
  if (!file) {
    picture_.reset();
    build_.reset();
    return drawStart();
  }
  build_ = library.build(ref_);
  if (!picture_) picture_ = std::make_unique<UnitPicture>(editor_, *file);
  drawBar();
  const std::shared_ptr<const assets::Build> build = build_->value;
  if (!build) return drawAssetStatus("designer", *build_);
  research_ = researchOf(library, build->archive);
  const std::vector<parkan::Place> places = parkan::placesOf(*build);
  if (place_ >= places.size()) place_.reset();

  const ImVec2 room = ImGui::GetContentRegionAvail();
  const bool wide = room.x >= px(kNarrowest);
  const auto column = [&](const char* id, float share, float narrowHeight, const auto& fill) {
    if (ImGui::BeginChild(
            id, wide ? ImVec2(std::floor(room.x * share), 0) : ImVec2(0, px(narrowHeight))))
      fill();
    ImGui::EndChild();
    if (wide) ImGui::SameLine();
  };
  const std::optional<std::size_t> placeBefore = place_;
  column("unit", 0.38F, 330, [&] {
    const float height = std::max(ImGui::GetContentRegionAvail().y - px(170), px(140));
    if (const auto clicked = picture_->draw(places, place_, height)) place_ = clicked;
    drawFigures(*build);
  });
  column("places", 0.33F, 260, [&] { drawPlaces(*build, places); });
  column("choices", 0, 320,
         [&] { drawChoices(*build, place_ ? std::optional(places[*place_]) : std::nullopt); });
  // In one column, the parts for the clicked place would be out of sight below.
  if (!wide && place_ != placeBefore) ImGui::SetScrollHereY(1);
}

void DesignerPanel::drawStart() {
  assets::Library& library = editor_.engine().library();
  const bool hasGame = library.find(parkan::kPrototypeArchive).has_value();
  const std::string archive =
      text("{}{}", listsDemo_ || !hasGame ? assets::kDemoMount : "", parkan::kPrototypeArchive);
  research_ = researchOf(library, archive);
  const auto drawTiles = [&](const std::vector<assets::Listed>& all) {
    Flow flow;
    for (const assets::Listed& asset : all) {
      flow.makeRoom(px(kTileSide));
      const std::string_view name = assets::bareNameOf(asset.ref);
      if (tile(text("designer/start/{}", name), asset, loadedOr(research_).titleOf(name), false))
        runLater([this, ref = asset.ref](Editor&) { open(ref); });
    }
  };
  std::vector<assets::Listed> designs;
  std::ranges::copy_if(library.list(assets::Kind::Unit), std::back_inserter(designs), isDesign);
  if (!designs.empty()) heading(tr("Your units"));
  drawTiles(designs);
  heading(tr("Start from a chassis"));
  if (hasGame) {
    if (segment("designer/game", tr("The game's"), !listsDemo_, 0, 2)) listsDemo_ = false;
    if (segment("designer/demo", tr("The demo's"), listsDemo_, 1, 2)) listsDemo_ = true;
  }
  drawTiles(partsFor(library, archive, std::nullopt));
  heading(tr("Or from a copy of any unit"));
  ImGui::SetNextItemWidth(std::min(px(320), ImGui::GetContentRegionAvail().x));
  if (const auto ref = units_.draw("designer/copy", "", assets::Kind::Unit); ref && !ref->empty())
    runLater([this, ref](Editor&) { open(*ref); });
}

void DesignerPanel::drawBar() {
  if (iconButton("designer/back", icon::kLayoutGrid, tr("All units")))
    runLater([this](Editor&) { ref_.clear(); });
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(180));
  const ScopedId id(ref_);
  if (const auto typed = textField("designer/name", assets::bareNameOf(ref_))) {
    runLater([this, ref = ref_, typed](Editor& editor) {
      editor.report(
          renameFile(editor, ref, *typed + ".dat").transform([&](const std::string& renamed) {
            if (ref_ != ref) return;
            ref_ = renamed;
            picture_.reset();
          }));
    });
  }
  tooltip(tr("Name"),
          tr("Each change is kept in the project at once, and placed units follow it."));
  ImGui::SameLine();
  if (button("designer/place", icon::kPlus, tr("Add to Scene"))) {
    runLater([ref = ref_](Editor& editor) {
      if (!editor.report(addAsset(editor, ref))) return;
      editor.run("panel.scene");
      // On a whole map it would be a speck.
      editor.engine().library().whenIdle([&editor] { editor.run("view.frame"); });
    });
  }
}

void DesignerPanel::drawFigures(const assets::Build& build) const {
  const parkan::Rating rating = parkan::rate(build, loadedOr(research_));
  const std::vector<std::string> refusals = parkan::refusalsOf(build, loadedOr(research_));
  const auto figure = [](std::string_view name, std::string_view words, const Label& value,
                         bool good = true) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(16)});
    mark(text("designer/{}/{}", name, value.name));
    Row line{.min = ImGui::GetItemRectMin(), .max = ImGui::GetItemRectMax()};
    line.takeRight(value.shown, good ? colour::kText : colour::kError);
    line.takeLeft(words, colour::kDim);
  };
  const auto share = [](float value, float full) {
    return translated("{:.0f}%", std::min(100 * value / full, 100.0F));
  };
  {
    const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, px(0, 2));
    figure("mass", tr("Mass"), translated("{:.2f} t", rating.mass / 1000));
    figure("spare", tr("Spare payload"), translated("{:.2f} t", rating.spare / 1000),
           rating.spare > 0 || !build.assembly.isRobot());
    figure("speed", tr("Speed"), translated("{:.0f} km/h", rating.speed * 3.6F));
    figure("defence", tr("Defence"), share(rating.defence, parkan::Rating::kFullDefence));
    figure("offence", tr("Offence"), share(rating.offence, parkan::Rating::kFullOffence));
    figure("cost", tr("Cost"), translated("{:.0f} ore, {:.0f} energy", rating.ore, rating.energy));
  }
  if (!build.assembly.isRobot()) return;
  std::string verdict = refusals.empty() ? tr("The game's constructor accepts this {}.",
                                              tr(parkan::roleOf(build.assembly.typeWord)))
                                         : tr("The game's constructor would refuse it.");
  for (const std::string& refusal : refusals) verdict += " " + refusal;
  paragraph(verdict, refusals.empty() ? colour::kPlaying : colour::kWarning);
  mark(refusals.empty() ? "designer/accepted" : "designer/refused");
}

void DesignerPanel::drawPlaces(const assets::Build& build, std::span<const parkan::Place> places) {
  const List list("places");
  list.rows(places.size() + 1, [&](std::size_t index) {
    const std::optional<std::size_t> number = index > 0 ? std::optional(index - 1) : std::nullopt;
    const parkan::Place* place = number ? &places[*number] : nullptr;
    const std::optional<std::size_t> filled = place != nullptr ? place->filled : 0;
    const ScopedId id(index);
    Row line =
        row(number ? text("designer/place/{}", *number) : "designer/chassis", place_ == number);
    if (line.clicked) place_ = number;
    const std::string part =
        filled ? loadedOr(research_).titleOf(build.assembly.components[*filled].prototype.name)
               : tr("Empty");
    tooltip(part, place != nullptr ? place->label : "");
    if (place != nullptr) line.min.x += px(10) * static_cast<float>(std::min(place->depth + 1, 4));
    line.takeIcon(place == nullptr ? icon::kBot : place->isSocket ? icon::kCrosshair : icon::kBox);
    line.takeLeft(place != nullptr ? titleOf(*place) : tr("Chassis"), colour::kDim, 0.5F);
    line.takeLeft(part, !filled                ? colour::kDim
                        : build.parts[*filled] ? colour::kText
                                               : colour::kError);
  });
}

void DesignerPanel::drawChoices(const assets::Build& build,
                                const std::optional<parkan::Place>& place) {
  const std::optional<std::size_t> filled = place ? place->filled : 0;
  const std::string present = filled ? build.assembly.components[*filled].prototype.name : "";
  const std::vector<assets::Listed> parts =
      partsFor(editor_.engine().library(), build.archive, place);
  heading(place ? titleOf(*place) : tr("Chassis"));
  if (parts.empty()) paragraph(tr("No part fits here."));
  Flow flow;
  for (const assets::Listed& part : parts) {
    const std::string_view name = assets::leafOf(part.ref);
    flow.makeRoom(px(kTileSide));
    if (tile(text("designer/part/{}", name), part, loadedOr(research_).titleOf(name),
             equalIgnoringCase(name, present)))
      fit(std::string(name));
  }
  if (!place || !filled) return;
  if (button("designer/remove", icon::kX, tr("Take Off"))) fit("");
  if (place->isSocket && build.parts[*filled]) drawReshaping(text("{}:{}", build.archive, present));
}

void DesignerPanel::drawReshaping(const std::string& prototype) {
  heading(tr("Your own shape"));
  paragraph(tr("An imported model takes the place of this part's, in every unit that has it."));
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto model = models_.draw("designer/shape", "", assets::Kind::Model);
      model && !model->empty()) {
    runLater([prototype, model](Editor& editor) {
      reshapePart(editor, prototype, *model)
          .then([&editor](const Result<std::set<std::string>>& losses) {
            editor.report(losses.transform([&](const std::set<std::string>& all) {
              for (const std::string& loss : all) editor.inform(loss);
            }));
          });
    });
  }
  if (editor_.engine().library().mods().contains(assets::keyOf(prototype)) &&
      button("designer/revert", icon::kRotateCcw, tr("Original Shape"))) {
    runLater([prototype](Editor& editor) { editor.report(revertMods(editor, prototype)); });
  }
}

bool DesignerPanel::tile(std::string_view name, const assets::Listed& asset, std::string_view title,
                         bool current) {
  const ScopedId id(asset.ref);
  const bool clicked = ImGui::InvisibleButton("tile", px(kTileSide, kTileSide + 30));
  mark(name);
  tooltip(title, assets::leafOf(asset.ref));
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = min + px(kTileSide, kTileSide);
  if (!ImGui::IsItemVisible()) return clicked;
  drawPlate(min, max, colour::kBackground);
  if (auto picture = thumbnails_.of(asset, static_cast<int>(px(kTileSide))))
    drawPicture(std::move(picture), min, max);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (current || ImGui::IsItemHovered())
    list.AddRect(min, max, current ? colour::kAccent : colour::kText, px(3), 0, px(2));
  const ScopedFont font(Weight::Regular, kSmallTextSize);
  const ImVec4 clip(min.x, max.y, max.x, ImGui::GetItemRectMax().y);
  list.AddText(nullptr, 0, {min.x, max.y + px(2)}, current ? colour::kText : colour::kDim,
               title.data(), title.data() + title.size(), px(kTileSide), &clip);
  return clicked;
}

void DesignerPanel::fit(std::string prototype) const {
  runLater([ref = ref_, place = place_, prototype = std::move(prototype)](Editor& editor) {
    fitPart(editor, ref, place, prototype).then([&editor](const Result<>& fitted) {
      editor.report(fitted);
    });
  });
}

}  // namespace hangar::ui
