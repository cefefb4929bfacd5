#include "ui/panels/frame_graph.hpp"

#include <algorithm>
#include <array>

#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kSixtyASecondMs = 1000.0F / 60;

struct Part {
  std::string_view name;
  ImU32 ink;
  float milliseconds;
};

/// From the bottom of a bar to its top.
std::array<Part, 3> partsOf(const FrameTime& time) {
  return {{{translatable("Main thread"), colour::kAccent, time.main},
           {translatable("Worker"), colour::kPlaying, time.drawing.worker},
           {translatable("GPU wait"), colour::kDim,
            std::max(time.drawing.whole - time.drawing.worker, 0.0F)}}};
}

void drawLegend(const FrameTime& last) {
  Flow flow;
  const auto entry = [&flow](std::string_view name, float milliseconds, ImU32 ink) {
    const std::string words = tr("{} {:.1f} ms", tr(name), milliseconds);
    flow.makeRoom(textWidth(words));
    label(words, ink);
    mark(text("statistics/graph/{}", name));
  };
  entry(translatable("Frame"), last.total(), colour::kText);
  for (const Part& part : partsOf(last)) entry(part.name, part.milliseconds, part.ink);
}

}  // namespace

void drawFrameGraph(const std::deque<FrameTime>& times, float height) {
  drawLegend(times.empty() ? FrameTime{} : times.back());
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, height);
  ImGui::Dummy(size);
  mark("statistics/graph");
  tooltip(tr("Frame time"),
          tr("The last frames that drew the scene. The line is at 60 frames a second."));
  drawPlate(min, min + size, colour::kBackground);

  float most = 1.5F * kSixtyASecondMs;
  for (const FrameTime& time : times) most = std::max(most, time.total());
  const float scale = height / most;
  const float width = size.x / Engine::kFrameTimesKept;
  const float floor = min.y + height;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  float left = min.x + size.x - width * static_cast<float>(times.size());
  for (const FrameTime& time : times) {
    float bottom = floor;
    for (const Part& part : partsOf(time)) {
      const float top = bottom - part.milliseconds * scale;
      list.AddRectFilled({left, top}, {left + width * 0.8F, bottom}, part.ink);
      bottom = top;
    }
    left += width;
  }
  const float line = floor - kSixtyASecondMs * scale;
  list.AddLine({min.x, line}, {min.x + size.x, line}, faded(colour::kText, 0.4F));
}

}  // namespace hangar::ui
