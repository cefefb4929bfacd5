#include "scene/scene.hpp"

#include <algorithm>

#include "assets/library.hpp"
#include "core/limits.hpp"
#include "node/node_type.hpp"
#include "scene/asset_refs.hpp"
#include "scene/effects.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/spatial.hpp"
#include "scene/stand_ins.hpp"

namespace hangar {
namespace {

std::size_t heightOf(const Node& node) {
  std::size_t below = 0;
  for (const NodePtr& child : node.children()) below = std::max(below, heightOf(*child));
  return below + 1;
}

}  // namespace

Scene::Scene(std::string name, assets::Library& library)
    : name_(std::move(name)),
      library_(library),
      ground_(std::make_unique<Ground>()),
      effects_(std::make_unique<Effects>(drawItems_)) {
  tree_.entered.connect(receiver_, [this](Node& node) { enrol(node); });
  tree_.left.connect(receiver_, [this](Node& node) {
    nodes_.erase(node.id());
    touch();
  });
  tree_.changed.connect(receiver_, [this](Node&, const Property&) { touch(); });
  drawItems_.standIn = [this](DrawItem& item) {
    item.absent = std::make_shared<const std::string>(shapedRefOf(*node(item.node)));
    item.model = extension<StandIns>().modelFor(*item.absent, item.asset->state);
  };

  const NodePtr root = make<Node>();
  root->provide(this);
  tree_.plant(root);
}

Scene::~Scene() {
  // Remove the nodes while the extensions they may use still exist, without emitting `touched`.
  announced_ = true;
  tree_.plant(nullptr);
}

std::unique_ptr<Scene> Scene::copy(std::string name) const {
  auto twin = std::make_unique<Scene>(std::move(name), library_);
  twin->renderConfig_ = renderConfig_;
  twin->nextId_ = nextId_;
  for (const auto& extension : extensions_) {
    if (auto copied = extension->copy()) twin->extend(std::move(copied));
  }
  const auto looks = twin->ground_->takeLooksOf(*ground_);
  for (const NodePtr& child : root().children()) twin->root().add(clone(*child));
  return twin;
}

void Scene::rename(std::string name) {
  name_ = std::move(name);
  renamed.emit();
}

void Scene::enrol(Node& node) {
  if (node.parent() != nullptr && nodes_.contains(node.id())) node.setId(nextId_);
  nodes_.emplace(node.id(), &node);
  reserveIdsBelow(node.id() + 1);
  touch();
}

Node* Scene::node(NodeId id) const {
  const auto found = nodes_.find(id);
  return found == nodes_.end() ? nullptr : found->second;
}

Result<> Scene::canAdd(const Node& child, const Node& parent) const {
  if (parent.isWithin(child)) return fail(Fault::BadRequest, "a node cannot be put inside itself");
  if (parent.depth() + heightOf(child) > limits::kTreeDepth) {
    return fail(Fault::OverLimit, "a scene can be at most {} deep",
                counted(limits::kTreeDepth, "level"));
  }
  if (child.tree() == &tree_) return {};
  std::size_t total = nodeCount();
  child.forEach([&](const Node&) { ++total; });
  if (total > limits::kSceneNodes) {
    return fail(Fault::OverLimit, "a scene can hold at most {}",
                counted(limits::kSceneNodes, "node"));
  }
  return {};
}

Result<> Scene::setRenderConfig(RenderConfig config) {
  if (config == renderConfig_) return {};
  HANGAR_TRY(config.check());
  renderConfig_ = std::move(config);
  touch();
  renderConfigChanged.emit();
  return {};
}

void Scene::extend(std::unique_ptr<SceneExtension> extension) {
  extensions_.push_back(std::move(extension));
}

// These loops use indices, since an extension may add another one.
// NOLINTBEGIN(modernize-loop-convert)
void Scene::update(float seconds) {
  hasPlayed_ = true;
  stageBegan.emit(Stage::Simulation);
  for (std::size_t i = 0; i < extensions_.size(); ++i) extensions_[i]->beginUpdate(*this);
  tree_.update(seconds);
  for (std::size_t i = 0; i < extensions_.size(); ++i) extensions_[i]->update(*this, seconds);
  stageBegan.emit(Stage::Animation);
  clock_.timeMs += seconds * 1000.0;
  settle();
  drawItems_.advance(seconds);
  effects_->setPace(Effects::Pace::Play);
  effects_->advance(seconds);
  touch();
  announced_ = false;
}

void Scene::editorUpdate(float seconds) {
  tree_.editorUpdate(seconds);
  for (std::size_t i = 0; i < extensions_.size(); ++i) extensions_[i]->editorUpdate(*this, seconds);
  settle();
  if (!movesWhileStopped()) return effects_->settle();
  stageBegan.emit(Stage::Animation);
  if (effects_->pace() == Effects::Pace::Preview) clock_.timeMs += seconds * 1000.0;
  effects_->advance(seconds);
  touch();
  announced_ = false;
}

void Scene::beforeRender() {
  for (std::size_t i = 0; i < extensions_.size(); ++i) extensions_[i]->beforeRender(*this);
  settle();
  tree_.syncFrame();
  announced_ = false;
}
// NOLINTEND(modernize-loop-convert)

void Scene::setPreviewed(bool on) {
  if (effects_->pace() == Effects::Pace::Play) return;
  effects_->setPace(on ? Effects::Pace::Preview : Effects::Pace::Still);
  if (!on) clock_ = {};
  touch();
}

bool Scene::movesWhileStopped() const {
  // A stopped scene that has already played is paused, and nothing in it moves.
  return effects_->pace() == Effects::Pace::Preview ||
         (effects_->pace() == Effects::Pace::Still && effects_->anyRequested());
}

void Scene::settle() {
  while (!moved_.empty()) {
    Node* const moved = node(moved_.back());
    moved_.pop_back();
    if (Spatial* spatial = moved != nullptr ? moved->as<Spatial>() : nullptr) spatial->settle();
  }
  if (libraryRevision_ != library_.revision()) {
    libraryRevision_ = library_.revision();
    drawItems_.refreshAll();
    ground_->stale_ = true;
    effects_->refresh();
    touch();
  }
  ground_->settle();
}

const Ground& Scene::ground() {
  settle();
  return *ground_;
}

const DrawItems& Scene::drawItems() {
  settle();
  return drawItems_;
}

Effects& Scene::effects() {
  settle();
  effects_->settle();
  return *effects_;
}

void Scene::touch() {
  // One counter for all scenes, so that a new scene at a closed one's address is not mistaken for
  // it.
  static std::uint64_t lastRevision = 0;
  revision_ = ++lastRevision;
  if (!std::exchange(announced_, true)) touched.emit();
}

NodePtr cloneAlone(const Node& node) {
  NodePtr twin = node.type().create();
  twin->setId(node.id());
  for (const Property& property : node.type().properties) {
    const Value value = node.get(property);
    // Cannot fail: `node` already holds this value.
    if (!property.isInitial(value)) std::ignore = twin->set(property, value);
  }
  return twin;
}

NodePtr clone(const Node& node) {
  NodePtr twin = cloneAlone(node);
  for (const NodePtr& child : node.children()) twin->add(clone(*child));
  return twin;
}

}  // namespace hangar
