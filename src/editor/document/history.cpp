#include "editor/document/history.hpp"

#include <algorithm>
#include <set>

#include "assets/library.hpp"
#include "core/limits.hpp"
#include "node/node_type.hpp"

namespace hangar {
namespace {

/// Whether the edit's gesture ended where it began.
bool isEmpty(Edit& edit, Scene& scene) {
  if (const auto* config = std::get_if<RenderConfigEdit>(&edit)) {
    return config->other == scene.renderConfig();
  }
  if (const auto* files = std::get_if<FilesEdit>(&edit)) {
    const assets::OwnFiles& now = scene.library().ownFiles();
    return std::ranges::all_of(files->other, [&](const auto& before) {
      const auto file = now.find(before.first);
      return file == now.end() ? !before.second : before.second == file->second;
    });
  }
  if (const auto* items = std::get_if<ItemsEdit>(&edit)) {
    const Node* node = scene.node(items->node);
    return node != nullptr && items->presentIn(*node) == items->other;
  }
  auto* const set = std::get_if<PropertyEdit>(&edit);
  const Node* node = set != nullptr ? scene.node(set->node) : nullptr;
  if (node == nullptr || node->get(*set->property) != set->other) return false;
  set->toggle(scene);  // Restore the exact old bits: -0 compares equal to 0.
  return true;
}

/// A reference may be to a node that is gone, but not to one of the wrong type.
Result<> checkReferences(const Scene& scene, const Property& property, const Value& value) {
  if (const auto* list = std::get_if<ValueList>(&value)) {
    for (const Value& item : list->items) HANGAR_TRY(checkReferences(scene, property, item));
  }
  const auto* reference = std::get_if<NodeRef>(&value);
  const Node* named =
      reference != nullptr && reference->id != 0 ? scene.node(reference->id) : nullptr;
  const std::string_view wanted = property.hints.refersTo;
  if (named == nullptr || wanted.empty() || named->type().name == wanted) return {};
  return fail(Fault::BadRequest, "{} must be a {}, which \"{}\" is not", property.name,
              property.hints.refersTo, named->name());
}

}  // namespace

struct Transaction::Open {
  History& history;
  History::Step step;
  std::set<std::pair<NodeId, const Property*>> propertiesSet{};
  /// The index of each list's ItemsEdit in `step.edits`.
  std::map<std::pair<NodeId, const Property*>, std::size_t> itemsSet{};
  std::set<std::string> modsSet{};
  bool renderConfigSet = false;

  Scene& scene() const { return *history.scene_; }
};

Transaction& Transaction::operator=(Transaction&& other) noexcept {
  cancel();
  open_ = std::move(other.open_);
  return *this;
}

Result<std::shared_ptr<Transaction::Open>> Transaction::opened() const {
  if (auto open = open_.lock()) return open;
  return fail(Fault::BadRequest, "the edit was cancelled");
}

Scene& Transaction::scene() const { return open_.lock()->scene(); }

std::span<const Edit> Transaction::edits() const { return open_.lock()->step.edits; }

Result<> Transaction::set(NodeId node, std::string_view property, const Value& value) {
  const auto open = HANGAR_TRY(opened());
  Node* const target = HANGAR_TRY(editableNode(open->scene(), node));
  const Property* row = HANGAR_TRY(target->type().property(property));
  HANGAR_TRY(checkReferences(open->scene(), *row, value));
  Value before = target->get(*row);
  HANGAR_TRY(target->set(*row, value));
  if (open->propertiesSet.emplace(node, row).second) {
    open->step.edits.emplace_back(PropertyEdit{node, row, std::move(before)});
  }
  return {};
}

Result<> Transaction::setItems(NodeId node, std::string_view property, ItemsEdit::Items items) {
  constexpr std::size_t kLongestList = 1 << 16;
  const auto open = HANGAR_TRY(opened());
  const Node* target = HANGAR_TRY(editableNode(open->scene(), node));
  const Property* row = HANGAR_TRY(target->type().property(property));
  if (items.empty()) return {};
  if (items.rbegin()->first >= kLongestList)
    return fail(Fault::OverLimit, "{} is not that long", property);
  ValueList values;
  for (const auto& [index, item] : items) values.items.push_back(item);
  HANGAR_TRY(row->check(values));

  ItemsEdit edit{node, row, std::move(items)};
  edit.toggle(open->scene());
  // An earlier PropertyEdit already holds the whole old list.
  if (open->propertiesSet.contains({node, row})) return {};
  std::vector<Edit>& edits = open->step.edits;
  const auto [earlier, isFirst] = open->itemsSet.try_emplace({node, row}, edits.size());
  if (isFirst) {
    edits.emplace_back(std::move(edit));
  } else {
    std::get<ItemsEdit>(edits[earlier->second]).other.merge(edit.other);
  }
  return {};
}

Result<> Transaction::setLocal(NodeId spatial, const Transform& local) {
  const auto open = HANGAR_TRY(opened());
  const Node* node = HANGAR_TRY(editableNode(open->scene(), spatial));
  const std::array<std::pair<std::string_view, Value>, 3> values{
      {{"position", local.position}, {"rotation", local.rotation}, {"scale", local.scale}}};
  for (const auto& [name, value] : values) {
    const Property* property = HANGAR_TRY(node->type().property(name));
    HANGAR_TRY(property->check(value));
  }
  for (const auto& [name, value] : values) {
    if (node->get(**node->type().property(name)) != value) HANGAR_TRY(set(spatial, name, value));
  }
  return {};
}

Result<> Transaction::place(const NodePtr& node, NodeId parent, std::size_t index) {
  const auto open = HANGAR_TRY(opened());
  Scene& scene = open->scene();
  const Node* above = parent == 0 ? &scene.root() : HANGAR_TRY(editableNode(scene, parent));
  HANGAR_TRY(scene.canAdd(*node, *above));
  if (node->parent() == above &&
      std::min(index, above->childCount() - 1) == node->indexInParent()) {
    return {};
  }
  open->history.toggle(
      open->step.edits.emplace_back(PlaceEdit{node, PlaceEdit::Place{parent, index}}));
  return {};
}

Result<> Transaction::remove(NodeId node) {
  const auto open = HANGAR_TRY(opened());
  const NodePtr target = HANGAR_TRY(editableNode(open->scene(), node))->shared_from_this();
  open->history.toggle(open->step.edits.emplace_back(PlaceEdit{target, std::nullopt}));
  return {};
}

Result<> Transaction::setRenderConfig(RenderConfig config) {
  const auto open = HANGAR_TRY(opened());
  RenderConfig before = open->scene().renderConfig();
  HANGAR_TRY(open->scene().setRenderConfig(std::move(config)));
  if (!std::exchange(open->renderConfigSet, true)) {
    open->step.edits.emplace_back(RenderConfigEdit{std::move(before)});
  }
  return {};
}

Result<> Transaction::apply(Edit edit) {
  const auto open = HANGAR_TRY(opened());
  open->history.toggle(open->step.edits.emplace_back(std::move(edit)));
  return {};
}

Result<> Transaction::note(Edit edit) {
  HANGAR_TRY(opened())->step.edits.push_back(std::move(edit));
  return {};
}

Result<> Transaction::setMod(const std::string& ref, std::optional<assets::Mod> mod) {
  const auto open = HANGAR_TRY(opened());
  ModEdit edit{ref, std::move(mod)};
  edit.toggle(open->scene());
  if (open->modsSet.insert(ref).second) open->step.edits.emplace_back(std::move(edit));
  return {};
}

void Transaction::commit() {
  if (const History* history = active() ? &open_.lock()->history : nullptr) {
    if (history->complete && !history->complete(*this)) return cancel();
  }
  if (const auto open = std::exchange(open_, {}).lock()) open->history.commit();
}

void Transaction::cancel() {
  if (const auto open = std::exchange(open_, {}).lock()) open->history.cancel();
}

Result<Node*> editableNode(const Scene& scene, NodeId id) {
  Node* const node = id != 0 ? scene.node(id) : nullptr;
  if (node == nullptr) return fail(Fault::Missing, "the scene has no node with the id {}", id);
  return node;
}

void History::moveTo(Scene& scene, Selection& selection) {
  scene_ = &scene;
  selection_ = &selection;
}

void History::setScene(project::SceneId id, std::function<bool(project::SceneId)> goToScene) {
  sceneId_ = id;
  // Set only once: the stored callback may be the caller.
  if (!goToScene_) goToScene_ = std::move(goToScene);
}

void History::clear() {
  steps_.clear();
  position_ = memory_ = 0;
  forgotten_ = false;
}

Transaction History::begin(std::string name) {
  cancel();
  const auto selected = selection_->ids();
  open_ = std::make_shared<Transaction::Open>(
      Transaction::Open{*this,
                        {.name = std::move(name),
                         .selectedBefore = {selected.begin(), selected.end()},
                         .scene = sceneId_}});
  Transaction transaction;
  transaction.open_ = open_;
  return transaction;
}

void History::commit() {
  if (admit && !admit(open_->step)) return cancel();
  Step step = std::move(std::exchange(open_, nullptr)->step);
  std::erase_if(step.edits, [&](Edit& edit) { return isEmpty(edit, *scene_); });
  selection_->prune(*scene_);
  if (step.edits.empty()) return;

  step.selectedAfter.assign(selection_->ids().begin(), selection_->ids().end());
  step.memory =
      sizeof(Step) + sizeof(NodeId) * (step.selectedBefore.size() + step.selectedAfter.size());
  for (const Edit& edit : step.edits) step.memory += memoryOf(edit);
  for (; steps_.size() > position_; steps_.pop_back()) memory_ -= steps_.back().memory;
  memory_ += step.memory;
  steps_.push_back(std::move(step));
  ++position_;
  if (memory_ > limits::kHistoryBytes) forgetOldest();
  changed.emit(steps_.back());
}

void History::forgetOldest() {
  // Trim to well below the budget, so that the vector is not shifted on every edit. The newest step
  // is always kept.
  auto kept = steps_.begin();
  for (; memory_ > limits::kHistoryBytes / 8 * 7 && kept + 1 != steps_.end(); ++kept) {
    memory_ -= kept->memory;
    forgotten_ = true;
  }
  steps_.erase(steps_.begin(), kept);
  position_ = steps_.size();
}

void History::cancel() {
  if (!open_) return;
  Step step = std::move(std::exchange(open_, nullptr)->step);
  takeBack(step);
  selection_->prune(*scene_);
  cancelled.emit();
}

void History::toggle(Edit& edit) {
  std::visit([this](auto& held) { held.toggle(*scene_); }, edit);
  if (const auto* place = std::get_if<PlaceEdit>(&edit)) placed.emit(*place);
}

void History::takeBack(Step& step) {
  for (auto edit = step.edits.rbegin(); edit != step.edits.rend(); ++edit) toggle(*edit);
}

bool History::goToSceneOf(const Step& step) {
  return step.scene == sceneId_ || std::ranges::none_of(step.edits, needsItsScene) ||
         goToScene_(step.scene);
}

void History::undo() {
  cancel();
  if (!canUndo() || !goToSceneOf(steps_[position_ - 1])) return;
  Step& step = steps_[--position_];
  takeBack(step);
  select(step, step.selectedBefore);
  changed.emit(step);
}

void History::redo() {
  cancel();
  if (!canRedo() || !goToSceneOf(steps_[position_])) return;
  Step& step = steps_[position_++];
  for (Edit& edit : step.edits) toggle(edit);
  select(step, step.selectedAfter);
  changed.emit(step);
}

void History::goTo(std::size_t position) {
  position = std::min(position, steps_.size());
  for (std::size_t left = std::max(position, position_) - std::min(position, position_); left > 0;
       --left) {
    position < position_ ? undo() : redo();
  }
}

void History::select(const Step& step, std::span<const NodeId> ids) {
  if (step.scene != sceneId_) return;
  std::vector<NodeId> present(ids.begin(), ids.end());
  std::erase_if(present, [&](NodeId id) { return scene_->node(id) == nullptr; });
  selection_->set(present);
}

}  // namespace hangar
