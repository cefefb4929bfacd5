#pragma once

namespace hangar {
class Host;
}

namespace hangar::ui {

/// Lets the font that was added last take the letters that it lacks from the system's fonts, which
/// have every script that the user can type. `host` must outlive the Dear ImGui context.
void addSystemFont(Host& host, float size);

}  // namespace hangar::ui
