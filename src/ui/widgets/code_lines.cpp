#include "ui/widgets/code_lines.hpp"

#include <ranges>

#include "core/text.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

std::vector<std::string> linesOf(std::string_view words) {
  constexpr std::size_t kLongestLine = 400;
  std::vector<std::string> lines;
  for (const auto line : std::views::split(words, '\n'))
    lines.emplace_back(std::string_view(line).substr(0, kLongestLine));
  return lines;
}

void drawCodeLines(std::string_view name, std::size_t count,
                   const std::function<std::string(std::size_t)>& lineAt, float height) {
  const ScopedFont font(Weight::Code, kSmallTextSize);
  const auto style = ScopedStyle().colour(ImGuiCol_ChildBg, colour::kField);
  const List list("lines", {0, height}, px(16));
  list.rows(count, [&](std::size_t index) {
    const ScopedId id(index);
    const std::string words = lineAt(index);
    Row line = row(text("{}/line/{}", name, words), false, {0, px(16)});
    if (textWidth(words) > line.max.x - line.min.x) tooltip(words);
    line.min.x += px(4);
    line.takeLeft(words);
  });
}

void drawCodeLines(std::string_view name, std::span<const std::string> lines, float height) {
  drawCodeLines(name, lines.size(), [&](std::size_t index) { return lines[index]; }, height);
}

}  // namespace hangar::ui
