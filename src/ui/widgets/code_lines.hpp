#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangar::ui {

/// Each cut to a length that can be drawn.
std::vector<std::string> linesOf(std::string_view words);
/// A scrolling box of lines in the code font. A line's mark is "NAME/line/WORDS".
void drawCodeLines(std::string_view name, std::size_t count,
                   const std::function<std::string(std::size_t)>& lineAt, float height);
void drawCodeLines(std::string_view name, std::span<const std::string> lines, float height);

}  // namespace hangar::ui
