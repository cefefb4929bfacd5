#include "ui/code_field.hpp"

#include <algorithm>

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "editor/editor.hpp"
#include "ui/lua_tokens.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr const char* kField = "##code";
constexpr const char* kIndent = "  ";
constexpr float kCodeSize = 13.3F;
constexpr std::array kInks{colour::kText, rgb(0xC792EA), rgb(0xF5A524),
                           rgb(0xA5D67E), rgb(0x7A8494), rgb(0x7DB7FF)};

int lineStart(std::string_view source, int place) {
  return static_cast<int>(source.substr(0, place).rfind('\n') + 1);
}

void indentNewLine(ImGuiInputTextCallbackData& data) {
  const std::string_view before(data.Buf, data.CursorPos);
  if (!before.ends_with('\n')) return;
  const std::string_view line = before.substr(lineStart(before, data.CursorPos - 1));
  int opened = 0;
  for (const auto& [kind, word] : tokenise(line)) {
    if (word == "function" || word == "then" || word == "do" || word == "repeat" ||
        word == "else" || word == "{") {
      ++opened;
    }
    if (word == "end" || word == "until" || word == "}") --opened;
  }
  const std::string indent(line.substr(0, line.find_first_not_of(" \t")));
  data.InsertChars(data.CursorPos, (opened > 0 ? indent + kIndent : indent).c_str());
}

/// At the caret, or every line of a selection.
void indent(ImGuiInputTextCallbackData& data) {
  if (!data.HasSelection()) return data.InsertChars(data.CursorPos, kIndent);
  const int first = lineStart(data.Buf, std::min(data.SelectionStart, data.SelectionEnd));
  int last = std::max(data.SelectionStart, data.SelectionEnd);
  for (int place = last; place > first; last += 2) {
    place = lineStart(data.Buf, place - 1);
    data.InsertChars(place, kIndent);
  }
  data.SelectionStart = first;
  data.SelectionEnd = data.CursorPos = last;
}

/// The Tab key indents, and a tab that is pasted stays.
int assist(ImGuiInputTextCallbackData* data) {
  const bool tabs = ImGui::IsKeyPressed(ImGuiKey_Tab);
  if (data->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) return tabs ? 1 : 0;
  if (tabs && !ImGui::GetIO().KeyShift) indent(*data);
  if (data->EventFlag == ImGuiInputTextFlags_CallbackEdit && ImGui::IsKeyPressed(ImGuiKey_Enter)) {
    indentNewLine(*data);
  }
  return 0;
}

/// Over the field's own text, which is unseen. `origin` is where its first letter is.
void paintCode(ImDrawList& list, ImVec2 origin, std::string_view source) {
  const float height = ImGui::GetFontSize();
  ImVec2 pen = origin;
  for (auto [kind, letters] : tokenise(source)) {
    while (!letters.empty() && pen.y < list.GetClipRectMax().y) {
      const std::string_view run = letters.substr(0, letters.find('\n'));
      const char* const end = run.data() + run.size();
      if (pen.y + height > list.GetClipRectMin().y) {
        list.AddText(pen, kInks.at(std::to_underlying(kind)), run.data(), end);
        pen.x += ImGui::GetFont()->CalcTextSizeA(height, FLT_MAX, 0, run.data(), end).x;
      }
      if (run.size() < letters.size()) pen = {origin.x, pen.y + height};
      letters.remove_prefix(std::min(run.size() + 1, letters.size()));
    }
  }
}

void paintGutter(ImDrawList& list, const ImRect& box, ImVec2 origin, int lines, int wrongLine) {
  const float height = ImGui::GetFontSize();
  list.AddRectFilled(box.Min, {origin.x - px(3), box.Max.y}, colour::kField);
  for (int line = 1; line <= lines; ++line) {
    const float top = origin.y + height * static_cast<float>(line - 1);
    if (top + height < box.Min.y || top > box.Max.y) continue;
    if (line == wrongLine) {
      list.AddRectFilled({box.Min.x, top}, {box.Max.x, top + height}, faded(colour::kError, 0.2F));
    }
    const std::string number = std::to_string(line);
    list.AddText({origin.x - px(9) - textWidth(number), top},
                 line == wrongLine ? colour::kError : faded(colour::kDim, 0.6F), number.c_str());
  }
}

}  // namespace

std::optional<std::string> CodeField::draw(std::string_view name, std::string_view value) {
  const ScopedId scope(name);
  const ImGuiID id = ImGui::GetID(kField);
  // Dear ImGui's own Escape would throw the typing away.
  if (ImGui::GetActiveID() == id && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::ClearActiveID();
  if (GImGui->InputTextDeactivatedState.ID == id) GImGui->InputTextDeactivatedState.ID = 0;
  if (!editedAt_) draft_ = value;
  check();

  const float status = 2 * ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().ItemSpacing.y + px(4);
  const ImVec2 size(-FLT_MIN, std::max(ImGui::GetContentRegionAvail().y - status, px(120)));
  {
    const ScopedFont font(Weight::Code, kCodeSize);
    const int lines = 1 + static_cast<int>(std::ranges::count(draft_, '\n'));
    const ImVec2 padding(textWidth(std::to_string(std::max(lines, 10))) + px(14), px(5));
    const auto style =
        ScopedStyle().colour(ImGuiCol_Text, colour::kNone).set(ImGuiStyleVar_FramePadding, padding);
    constexpr int kFlags = ImGuiInputTextFlags_AllowTabInput |
                           ImGuiInputTextFlags_CallbackCharFilter |
                           ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackEdit;
    if (ImGui::InputTextMultiline(kField, &draft_, size, kFlags, assist) && !editedAt_)
      editedAt_ = ImGui::GetTime();
    mark(name);

    ImGuiWindow& inner = *ImGui::GetCurrentWindow()->DC.ChildWindows.back();
    ImGuiInputTextState* const typing =
        ImGui::GetActiveID() == id ? ImGui::GetInputTextState(id) : nullptr;
    if (typing != nullptr && ImGui::IsItemHovered()) {
      const ImGuiIO& io = ImGui::GetIO();
      const float notches = io.KeyShift ? io.MouseWheel + io.MouseWheelH : io.MouseWheelH;
      const float hidden = textWidth(draft_) + 2 * padding.x - inner.InnerRect.GetWidth();
      if (notches != 0)
        typing->Scroll.x =
            ImClamp(typing->Scroll.x - notches * px(40), 0.0F, std::max(hidden, 0.0F));
    }
    const ImVec2 origin = inner.Pos + padding - ImVec2(0, inner.Scroll.y);
    const ImRect box = inner.InnerClipRect;
    inner.DrawList->PushClipRect(box.Min, box.Max);
    paintCode(*inner.DrawList, origin - ImVec2(typing != nullptr ? typing->Scroll.x : 0, 0),
              draft_);
    paintGutter(*inner.DrawList, box, origin, lines, error_ ? error_->line : 0);
    inner.DrawList->PopClipRect();
  }
  const bool typing = ImGui::GetActiveID() == id;
  drawStatus();

  if (!editedAt_) return std::nullopt;
  // In Play each new source starts the script afresh.
  const bool playing = editor_.engine().game().state() != GameState::Editing;
  constexpr double kSecondsUnstored = 0.7;
  if (typing && (playing || ImGui::GetTime() - *editedAt_ < kSecondsUnstored)) {
    if (!playing) requestFrame();
    return std::nullopt;
  }
  editedAt_.reset();
  return draft_;
}

void CodeField::check() {
  if (draft_ == checked_) return;
  checked_ = draft_;
  error_ = lua::findSyntaxError(checked_);
}

void CodeField::drawStatus() {
  commandButton(editor_, "panel.wideInspector");
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  paragraph(error_ ? error_->message() : "No syntax errors",
            error_ ? colour::kError : colour::kDim);
  mark(error_ ? text("inspector/error/{}", error_->line) : "inspector/valid");
}

}  // namespace hangar::ui
