#pragma once

#include "editor/editor.hpp"

// The system clipboard, which holds nodes as text that another tab can paste.
namespace hangar {

Result<> copyToClipboard(Editor& editor);
Result<> cutToClipboard(Editor& editor);
/// From `editor.clipboard`.
Result<> pasteFromClipboard(Editor& editor);

}  // namespace hangar
