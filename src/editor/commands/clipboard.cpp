#include "editor/commands/clipboard.hpp"

#include <nlohmann/json.hpp>

#include "editor/document/operations.hpp"

namespace hangar {
namespace {

/// Identifies the open scene. The id survives a reload, and differs in each copy of the scene or of
/// its project.
std::string sourceOf(Editor& editor) {
  const project::Project& project = *editor.project().project();
  return text("{}/{}", project.id, project.open);
}

Result<> put(Editor& editor, Clipping clipping) {
  clipping.source = sourceOf(editor);
  editor.clipboard = writeClipping(clipping);
  editor.engine().host().tell("clipboard", {{"text", editor.clipboard}});
  return {};
}

}  // namespace

Result<> copyToClipboard(Editor& editor) {
  return put(editor, HANGAR_TRY(copySelection(editor.document())));
}

Result<> cutToClipboard(Editor& editor) {
  return put(editor, HANGAR_TRY(cutSelection(editor.document())));
}

Result<> pasteFromClipboard(Editor& editor) {
  const Result<Clipping> clipping = readClipping(editor.clipboard, editor.engine().nodeTypes());
  if (!clipping) {
    return fail(clipping.error().fault, "the clipboard holds no nodes that can be pasted ({})",
                clipping.error().message());
  }
  return paste(editor.document(), *clipping, clipping->source == sourceOf(editor));
}

}  // namespace hangar
