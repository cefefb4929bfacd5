#include <algorithm>

#include "assets/insight.hpp"
#include "assets/ref.hpp"
#include "assets/types/world.hpp"
#include "editor/scenery/conversion.hpp"
#include "node/node_type.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/model.hpp"
#include "ui/assets/preview.hpp"
#include "ui/widgets/asset_field.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

/// The preview of a model, a unit or a map.
class ModelPreview : public StagedPreview {
 public:
  ModelPreview(Editor& editor, const assets::Listed& asset, AssetFocus& focus)
      : StagedPreview(editor, asset), focus_(focus), model_(stage_.subject()->as<Model>()) {}

  void draw() override {
    const float seconds = advance();
    loaded_ = drawStage() && model_ != nullptr;
    if (!loaded_) return;
    drawMarks();
    if (!mesh().hasTimeline()) {
      drawClips(seconds);
      return drawAsScenery();
    }
    drawTimeline(seconds);
    drawChoice("lod", tr("Detail"));
    drawChoice("state", tr("State"));
  }

  void drawDetails() override {
    const bool imported = loaded_ && !mesh().hasTimeline();
    const bool settled = stage_.status().state != assets::State::Pending;
    if (!chains_ && settled && !imported && stage_.asset().kind == assets::Kind::Model) {
      chains_ = editor_.engine().library().chains(stage_.asset().ref);
    }
    if (imported && section("preview", "Materials")) drawMaterials(*model_->item()->model);
    if (const assets::Chains* chains = assets::valueOf(chains_);
        chains && section("preview", "Materials")) {
      drawChains(*chains);
    }
    if (!loaded_) return;
    if (const auto& design = model_->item()->model->design;
        design && section("preview", "Models")) {
      drawParts(*design);
    }
    if (section("preview", "Nodes")) drawNodes();
    const assets::Rig* rig = rigOf(*model_->item());
    if (rig != nullptr && !rig->points.empty() && section("preview", "Control points"))
      drawPoints(*rig);
  }

 private:
  const model::Mesh& mesh() const { return model_->item()->model->data; }

  void drawTimeline(float seconds) {
    if (mesh().frameCount < 2) {
      playing_ = false;
      return;
    }
    Playhead playhead{.frame = model_->frame()};
    playhead.advance(seconds, mesh().frameCount);
    drawTransport();
    const auto last = static_cast<float>(mesh().frameCount - 1);
    if (const auto frame = slider("preview/frame", playhead.frame, last,
                                  tr("Frame {:.1f} of {}", playhead.frame, last))) {
      playhead.frame = *frame;
      playing_ = false;
    }
    if (playhead.frame != model_->frame()) std::ignore = model_->set("frame", playhead.frame);
  }

  void drawClips(float seconds) {
    const std::vector<model::Clip>& clips = mesh().clips;
    paragraph(
        text("{}, {}", counted(mesh().triangleCount(), "triangle"), counted(clips.size(), "clip")));
    if (!clips.empty()) {
      std::vector names{translated("Rest pose")};
      for (const model::Clip& clip : clips) names.push_back(verbatim(clip.name));
      const std::string current = model_->item()->clips.head.name;
      fieldLabel(tr("Clip"));
      if (const auto chosen =
              choice("preview/clip", current.empty() ? names[0] : verbatim(current), names)) {
        model_->play({.name = *chosen > 0 ? names[*chosen].name : ""}, 0);
      }
    }
    ClipPlayer player = model_->item()->clips;
    const model::Clip* clip = mesh().clipNamed(player.head.name);
    playing_ = playing_ && clip != nullptr;
    if (clip == nullptr) return;
    player.advance(seconds, mesh());
    float time = player.head.seconds;
    drawTransport();
    if (const auto held = slider("preview/clipTime", time, clip->duration,
                                 tr("{:.2f} of {:.2f} s", time, clip->duration))) {
      time = *held;
      playing_ = false;
    }
    if (time != model_->clipTime()) std::ignore = model_->set("clipTime", time);
  }

  /// Shows how an imported model will be converted when a mission is exported.
  void drawAsScenery() {
    fieldLabel(tr("As scenery"),
               tr("Shows on the right what the game gets, if a mission has this model."));
    checkbox("preview/scenery", focus_.asScenery);
    const auto wanted = focus_.asScenery && !editor_.engine().library().loading()
                            ? model_->item()->asset->value
                            : nullptr;
    if (std::exchange(converted_, wanted) != wanted) {
      GameFiles unused;
      conversion_ = wanted ? convertToScenery(*wanted, "preview", Mat3(1), unused) : Conversion{};
      stage_.showBeside(conversion_ ? conversion_->result : nullptr);
      requestFrame();
    }
    if (!converted_) return;
    if (!conversion_)
      return paragraph(tr("It cannot be exported: {}.", conversion_.error().cause), colour::kError);
    paragraph(tr("In the game it has {}.",
                 counted(conversion_->result->value->data.triangleCount(), "triangle")));
    for (const std::string& loss : conversion_->losses) paragraph(loss, colour::kWarning);
  }

  /// Lists an imported model's materials, each with its missing pictures.
  static void drawMaterials(const assets::Model& model) {
    constexpr std::size_t kMostListed = 64;
    for (std::size_t index = 0; index < std::min(model.materials.size(), kMostListed); ++index) {
      const assets::Material* material = assets::valueOf(model.materials[index]);
      if (material == nullptr) continue;
      const ScopedId id(index);
      const std::string name = text("preview/material/{}", index);
      Row line = row(name, false);
      line.takeRight(material->data.shading == model::Shading::Unlit ? tr("unlit")
                     : material->data.blend != model::Blend::Opaque  ? tr("see-through")
                                                                     : "");
      line.takeIcon(icon::kPalette);
      line.takeLeft(material->ref.empty() ? tr("Material {}", index)
                                          : std::string(assets::leafOf(material->ref)));
      for (const auto& texture : material->textures) {
        if (texture) drawAssetStatus(name, *texture);
      }
    }
  }

  void drawChoice(std::string_view name, std::string_view words) {
    const Property& property = **model_->type().property(name);
    fieldLabel(words);
    const auto chosen = offerField(text("preview/{}", name), std::get<int>(model_->get(property)),
                                   property.hints.offer(*model_));
    if (chosen) std::ignore = model_->set(property, *chosen);
  }

  /// Marks the last clicked node or control point in the picture.
  void drawMarks() {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    std::vector<Mat4> pose;
    model_->item()->pose(pose, model_->world());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(min, max, true);
    const auto drawRay = [&](const Ray& ray, ImU32 ink) {
      const auto from = pixelOf(ray.origin);
      const auto to = pixelOf(ray.at(1));
      if (from && to) list.AddLine(toIm(*from), toIm(*to), ink, px(1));
      if (from) list.AddCircleFilled(toIm(*from), px(ink == colour::kAccent ? 5 : 3), ink);
    };
    if (const assets::Rig* rig = rigOf(*model_->item()); rig != nullptr && point_) {
      for (std::size_t index = 0; index < rig->points.size(); ++index) {
        drawRay(placeControlPoint(rig->points[index], pose),
                index == *point_ ? colour::kAccent : colour::kPlaying);
      }
    }
    if (node_ && *node_ < pose.size()) drawRay({pose[*node_][3], Vec3(0)}, colour::kAccent);
    list.PopClipRect();
  }

  /// Each row links to its materials and textures.
  void drawParts(const assets::Design& design) {
    const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    std::set<std::string> listed;
    for (const std::optional<assets::Design::Part>& part : design.parts) {
      if (!part || part->missing || !listed.insert(part->mesh).second) continue;
      assetLink(focus_, "preview/link/" + part->mesh, icon::kBot, part->mesh);
    }
  }

  void drawChains(const assets::Chains& chains) {
    const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    assetLink(focus_, "preview/wear", icon::kLayers, chains.wear.ref, chains.wear.broken);
    for (const assets::Chains::Row& each : chains.rows) {
      const ScopedId id(each.number);
      std::string batches = each.batches.size() == 1 ? tr("Batch") : tr("Batches");
      for (const std::size_t batch : each.batches)
        batches += text("{} {}", batch == each.batches.front() ? "" : ",", batch);
      Row line = row(text("preview/row/{}", each.number), false);
      line.takeRight(tr("row {}", each.number));
      line.takeIcon(icon::kBox);
      line.takeLeft(batches, colour::kDim);
      if (chains.wear.broken) continue;
      assetLink(focus_, "preview/link/" + each.material.ref, icon::kPalette, each.material.ref,
                each.material.broken, 1);
      for (const auto& [ref, broken] : each.textures)
        assetLink(focus_, "preview/link/" + ref, icon::kImage, ref, broken, 2);
    }
  }

  void drawNodes() {
    const model::Mesh& model = mesh();
    // A child comes after its parent in the list, but not always directly after.
    std::vector<std::pair<std::size_t, int>> ordered;
    std::vector<std::vector<std::size_t>> children(model.nodes.size() + 1);
    for (std::size_t index = model.nodes.size(); index-- > 0;) {
      const auto parent = model.nodes[index].parent;
      children[parent ? *parent : model.nodes.size()].push_back(index);
    }
    for (std::vector<std::pair<std::size_t, int>> waiting{{model.nodes.size(), -1}};
         !waiting.empty();) {
      const auto [index, depth] = waiting.back();
      waiting.pop_back();
      if (depth >= 0) ordered.emplace_back(index, depth);
      for (const std::size_t child : children[index]) waiting.emplace_back(child, depth + 1);
    }
    const List list("nodes", List::heightFor(ordered.size()));
    list.rows(ordered.size(), [&](std::size_t place) {
      const auto [index, depth] = ordered[place];
      const model::MeshNode& node = model.nodes[index];
      Row line = row("preview/node/" + node.name, node_ == index);
      if (line.clicked) node_ = node_ == index ? std::nullopt : std::optional(index);
      const DrawItem& item = *model_->item();
      const model::Slot* slot = model.slotOf(node, item.state, std::max(item.lod, 0));
      const std::size_t triangles = slot != nullptr ? model.triangleCount(*slot) : 0;
      if (triangles > 0) line.takeRight(counted(triangles, "triangle"));
      line.min.x += px(8) * static_cast<float>(std::min(depth, 12));
      line.takeIcon(node.firstCell  ? icon::kRefreshCw
                    : triangles > 0 ? icon::kBox
                                    : icon::kCircleDot);
      line.takeLeft(node.name.empty() ? tr("Node {}", index) : node.name);
    });
  }

  void drawPoints(const assets::Rig& rig) {
    const List list("points", List::heightFor(rig.points.size()));
    list.rows(rig.points.size(), [&](std::size_t index) {
      Row line = row("preview/point/" + rig.points[index].name, point_ == index);
      if (line.clicked) point_ = point_ == index ? std::nullopt : std::optional(index);
      line.takeRight(tr("on node {}", rig.points[index].node));
      line.takeIcon(icon::kCrosshair);
      line.takeLeft(rig.points[index].name);
    });
  }

  AssetFocus& focus_;
  std::shared_ptr<const assets::Model> converted_;
  Result<Conversion> conversion_;
  Model* model_;  ///< Null for a map.
  assets::Shared<assets::Chains> chains_;
  bool loaded_ = false;
  std::optional<std::size_t> node_;
  std::optional<std::size_t> point_;
};

}  // namespace

std::unique_ptr<Preview> previewModel(Editor& editor, const assets::Listed& asset,
                                      AssetFocus& focus) {
  return std::make_unique<ModelPreview>(editor, asset, focus);
}

}  // namespace hangar::ui
