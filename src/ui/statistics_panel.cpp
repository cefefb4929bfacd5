#include "ui/statistics_panel.hpp"

#include "editor/editor.hpp"
#include "ui/asset_list.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {
namespace {

/// "12,000".
std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace

StatisticsPanel::StatisticsPanel(Editor& editor)
    : Panel("Statistics", icon::kChartNoAxesColumn), editor_(editor) {
  // The figures of a frame are known only once it is drawn, so showing them takes one more.
  editor.engine().scenes().rendered.connect(*this, [this] {
    const std::vector<Figure> shown = std::exchange(shown_, {});
    Engine& engine = editor_.engine();
    if (!shown.empty() && !engine.scenes().anyMoving() && shown != measure())
      engine.requestRender();
  });
}

std::vector<StatisticsPanel::Figure> StatisticsPanel::measure() const {
  Engine& engine = editor_.engine();
  const DrawStats& stats = engine.rendering().stats();
  return {
      {"Draw calls", grouped(stats.drawCalls),
       "In the last frame that drew the scene, for all its pictures."},
      {"Triangles", grouped(stats.triangles), "In those draw calls."},
      {"Effect batches", grouped(stats.effectBatches),
       "Those of the draw calls that drew effects."},
      {"Particles", grouped(stats.particles),
       "Sprites, and the facets of beams, domes and pools of light."},
      {"Objects drawn", grouped(stats.objectsTested - stats.objectsCulled),
       "Counted once for each picture."},
      {"Objects culled", grouped(stats.objectsCulled), "Left out because they were out of sight."},
      {"Nodes", grouped(editor_.scene().nodeCount()), "In the scene."},
      {"GPU objects", grouped(engine.host().device().objectCount()),
       "Buffers, textures, targets and programs."},
      {"Assets", grouped(engine.library().list().size()), "Files and entries that are mounted."},
      {"Read from files", sizeInWords(engine.library().bytesRead()),
       "An asset is read only when it is needed."},
  };
}

void StatisticsPanel::draw() {
  shown_ = measure();
  const float gap = px(6);
  const float room = ImGui::GetContentRegionAvail().x + gap;
  const std::size_t columns = room > px(1200) ? 10 : room > px(520) ? 5 : 2;
  const ImVec2 size(std::max(std::floor(room / static_cast<float>(columns)) - gap, 1.0F), px(58));
  const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, ImVec2(gap, gap));
  for (std::size_t index = 0; index < shown_.size(); ++index) {
    const Figure& figure = shown_[index];
    if (index % columns != 0) ImGui::SameLine();
    ImGui::Dummy(size);
    mark(text("statistics/{}/{}", figure.title, figure.value));
    tooltip(figure.title, figure.help);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    drawPlate(min, max, faded(colour::kText, 0.045F));
    drawText(min + px(10, 6), {max.x - px(4), min.y + px(26)}, figure.title, colour::kDim);
    const ScopedFont font(Weight::Semibold, 18);
    drawText(min + px(10, 24), max - px(4, 6), figure.value);
  }
}

}  // namespace hangar::ui
