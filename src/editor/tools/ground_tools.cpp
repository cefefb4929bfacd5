#include "editor/tools/ground_tools.hpp"

#include "editor/ground/sculpting.hpp"
#include "editor/ground/stamps.hpp"
#include "editor/scene_view/surfaces.hpp"
#include "scene/asset_refs.hpp"

namespace hangar {
namespace {

using Kind = land::Brush::Kind;

/// The pointer's path is sampled in steps of this many CSS pixels, whatever the event rate.
constexpr float kPixelsPerStep = 3;

constexpr Hint kSizeHint{"[ ]", translatable("size")};
constexpr Hint kStrengthHint{"Shift+[ ]", translatable("strength")};
constexpr Hint kOrbitHint{translatable("Alt+drag"), translatable("orbit")};
constexpr std::array kSculptHints{Hint{translatable("Drag"), translatable("sculpt")},
                                  Hint{"Shift", translatable("the other way")},
                                  Hint{"Ctrl", translatable("smooth")},
                                  kSizeHint,
                                  kStrengthHint,
                                  kOrbitHint};
constexpr std::array kRampHints{
    Hint{translatable("Drag"), translatable("from one end of the ramp to the other")}, kSizeHint,
    kOrbitHint};
constexpr std::array kPaintHints{Hint{translatable("Drag"), translatable("paint")}, kSizeHint,
                                 kStrengthHint, kOrbitHint};
constexpr std::array kScatterHints{Hint{translatable("Drag"), translatable("scatter")},
                                   Hint{"Shift", translatable("erase")}, kSizeHint, kOrbitHint};
constexpr std::array kPlaceHints{Hint{translatable("Click"), translatable("place")},
                                 Hint{translatable("Drag"), translatable("place and turn")},
                                 kOrbitHint};

/// Off the terrain, the brush continues on the horizontal plane through its last point.
std::optional<Vec3> levelWith(Vec3 last, const Ray& ray) {
  constexpr float kFlattest = 0.03F;
  if (std::abs(ray.direction.z) < kFlattest) return std::nullopt;
  return ray.hitPlane(last, kUp).transform([&](float distance) { return ray.at(distance); });
}

class BrushDrag : public Gesture {
 public:
  BrushDrag(const ViewState& view, BrushMark& mark)
      : editor_(view.editor()),
        mark_(mark),
        projector_(view.projector()),
        pacer_(kPixelsPerStep * view.place.pixelRatio) {}

  void move(const Pointer& pointer) override {
    pacer_.walkTo(pointer.position, [this](Vec2 pixel) {
      const Ray ray = projector_.rayThrough(pixel);
      const std::optional<Vec3> point =
          pointOn(ray).or_else([&] { return levelWith(mark_.centre, ray); });
      if (point && outcome_) outcome_ = reach(mark_.centre = *point);
    });
    if (outcome_) outcome_ = show();
    editor_.report(outcome_);
  }
  void describe(Feedback& feedback) const override { feedback.cursor = "crosshair"; }

 protected:
  virtual std::optional<Vec3> pointOn(const Ray& ray) const = 0;
  virtual Result<> reach(Vec3 point) = 0;
  virtual Result<> show() { return {}; }

  Editor& editor_;
  Result<> outcome_;

 private:
  BrushMark& mark_;
  Projector projector_;
  Pacer pacer_;
};

class SculptDrag final : public BrushDrag {
 public:
  SculptDrag(const ViewState& view, BrushMark& mark, Sculpting sculpting)
      : BrushDrag(view, mark), sculpting_(std::move(sculpting)) {}

  void finish() override { editor_.report(sculpting_.finish()); }
  bool valid() const override { return outcome_ && sculpting_.active(); }

 private:
  std::optional<Vec3> pointOn(const Ray& ray) const override {
    return parkan::pointHit(sculpting_.start(), ray);
  }
  Result<> reach(Vec3 point) override {
    sculpting_.moveTo(point);
    return {};
  }
  Result<> show() override { return sculpting_.apply(); }

  Sculpting sculpting_;
};

class ScatterDrag final : public BrushDrag {
 public:
  ScatterDrag(const ViewState& view, BrushMark& mark, Scattering scattering)
      : BrushDrag(view, mark), scattering_(std::move(scattering)) {}

  void finish() override { scattering_.finish(); }
  bool valid() const override { return outcome_ && scattering_.active(); }

 private:
  std::optional<Vec3> pointOn(const Ray& ray) const override {
    if (const Terrain* terrain = workedTerrain(editor_))
      return parkan::pointHit(*terrain->faces(), ray);
    const auto isFloor = [this](NodeId node) { return !scattering_.isScattered(node); };
    return raycast(editor_.scene(), ray, isFloor).transform([](const Hit& hit) {
      return hit.point;
    });
  }
  Result<> reach(Vec3 point) override { return scattering_.moveTo(point); }

  Scattering scattering_;
};

/// The press sets the position and the drag the heading. The node is created on release.
class PlaceDrag final : public Gesture {
 public:
  PlaceDrag(const ViewState& view, Stamp stamp, Vec3 ground, Vec2 pixel, float& turn)
      : view_(view), stamp_(std::move(stamp)), ground_(ground), pressed_(pixel), turn_(turn) {}

  void move(const Pointer& pointer) override {
    constexpr float kLeastPixels = 8;
    const auto point = levelWith(ground_, view_.projector().rayThrough(pointer.position));
    if (!point || glm::distance(pointer.position, pressed_) < kLeastPixels * view_.place.pixelRatio)
      return;
    turn_ = std::atan2(ground_.x - point->x, point->y - ground_.y);
  }
  void finish() override { view_.editor().report(place()); }
  void describe(Feedback& feedback) const override { feedback.cursor = "crosshair"; }

 private:
  Result<> place() const {
    Editor& editor = view_.editor();
    const Node* parent = editor.scene().node(stamp_.parent);
    if (parent == nullptr) return {};
    const NodePtr node = HANGAR_TRY(stamped(stamp_, stampedAt(stamp_, ground_, turn_, 1), *parent,
                                            namesBelow(*parent).take(stamp_.node->name())));
    Transaction edit = editor.history().begin(tr("Add {}", node->name()));
    HANGAR_TRY(edit.place(node, parent->id()));
    editor.selection().set({node->id()});
    edit.commit();
    return {};
  }

  const ViewState& view_;
  Stamp stamp_;
  Vec3 ground_;
  Vec2 pressed_;
  float& turn_;
};

/// The pointer is valid only while the asset is held elsewhere. Null for an effect.
const assets::Model* modelOf(assets::Library& library, std::string_view ref) {
  const assets::Kind kind = library.find(ref).value_or(assets::Listed{}).kind;
  if (assets::servesAs(kind, assets::Kind::Unit)) return assets::valueOf(library.unit(ref));
  return kind == assets::Kind::Model ? assets::valueOf(library.model(ref)) : nullptr;
}

Kind kindFor(const ToolSettings& settings, Modifiers held) {
  if (settings.tool == Tool::Paint) return Kind::Paint;
  if (held.control) return Kind::Smooth;
  if (held.shift && settings.ground.shaping == Kind::Raise) return Kind::Lower;
  return held.shift && settings.ground.shaping == Kind::Lower ? Kind::Raise
                                                              : settings.ground.shaping;
}

}  // namespace

std::optional<Vec3> GroundTools::pointAt(Vec2 pixel) const {
  Editor& editor = view_.editor();
  const Terrain* terrain = workedTerrain(editor);
  if (terrain != nullptr && settings_.tool != Tool::Place) {
    return parkan::pointHit(*terrain->faces(), view_.projector().rayThrough(pixel));
  }
  if (settings_.tool < Tool::Scatter) return std::nullopt;
  // Ignore copies of the asset being placed, so that they do not stack up.
  const auto isFloor = [&](NodeId id) {
    return shapedRefOf(*editor.scene().node(id)) != settings_.ground.placed;
  };
  return surfaceAt(editor.scene(), view_.projector(), pixel, isFloor).transform([](const Hit& hit) {
    return hit.point;
  });
}

void GroundTools::show(OverlayFrame& frame, std::optional<Vec2> pixel, bool inGesture) {
  if (!settings_.worksGround()) return held_.clear();
  Editor& editor = view_.editor();
  GroundSettings& ground = settings_.ground;
  ground.fitTo(editor);
  const bool places = settings_.tool == Tool::Place;
  if (settings_.tool >= Tool::Scatter) {
    held_ = loadForStamps(editor, places ? std::vector{ground.placed} : ground.scatter.refs());
  }
  if (!inGesture) {
    const std::optional<Vec3> point = pixel.and_then([this](Vec2 at) { return pointAt(at); });
    if (!point) return;
    mark_ = {*point};
  }
  mark_.radius = places ? 0 : ground.radius;
  frame.brush = mark_;
  const auto* model =
      places && held_.back() ? modelOf(editor.engine().library(), ground.placed) : nullptr;
  const Result<Stamp> stamp = model != nullptr ? stampOf(editor, ground.placed) : Result<Stamp>();
  if (stamp && stamp->node)
    frame.ghost = {model, stampedAt(*stamp, mark_.centre, ground.placedTurn, 1).matrix()};
}

std::unique_ptr<Gesture> GroundTools::begin(const Pointer& press) {
  Editor& editor = view_.editor();
  if (settings_.tool < Tool::Scatter &&
      !editor.report(requiredTerrain(editor).transform([](auto*) {})))
    return nullptr;
  const std::optional<Vec3> point = pointAt(press.position);
  if (!point) return nullptr;
  mark_ = {*point};
  Result<std::unique_ptr<Gesture>> gesture = gestureAt(press, *point);
  if (!editor.report(gesture.transform([](const auto&) {}))) return nullptr;
  (*gesture)->move(press);
  return *std::move(gesture);
}

Result<std::unique_ptr<Gesture>> GroundTools::gestureAt(const Pointer& press, Vec3 point) {
  Editor& editor = view_.editor();
  GroundSettings& ground = settings_.ground;
  // Each stroke gets a new seed, so that a second stroke fills the gaps of the first.
  const int seed = ++ground.scatter.seed;
  if (settings_.tool == Tool::Place) {
    return std::make_unique<PlaceDrag>(view_, HANGAR_TRY(stampOf(editor, ground.placed)), point,
                                       press.position, ground.placedTurn);
  }
  if (settings_.tool == Tool::Scatter) {
    ScatterBrush brush = ground.scatter;
    brush.radius = ground.radius;
    brush.erases ^= press.modifiers.shift;
    return std::make_unique<ScatterDrag>(view_, mark_,
                                         HANGAR_TRY(Scattering::begin(editor, std::move(brush))));
  }
  const land::Brush brush{
      kindFor(settings_, press.modifiers), ground.radius, ground.strength, ground.height, 0, seed};
  if (brush.kind == Kind::Ramp) mark_.from = point;
  return std::make_unique<SculptDrag>(view_, mark_,
                                      HANGAR_TRY(Sculpting::begin(editor, brush, ground.swatch)));
}

std::span<const Hint> GroundTools::hints() const {
  if (settings_.tool == Tool::Paint) return kPaintHints;
  if (settings_.tool == Tool::Scatter) return kScatterHints;
  if (settings_.tool == Tool::Place) return kPlaceHints;
  if (settings_.ground.shaping == Kind::Ramp) return kRampHints;
  return kSculptHints;
}

}  // namespace hangar
