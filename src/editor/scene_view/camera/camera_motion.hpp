#pragma once

#include "editor/document/document.hpp"

// The ways in which the editor's camera moves. Each gives the camera as it is afterwards.
namespace hangar {

/// Turns on the spot: `angles.x` to the right and `angles.y` down, but never over the top.
EditorCamera turned(EditorCamera camera, Vec2 angles);
/// Like `turned`, but about the point in focus.
EditorCamera orbited(EditorCamera camera, Vec2 angles);
/// Makes the distance to `anchor` `factor` times what it was. The anchor keeps its pixel.
EditorCamera zoomed(EditorCamera camera, Vec3 anchor, float factor);
/// Looks the same way, from where `sphere` fits a picture of this size.
EditorCamera framing(EditorCamera camera, const Sphere& sphere, Vec2 size);
/// Looks at the point in focus along `forward`, upright.
EditorCamera aligned(EditorCamera camera, Vec3 forward);
/// Things at the distance of the focus keep their size.
EditorCamera withProjection(EditorCamera camera, bool orthographic);
/// With near and far planes that suit the distance of the focus.
EditorCamera withFittingPlanes(EditorCamera camera);
/// Part of the way from one camera to another with the same kind of lens.
EditorCamera between(const EditorCamera& from, const EditorCamera& to, float share);

}  // namespace hangar
