#include "ui/panels/frame_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/ref.hpp"
#include "editor/inspecting/inspection.hpp"
#include "ui/assets/preview.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::size_t kAll = SIZE_MAX;

std::string_view nameOf(gpu::Blend blend) {
  constexpr std::array kNames{translatable("None"),          translatable("By alpha"),
                              translatable("Premultiplied"), translatable("Add"),
                              translatable("Multiply"),      translatable("Double multiply")};
  return tr(kNames.at(std::to_underlying(blend)));
}

void fact(std::string_view title, std::string_view value) {
  const ScopedId id(title);
  Row line = row(text("frame/{}/{}", title, value), false);
  line.min.x += px(4);
  drawText(line.min, line.max, tr(title), colour::kDim);
  line.min.x += px(84);
  line.takeLeft(value);
}

}  // namespace

FramePanel::FramePanel(Editor& editor, AssetFocus& focus)
    : Panel("Frame", icon::kBug, "workbench#seeing-the-frame"), editor_(editor), focus_(focus) {
  Engine& engine = editor.engine();
  engine.scenes().rendering.connect(*this, [this] {
    editor_.view().frameLog = drawnIn_ == ImGui::GetFrameCount() ? &log_ : nullptr;
  });
  // The calls of a frame are known only once it is drawn, so ask for another frame.
  engine.scenes().rendered.connect(*this, [this, &engine] {
    if (std::exchange(editor_.view().frameLog, nullptr) == nullptr) return;
    const bool hidden = drawnIn_ != ImGui::GetFrameCount();
    if (std::exchange(shown_, log_.calls) != log_.calls || hidden) engine.requestRender();
  });
}

void FramePanel::draw() {
  drawnIn_ = ImGui::GetFrameCount();
  if (shown_.empty()) {
    emptyState(icon::kBug, translatable("No frame yet"),
               translatable("This lists the draw calls of a Scene view in sight."));
    return;
  }
  const std::size_t count = shown_.size();
  const std::size_t before = std::min(log_.limit, count);
  std::size_t made = before;
  if (button("frame/all", icon::kRotateCcw, tr("Whole Frame"))) made = count;
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto dragged =
          slider("frame/calls", static_cast<float>(made), static_cast<float>(count),
                 tr("The Scene view after {} of {}", made, counted(count, "draw call")))) {
    made = std::max<std::size_t>(std::lround(*dragged), 1);
  }
  if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)) {
    if (std::size_t index = made - 1; moveWithArrows(index, count)) made = index + 1;
  }
  if (made != before) {
    log_.limit = made == count ? kAll : made;
    follows_ = true;
  }
  drawCalls();
  ImGui::SameLine();
  drawDetails(shown_[std::min(log_.limit, count) - 1]);
}

void FramePanel::drawCalls() {
  struct Line {
    std::size_t call;  ///< For a pass's row, the pass's last call.
    bool isPass;
  };
  std::vector<Line> lines;
  std::size_t pass = 0;
  for (std::size_t index = 0; index < shown_.size(); ++index) {
    if (index == 0 || shown_[index].pass != shown_[index - 1].pass) {
      pass = lines.size();
      lines.push_back({index, true});
    }
    lines[pass].call = index;
    lines.push_back({index, false});
  }

  const std::size_t last = std::min(log_.limit, shown_.size()) - 1;
  const List list("calls", {ImGui::GetContentRegionAvail().x * 0.55F, 0});
  if (std::exchange(follows_, false)) {
    list.scrollTo(
        std::ranges::find_if(lines, [&](Line line) { return !line.isPass && line.call == last; }) -
        lines.begin());
  }
  list.rows(lines.size(), [&](std::size_t place) {
    const auto [index, isPass] = lines[place];
    const FrameLog::Call& call = shown_[index];
    Row line = row(isPass ? "frame/pass/" + call.pass : text("frame/call/{}", index + 1),
                   !isPass && index == last);
    if (line.clicked) log_.limit = index + 1;
    const ImU32 ink = (isPass ? lines[place + 1].call : index) <= last ? colour::kText
                                                                       : faded(colour::kDim, 0.7F);
    if (isPass) {
      line.takeRight(counted(index + 1 - lines[place + 1].call, "call"));
      line.takeIcon(icon::kLayers, colour::kAccent);
      const ScopedFont font(Weight::Semibold);
      return line.takeLeft(readable(call.pass), ink);
    }
    line.takeRight(counted(std::size_t{call.triangles} * call.instances, "triangle"));
    line.min.x += px(24);
    line.takeLeft(std::to_string(index + 1), colour::kDim);
    line.takeLeft(
        call.material.empty() ? std::string_view(call.shader) : assets::leafOf(call.material), ink);
  });
}

void FramePanel::drawDetails(const FrameLog::Call& call) {
  const List list("details");
  if (!call.material.empty())
    assetLink(focus_, "frame/material/" + call.material, icon::kPalette, call.material);
  drawNodes(call.nodes);
  fact(translatable("Shader"), call.shader);
  fact(translatable("Blend"), nameOf(call.state.blend));
  fact(translatable("Depth"), text("{}, {}", call.state.depthTest ? tr("Tested") : tr("Not tested"),
                                   call.state.depthWrite ? tr("written") : tr("not written")));
  fact(translatable("Geometry"),
       text("{}, {}", counted(call.triangles, "triangle"), counted(call.instances, "instance")));
  fact(translatable("Textures"), std::to_string(call.textures));
}

void FramePanel::drawNodes(std::span<const NodeId> nodes) {
  constexpr std::size_t kMostNamed = 8;
  for (const NodeId id : nodes.first(std::min(nodes.size(), kMostNamed))) {
    const Node* node = editor_.scene().node(id);
    if (node == nullptr) continue;
    const ScopedId scope(id);
    Row line = row("frame/node/" + node->name(), editor_.selection().contains(id));
    if (line.clicked) runLater([id](Editor& editor) { editor.selection().set({id}); });
    line.takeIcon(icon::named(node->type().icon));
    line.takeLeft(node->name());
  }
  if (nodes.size() > kMostNamed)
    fact(translatable("And"), counted(nodes.size() - kMostNamed, "more node"));
}

}  // namespace hangar::ui
