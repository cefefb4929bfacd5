#include "ui/gui/gui.hpp"

#include <imgui_internal.h>
#include <nlohmann/json.hpp>

#include "editor/editor.hpp"
#include "ui/widgets/theme.hpp"

namespace hangar::ui {
namespace {

constexpr double kDoubleClickSeconds = 0.4;

/// The keys that widgets use. By name, so that Ctrl+Z in a field follows the layout.
ImGuiKey keyNamed(std::string_view name) {
  if (name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z') {
    return static_cast<ImGuiKey>(ImGuiKey_A + (name[0] - 'A'));
  }
  static const std::map<std::string_view, ImGuiKey> kKeys{
      {"ArrowLeft", ImGuiKey_LeftArrow},
      {"ArrowRight", ImGuiKey_RightArrow},
      {"ArrowUp", ImGuiKey_UpArrow},
      {"ArrowDown", ImGuiKey_DownArrow},
      {"PageUp", ImGuiKey_PageUp},
      {"PageDown", ImGuiKey_PageDown},
      {"Home", ImGuiKey_Home},
      {"End", ImGuiKey_End},
      {"Insert", ImGuiKey_Insert},
      {"Delete", ImGuiKey_Delete},
      {"Backspace", ImGuiKey_Backspace},
      {"Space", ImGuiKey_Space},
      {"Enter", ImGuiKey_Enter},
      {"Escape", ImGuiKey_Escape},
      {"Tab", ImGuiKey_Tab},
  };
  const auto found = kKeys.find(name);
  return found == kKeys.end() ? ImGuiKey_None : found->second;
}

ImGuiMouseButton buttonOf(Button button) {
  if (button == Button::Left) return ImGuiMouseButton_Left;
  return button == Button::Right ? ImGuiMouseButton_Right : ImGuiMouseButton_Middle;
}

void feedModifiers(Modifiers modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
  io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
  io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
}

/// On a Mac, Option goes by words and Cmd to the ends. Dear ImGui knows those as Ctrl, Home and
/// End.
KeyEvent asOnWindows(KeyEvent key) {
  const bool sideways = key.name == "ArrowLeft" || key.name == "ArrowRight";
  const bool upright = key.name == "ArrowUp" || key.name == "ArrowDown";
  if (key.modifiers.control && (sideways || upright)) {
    key.name = key.name == "ArrowLeft" || key.name == "ArrowUp" ? "Home" : "End";
    key.modifiers.control = upright;
  } else if (key.modifiers.alt && (sideways || key.name == "Backspace" || key.name == "Delete")) {
    key.modifiers = {.shift = key.modifiers.shift, .control = true};
  }
  return key;
}

Editor& editorOf(ImGuiContext* context) {
  return *static_cast<Editor*>(context->PlatformIO.Platform_ClipboardUserData);
}

}  // namespace

void copyText(Editor& editor, std::string_view words) {
  editor.clipboard = words;
  editor.engine().host().tell("clipboard", {{"text", editor.clipboard}});
}

Gui::Gui(Editor& editor, Surface& surface)
    : editor_(editor), surface_(surface), context_(ImGui::CreateContext()) {
  makeCurrent();
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = &state_;
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.BackendFlags = ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigInputTextCursorBlink = false;    // It would keep an idle editor drawing.
  io.ConfigInputTrickleEventQueue = false;  // Each press and key gets frames of its own.
  io.ConfigMacOSXBehaviors = false;         // The shell already reports Cmd as Ctrl.

  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_ClipboardUserData = &editor;
  platform.Platform_GetClipboardTextFn = [](ImGuiContext* context) {
    return editorOf(context).clipboard.c_str();
  };
  platform.Platform_SetClipboardTextFn = [](ImGuiContext* context, const char* words) {
    copyText(editorOf(context), words);
  };
  loadFonts(editor.engine().host());
  applyTheme(surface.pixelRatio(), false);
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

void Gui::feed(Event& event) {
  ImGuiIO& io = context_->IO;
  if (const auto* pointer = event.as<PointerEvent>()) {
    feedPointer(*pointer);
  } else if (const auto* wheel = event.as<WheelEvent>()) {
    feedModifiers(wheel->modifiers);
    io.AddMousePosEvent(wheel->position.x, wheel->position.y);
    if (!wheel->pinch) io.AddMouseWheelEvent(wheel->notches.x, wheel->notches.y);
    pointerRest_.reset();
  } else if (const auto* key = event.as<KeyEvent>()) {
    const KeyEvent known = editor_.mac && typing() ? asOnWindows(*key) : *key;
    feedModifiers(known.modifiers);
    tapped_ = known.down ? keyNamed(known.name) : ImGuiKey_None;
    if (tapped_ != ImGuiKey_None) io.AddKeyEvent(tapped_, true);
    pointerRest_.reset();
  } else if (const auto* typed = event.as<TextEvent>()) {
    io.AddKeyEvent(ImGuiMod_Ctrl, false);  // With it, Dear ImGui would drop finished text.
    if (typing()) io.AddInputCharactersUTF8(typed->text.c_str());
  } else if (const auto* clipboard = event.as<ClipboardEvent>()) {
    editor_.clipboard = clipboard->text;
  } else if (const auto* focus = event.as<FocusEvent>()) {
    io.AddFocusEvent(focus->focused);
    // A click on another canvas must interrupt a double click.
    if (!focus->focused) lastPressSeconds_ = -kDoubleClickSeconds;
  }
}

void Gui::feedPointer(const PointerEvent& pointer) {
  using Action = PointerEvent::Action;
  ImGuiIO& io = context_->IO;
  feedModifiers(pointer.modifiers);
  const Vec2 position = pointer.action == Action::Leave ? Vec2(-FLT_MAX) : pointer.position;
  io.AddMousePosEvent(position.x, position.y);
  pointerRest_ = pointer.action == Action::Move ? std::optional(0.0F) : std::nullopt;
  if (pointer.action == Action::Press) {
    // Our frames' clock stands still while the editor is idle, so the event's own time decides.
    const double gap = pointer.seconds - std::exchange(lastPressSeconds_, pointer.seconds);
    io.MouseDoubleClickTime = gap < kDoubleClickSeconds ? FLT_MAX : 0;
  }
  if (pointer.action == Action::Press || pointer.action == Action::Release) {
    io.AddMouseButtonEvent(buttonOf(pointer.button), pointer.action == Action::Press);
  }
}

const ImDrawData& Gui::frame(float seconds, const std::function<void()>& draw) {
  constexpr float kInstant = 1e-5F;  // Dear ImGui asserts on a time step of 0.
  ImGuiIO& io = context_->IO;
  io.DisplaySize = toIm(surface_.size());
  io.DeltaTime = std::max(seconds, kInstant);
  // Arrow keys and Escape control an open menu. Otherwise they go to panels and shortcuts.
  io.ConfigFlags = context_->OpenPopupStack.empty() ? 0 : ImGuiConfigFlags_NavEnableKeyboard;
  applyTheme(surface_.pixelRatio(), editor_.engine().game().state() != GameState::Editing);
  state_ = {.pointerRest = pointerRest_};
  if (pointerRest_) *pointerRest_ += seconds;

  ImGui::NewFrame();
  if (std::exchange(endingTyping_, false)) ImGui::ClearActiveID();
  if (context_->DragDropActive && ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    ImGui::ClearDragDrop();
    ImGui::ClearActiveID();
  }
  draw();
  ImGui::Render();

  if (tapped_ != ImGuiKey_None) io.AddKeyEvent(std::exchange(tapped_, ImGuiKey_None), false);
  tellSurface();
  return *ImGui::GetDrawData();
}

void Gui::tellSurface() {
  if (state_.cursor.empty()) {
    state_.cursor = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput ? "text" : "default";
  }
  if (std::exchange(cursor_, state_.cursor) != state_.cursor) surface_.setCursor(cursor_);

  const ImGuiPlatformImeData& place = context_->PlatformImeData;
  std::optional<PixelRect> caret;
  if (typing()) caret = PixelRect{toVec(place.InputPos), Vec2(1, place.InputLineHeight)};
  if (std::exchange(caret_, caret) != caret) surface_.setTextCaret(caret);
}

bool Gui::typing() const {
  return context_->ActiveId != 0 && context_->ActiveId == context_->InputTextState.ID;
}

bool Gui::pointerOverActiveWidget() const {
  return context_->HoveredId != 0 && context_->HoveredId == context_->ActiveId;
}

bool Gui::wantsKeys() const {
  return typing() || !context_->OpenPopupStack.empty() || context_->DragDropActive;
}

}  // namespace hangar::ui
