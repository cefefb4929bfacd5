#include "ui/panels/statistics_panel.hpp"

#include "editor/editor.hpp"
#include "editor/inspecting/inspection.hpp"
#include "ui/panels/frame_graph.hpp"
#include "ui/widgets/asset_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

/// "12,000".
std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, tr(","));
  return digits;
}

}  // namespace

StatisticsPanel::StatisticsPanel(Editor& editor)
    : Panel("Statistics", icon::kChartNoAxesColumn, "workbench#seeing-the-frame"), editor_(editor) {
  // The figures of a frame are known only once it is shown, so ask for another frame.
  editor.engine().frameShown.connect(*this, [this] {
    Engine& engine = editor_.engine();
    if (std::exchange(drawn_, false) && !engine.scenes().anyMoving() && shown_ != measure())
      engine.requestRender();
  });
}

std::vector<StatisticsPanel::Figure> StatisticsPanel::measure() const {
  Engine& engine = editor_.engine();
  const DrawStats& stats = engine.rendering().stats();
  std::vector<Figure> figures;
  const auto stage = [&](Stage which, std::string_view help, std::string counts = {}) {
    figures.push_back({std::string(nameOf(which)),
                       tr("{:.1f} ms", engine.stageTimes().at(std::to_underlying(which))), help,
                       std::move(counts), true, readable(nameOf(which))});
  };
  stage(Stage::Simulation, tr("Scripts, behaviours and physics, for all the ticks of the frame."));
  stage(Stage::Animation, tr("The clocks of models, materials and effects."));
  stage(Stage::Culling, tr("Objects are counted once for each picture."),
        tr("{} objects tested, {} culled", grouped(stats.objectsTested),
           grouped(stats.objectsCulled)));
  stage(Stage::Resolve, tr("Finds materials and textures, and sorts what is drawn."));
  stage(Stage::MeshDraw, tr("Sky, terrain and models."),
        counted(stats.meshBatches, "mesh batch", "mesh batches"));
  stage(Stage::Effects,
        tr("A particle is a sprite, or a facet of a beam, a dome or a pool of light."),
        text("{}, {}", counted(stats.effectBatches, "batch", "batches"),
             counted(stats.particles, "particle")));
  stage(Stage::Overlay, tr("Text, the editor's handles and its interface."));
  stage(Stage::Present, tr("Puts the pictures of each display together."));
  for (const PassCost& pass : stats.passes) {
    figures.push_back({pass.name + " pass", tr("{:.1f} ms", pass.milliseconds),
                       tr("Its share of the stages above, for all pictures."),
                       counted(pass.drawCalls, "draw call"), true,
                       tr("{} pass", readable(pass.name))});
  }
  const std::deque<FrameTime>& times = engine.frameTimes();
  figures.push_back({translatable("Frame time"),
                     tr("{:.1f} ms", times.empty() ? 0 : times.back().total()),
                     tr("From the start of its work until its pictures were on the screen.")});
  figures.insert(
      figures.end(),
      {
          {translatable("Draw calls"), grouped(stats.drawCalls),
           tr("In the last frame that drew the scene, for all its pictures.")},
          {translatable("Triangles"), grouped(stats.triangles), tr("In those draw calls.")},
          {translatable("Texture memory"),
           sizeInWords(engine.rendering().renderer().textureBytes()),
           tr("Of the assets that are on the GPU.")},
          {translatable("Nodes"), grouped(editor_.scene().nodeCount()), tr("In the scene.")},
          {translatable("GPU objects"), grouped(engine.host().device().objectCount()),
           tr("Buffers, textures, targets and programs.")},
          {translatable("Assets"), grouped(engine.library().list().size()),
           tr("Files and entries that are mounted.")},
          {translatable("Read from files"), sizeInWords(engine.library().bytesRead()),
           tr("An asset is read only when it is needed.")},
      });
  return figures;
}

void StatisticsPanel::draw() {
  shown_ = measure();
  drawn_ = true;
  drawFrameGraph(editor_.engine().frameTimes(),
                 std::clamp(ImGui::GetContentRegionAvail().y * 0.2F, px(24), px(120)));
  const float room = ImGui::GetContentRegionAvail().x;
  for (const bool stages : {true, false}) {
    if (!stages) ImGui::SameLine(0, px(12));
    const List list(stages ? "stages" : "totals", {stages ? room * 0.62F : 0, 0});
    for (const Figure& figure : shown_) {
      if (figure.isStage != stages) continue;
      const ScopedId id(figure.title);
      Row line =
          row(text("statistics/{}/{}", figure.title, stages ? figure.counts : figure.value), false);
      const std::string_view title = stages ? std::string_view(figure.caption) : tr(figure.title);
      tooltip(title, figure.help);
      line.takeRight(figure.value, colour::kText);
      drawText(line.min + px(6, 0), line.max, title, colour::kDim);
      drawText(line.min + px(130, 0), line.max, figure.counts);
    }
  }
}

}  // namespace hangar::ui
