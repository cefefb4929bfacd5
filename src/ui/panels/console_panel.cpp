#include "ui/panels/console_panel.hpp"

#include <algorithm>
#include <cmath>

#include "editor/editor.hpp"
#include "ui/gui/gui.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

struct Look {
  std::string_view word;
  std::string_view hide;
  std::string_view show;
  const char* glyph;
  ImU32 ink;
};

constexpr std::array kLooks{
    Look{translatable("note"), translatable("Hide notes"), translatable("Show notes"), icon::kInfo,
         colour::kDim},
    Look{translatable("warning"), translatable("Hide warnings"), translatable("Show warnings"),
         icon::kTriangleAlert, colour::kWarning},
    Look{translatable("error"), translatable("Hide errors"), translatable("Show errors"),
         icon::kCircleAlert, colour::kError},
};

const Look& lookOf(Severity severity) { return kLooks[static_cast<std::size_t>(severity)]; }

std::string spell(const Console::Line& line) {
  return text("{}: {}{}{}{}", tr(lookOf(line.severity).word), line.ref,
              line.ref.empty() ? "" : ": ", line.message,
              line.count > 1 ? tr(" ({} times)", line.count) : "");
}

std::string clockTime(std::time_t time) {
  std::tm local{};
  localtime_r(&time, &local);
  return text("{:02}:{:02}:{:02}", local.tm_hour, local.tm_min, local.tm_sec);
}

void drawDivider(int run) {
  const std::string words = run == 0 ? tr("Editing") : tr("Run {}", run);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, List::rowHeight()});
  mark(run == 0 ? "console/divider/Editing" : text("console/divider/Run {}", run));
  Row line{.min = ImGui::GetItemRectMin() + px(4, 0), .max = ImGui::GetItemRectMax()};
  line.takeLeft(words, run == 0 ? colour::kDim : colour::kPlaying);
  const float y = std::floor((line.min.y + line.max.y) / 2);
  ImGui::GetWindowDrawList()->AddRectFilled({line.min.x, y}, {line.max.x, y + px(1)},
                                            colour::kHover);
}

/// An icon and a count, which switch a severity on and off.
bool severitySwitch(const Look& look, std::size_t count, bool on) {
  const ScopedId id(look.word);
  const std::string number = std::to_string(count);
  const bool pressed =
      ImGui::InvisibleButton("switch", {px(34) + textWidth(number), ImGui::GetFrameHeight()});
  mark(text("console/{}s", look.word));
  tooltip(tr(on ? look.hide : look.show));
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  if (on || ImGui::IsItemHovered())
    drawPlate(min, max, ImGui::IsItemHovered() ? colour::kHover : colour::kRaised);
  drawText(min + px(7, 0), max, look.glyph, on && count > 0 ? look.ink : faded(colour::kDim, 0.6F));
  drawText(min + px(26, 0), max, number, on ? colour::kText : faded(colour::kDim, 0.6F));
  return pressed;
}

}  // namespace

ConsolePanel::ConsolePanel(Editor& editor)
    : Panel("Console", icon::kTerminal, "workspace#console-and-history"), editor_(editor) {
  editor.console().changed.connect(*this, [this] { stale_ = true; });
}

std::size_t ConsolePanel::badge() const {
  const auto& lines = editor_.console().lines();
  return lines.size() - std::ranges::count(lines, Severity::Info, &Console::Line::severity);
}

void ConsolePanel::draw() {
  drawToolbar();
  const bool changed = stale_;
  filter();
  if (editor_.console().lines().empty()) {
    emptyState(icon::kCircleCheck, translatable("No problems"),
               translatable("A damaged or missing file is named here, and so is what a script "
                            "prints or gets wrong."));
  } else if (shown_.empty()) {
    emptyState(icon::kSearchX, translatable("Nothing matches"),
               translatable("The filter hides every line."));
  } else {
    const List list("lines");
    const bool follows = changed && ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
    list.rows(shown_.size(), [&](std::size_t index) { drawRow(shown_[index]); });
    if (follows) list.scrollTo(shown_.size() - 1);
  }

  if (std::exchange(wantsMenu_, false)) ImGui::OpenPopup("context");
  if (!ImGui::BeginPopup("context")) return;
  if (menuItem("console/menu/line", icon::kCopy, tr("Copy Line")))
    copyText(editor_, spell(menuLine_));
  if (!menuLine_.ref.empty() && menuItem("console/menu/ref", icon::kFile, tr("Copy Ref"))) {
    copyText(editor_, menuLine_.ref);
  }
  ImGui::EndPopup();
}

void ConsolePanel::drawToolbar() {
  Console& console = editor_.console();
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Info}) {
    bool& hidden = hidden_[static_cast<std::size_t>(severity)];
    const auto count = std::ranges::count(console.lines(), severity, &Console::Line::severity);
    if (severitySwitch(lookOf(severity), count, !hidden)) {
      hidden = !hidden;
      stale_ = true;
    }
    ImGui::SameLine();
  }
  ImGui::SetNextItemWidth(-2 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
  stale_ |= searchBox("console/search", search_, tr("Filter"));
  ImGui::BeginDisabled(console.lines().empty());
  ImGui::SameLine();
  if (iconButton("console/copy", icon::kCopy, tr("Copy the lines shown"))) copyShown();
  ImGui::SameLine();
  if (iconButton("console/clear", icon::kTrash2, tr("Clear"))) console.clear();
  ImGui::EndDisabled();
}

void ConsolePanel::drawRow(Shown shown) {
  const Console::Line& entry = editor_.console().lines()[shown.line];
  if (shown.isDivider) return drawDivider(entry.run);
  Row line = row("console/" + (entry.ref.empty() ? entry.message : entry.ref), false);
  if (line.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
    menuLine_ = entry;
    wantsMenu_ = true;
  }
  if (entry.from.script != 0) {
    if (line.hovered) setCursor("pointer");
    if (line.clicked) runLater([this, from = entry.from](Editor&) { scriptAsked.emit(from); });
  }
  const std::string time = clockTime(entry.time);
  mark("console/time/" + time);
  line.takeRight(time, faded(colour::kDim, 0.7F));
  if (entry.count > 1) line.takeRight(text("×{}", entry.count));
  line.takeIcon(lookOf(entry.severity).glyph, lookOf(entry.severity).ink);
  if (textWidth(entry.ref) + textWidth(entry.message) + px(16) > line.max.x - line.min.x) {
    tooltip(entry.message, entry.ref);
  }
  if (!entry.ref.empty()) line.takeLeft(entry.ref, colour::kText, 0.5F);
  line.takeLeft(entry.message, entry.ref.empty() ? colour::kText : colour::kDim);
}

void ConsolePanel::filter() {
  if (!std::exchange(stale_, false)) return;
  const auto& lines = editor_.console().lines();
  shown_.clear();
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Console::Line& line = lines[index];
    if (hidden_[static_cast<std::size_t>(line.severity)]) continue;
    if (search_.empty() || matchesSearch(line.ref, search_) ||
        matchesSearch(line.message, search_)) {
      if (line.run != (shown_.empty() ? 0 : lines[shown_.back().line].run))
        shown_.push_back({index, true});
      shown_.push_back({index});
    }
  }
}

void ConsolePanel::copyShown() {
  filter();
  std::string all;
  for (const auto& [line, isDivider] : shown_) {
    if (!isDivider) all += spell(editor_.console().lines()[line]) + '\n';
  }
  copyText(editor_, all);
}

}  // namespace hangar::ui
