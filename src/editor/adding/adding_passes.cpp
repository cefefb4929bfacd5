#include "editor/adding/adding_passes.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "editor/document/unique_names.hpp"
#include "render/passes.hpp"
#include "render/passes/text_pass.hpp"
#include "scene/ids.hpp"

namespace hangar {
namespace {

Result<> placeAtTop(Transaction& edit, const NodePtr& passes, std::string_view name) {
  HANGAR_TRY(passes->set("name", namesBelow(edit.scene().root()).take(name)));
  giveNewIds({&passes, 1}, edit.scene());
  return edit.place(passes, 0);
}

/// The parent of a new pass, and its index there.
Result<std::pair<const Node*, std::size_t>> placeForPass(Editor& editor, Transaction& edit) {
  const Node* selected = editor.scene().node(editor.selection().primary());
  if (selected->as<Pass>() != nullptr && selected->parent()->as<Passes>() != nullptr) {
    return std::pair<const Node*, std::size_t>(selected->parent(), selected->indexInParent() + 1);
  }
  const Node* passes = Passes::choose(editor.scene(), selected->id());
  if (passes == nullptr) {
    const NodePtr made = Passes::standard();
    HANGAR_TRY(placeAtTop(edit, made, "Passes"));
    passes = made.get();
  }
  const std::span all = passes->children();
  const auto text = std::ranges::find_if(
      all, [](const NodePtr& pass) { return pass->as<TextPass>() != nullptr; });
  return std::pair<const Node*, std::size_t>(passes, text - all.begin());
}

}  // namespace

bool isForDrawing(const NodeType& type) {
  return &type == &Passes::nodeType() || type.base == &Pass::nodeType();
}

Result<> addPasses(Editor& editor, const NodeType& type, std::string_view name) {
  Transaction edit = editor.history().begin(tr("Add {}", tr(name)));
  const bool isPass = &type != &Passes::nodeType();
  const NodePtr node = isPass ? type.create() : Passes::standard();
  if (isPass) {
    const auto [parent, index] = HANGAR_TRY(placeForPass(editor, edit));
    if (parent->childCount() >= limits::kPasses) {
      return fail(Fault::OverLimit, "a pipeline can have at most {} passes", limits::kPasses);
    }
    name.remove_suffix(std::string_view(" Pass").size());
    HANGAR_TRY(node->set("name", namesBelow(*parent).take(name)));
    HANGAR_TRY(edit.place(node, parent->id(), index));
  } else {
    HANGAR_TRY(placeAtTop(edit, node, name));
  }
  editor.selection().set({node->id()});
  edit.commit();
  return {};
}

Result<> giveOwnPasses(Editor& editor, const std::string& pipeline) {
  RenderConfig config = editor.scene().renderConfig();
  PipelineConfig* const described = named(config.pipelines, pipeline);
  if (described == nullptr) return fail(Fault::Missing, "there is no pipeline \"{}\"", pipeline);
  Transaction edit = editor.history().begin(tr("Add Passes"));
  const Passes* const present = Passes::choose(editor.scene(), described->passes);
  const NodePtr passes = present != nullptr ? clone(*present) : Passes::standard();
  HANGAR_TRY(placeAtTop(edit, passes, pipeline + " passes"));
  described->passes = passes->id();
  HANGAR_TRY(edit.setRenderConfig(std::move(config)));
  editor.selection().set({passes->id()});
  edit.commit();
  return {};
}

}  // namespace hangar
