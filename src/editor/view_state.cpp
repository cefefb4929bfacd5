#include "editor/view_state.hpp"

#include "editor/editor.hpp"

namespace hangar {

EditorCamera& ViewState::camera() const { return editor_.document().camera; }

}  // namespace hangar
