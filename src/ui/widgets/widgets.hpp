#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/label.hpp"
#include "ui/icons.hpp"
#include "ui/widgets/theme.hpp"

namespace hangar {
class Editor;
class FieldEdit;
class RenderTarget;
struct Command;
struct Offer;
}  // namespace hangar

// What all panels are made of. Call these from `Panel::draw`. Text always shows as typed, also with
// `%s` or `##` in it. A `name` is never shown: it is the widget's id, and its mark.
namespace hangar::ui {

// The frame.

/// Asks for a frame after this one. Input and the engine's changes bring frames by themselves.
void requestFrame();
/// The CSS cursor for this frame.
void setCursor(std::string_view cursor);
/// Records where the last widget is, for the page API's `ui.find`: "hierarchy/Walker".
void mark(std::string_view name);
void mark(std::string_view name, ImVec2 min, ImVec2 max);
/// Runs a command once this frame is built, when no panel is looking at the scene.
void runLater(std::string_view commandId);
void runLater(std::function<void(Editor&)> action);

/// Keeps the ids of the widgets made during its life apart from others of the same name.
class ScopedId {
 public:
  explicit ScopedId(std::string_view name) {
    ImGui::PushID(name.data(), name.data() + name.size());
  }
  explicit ScopedId(std::uint64_t number) { ImGui::PushID(static_cast<int>(number)); }
  ScopedId(const ScopedId&) = delete;
  ScopedId& operator=(const ScopedId&) = delete;
  ~ScopedId() { ImGui::PopID(); }
};

// Text.

void label(std::string_view words, ImU32 ink = colour::kText);
/// Wraps at the edge of the window.
void paragraph(std::string_view words, ImU32 ink = colour::kDim);
/// A semibold line that starts a group of rows.
void heading(std::string_view words);
/// One line into the window's draw list, centred in height and cut with an ellipsis.
void drawText(ImVec2 min, ImVec2 max, std::string_view words, ImU32 ink = colour::kText);
/// An icon or a few letters, in the middle of a rectangle.
void drawCentred(ImVec2 min, ImVec2 max, std::string_view words, ImU32 ink = colour::kText);
/// A rounded rectangle.
void drawPlate(ImVec2 min, ImVec2 max, ImU32 fill);
float textWidth(std::string_view words);
/// For the last widget, once the pointer has rested on it.
void tooltip(std::string_view title, std::string_view detail = {}, std::string_view keys = {});
/// Fills the rest of the window with a hint, which it translates. Says whether its button, if it
/// has one, was pressed.
bool emptyState(const char* glyph, std::string_view title, std::string_view hint,
                std::string_view action = {});

// Buttons. All are `ImGui::GetFrameHeight()` high.

/// `glyph` may be empty.
bool button(std::string_view name, const char* glyph, std::string_view words);
float buttonWidth(const char* glyph, std::string_view words);
/// Square, and lit while `on`.
bool iconButton(std::string_view name, const char* glyph, std::string_view tip, bool on = false);
/// One of `across` that fill a row, and lit while it is `on`.
bool segment(std::string_view name, std::string_view words, bool on, int place, int across);
/// The bar above some rows, which folds them away. It translates its title. Says whether they show.
bool section(std::string_view panel, const std::string& title);

/// Puts widgets side by side for as long as they fit.
class Flow {
 public:
  /// Call before each widget.
  void makeRoom(float width);

 private:
  float width_ = ImGui::GetContentRegionAvail().x;
  float room_ = 0;
};

/// Unseen, over part of another widget. It acts on the press and leaves the layout as it was.
bool overlayButton(std::string_view name, ImVec2 min, ImVec2 max);
/// Shows a command's icon, or its label if it has none or `labelled` is set, and runs it. Its mark
/// is "button/ID".
void commandButton(Editor& editor, std::string_view commandId, bool labelled = false);
/// In a menu or popup. Its mark is "command/ID".
void commandItem(Editor& editor, const Command& command);
float commandItemWidth(const Editor& editor, const Command& command);
/// A row of a menu or popup, which closes when the row is chosen.
bool menuItem(std::string_view name, const char* glyph, std::string_view words,
              std::string_view keys = {}, bool checked = false);

// Fields. They take the width of `ImGui::SetNextItemWidth`.

/// Starts a row with its label on the left. The next widget fills the rest.
void fieldLabel(std::string_view words, std::string_view help = {});
/// Says whether `search` changed.
bool searchBox(std::string_view name, std::string& search, std::string_view hint = tr("Search"));
/// Gives the new text when an edit ends with Enter or a click elsewhere.
std::optional<std::string> textField(std::string_view name, std::string_view value,
                                     std::string_view hint = {});
/// A `textField` of several lines, where only a click elsewhere ends the edit.
std::optional<std::string> paragraphField(std::string_view name, std::string_view value,
                                          std::string_view hint = {});
/// Gives the keyboard to the text field or search box of this name, which must come next.
void focusField(std::string_view name);
/// For a popup that is typed in: keeps the keyboard in that field. Says whether Escape was pressed.
bool keepTypingIn(std::string_view name);
/// Whether the text field or search box of this name has the keyboard.
bool typingIn(std::string_view name);
bool checkbox(std::string_view name, bool& value, bool mixed = false);
/// A drop-down list that shows `current`. Gives the index chosen. A row's mark is "NAME/CHOICE".
std::optional<std::size_t> choice(std::string_view name, const Label& current,
                                  std::span<const Label> choices);
/// A `choice` among the choices of an offer. `value` is none where the nodes differ.
std::optional<int> offerField(std::string_view name, std::optional<int> value, const Offer& offer);
/// A bar from 0 to `max` that says `words`. While it is held, gives the value under the pointer.
std::optional<float> slider(std::string_view name, float value, float max, std::string_view words);
/// Call after the fields that use `edit`. Commits it when the drag ends, or cancels it on Escape.
void finishOnRelease(FieldEdit& edit);
/// The closed box of a drop-down list. If it gives true, fill the popup and `ImGui::EndPopup()`.
bool beginDropDown(std::string_view name, std::string_view shown, ImU32 ink = colour::kText);
/// Like `beginDropDown`, for any open popup, which is placed at the last widget.
bool beginPopupBelow(ImGuiID popup);

// Pictures.

/// The picture that `target` has when the interface is drawn, opaque, into the window's draw list.
/// It must be drawn by then (see `RenderingManager::drawingEditor`) and live until the next frame.
void drawPicture(const RenderTarget& target, ImVec2 min, ImVec2 max);
/// Like the overload above, but keeps `target` alive.
void drawPicture(std::shared_ptr<const RenderTarget> target, ImVec2 min, ImVec2 max);

// Panes: elements of the page that lie over the canvas.

/// Gives the rest of the window to the element with this id.
void pane(std::string_view id);
/// No pane may hide this rectangle. Popups and tooltips need not say so.
void coverPanes(ImVec2 min, ImVec2 max);

// Dragging assets.

/// Lets the last widget be dragged as this asset.
void assetDragSource(std::string_view ref);
/// The ref being dragged, if any.
std::optional<std::string_view> draggedAsset();
/// Makes the last widget a place to drop an asset. Gives its ref on the drop.
std::optional<std::string> acceptAsset();

}  // namespace hangar::ui
