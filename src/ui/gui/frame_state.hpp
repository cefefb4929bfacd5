#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <imgui.h>

#include "core/math.hpp"

namespace hangar {
class Editor;
class RenderTarget;
}  // namespace hangar

namespace hangar::ui {

/// What the widgets of one Dear ImGui frame have to say, besides their triangles.
struct FrameState {
  struct Mark {
    std::string name;
    Vec2 min;
    Vec2 max;
  };

  /// Texture ids from here up count `pictures`; those below are Dear ImGui's own.
  static constexpr ImTextureID kFirstPicture = ImTextureID{1} << 32;

  /// Of the current Dear ImGui context.
  static FrameState& current() { return *static_cast<FrameState*>(ImGui::GetIO().UserData); }

  bool wantsFrame = false;
  float widestLabel = 0;  ///< Of the fields that are being drawn, which line up after it.
  std::string cursor;
  std::vector<Mark> marks;
  std::vector<Mark> panes;
  std::vector<Mark> covers;
  std::vector<std::function<void(Editor&)>> deferred;
  std::vector<std::shared_ptr<const RenderTarget>> pictures;

  /// For how long the pointer had lain still when the frame began. None after a click or a key.
  std::optional<float> pointerRest;
};

}  // namespace hangar::ui
