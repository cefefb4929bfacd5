#include "editor/assets/downloads.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "editor/api/image_json.hpp"
#include "editor/assets/asset_stage.hpp"
#include "editor/assets/modding.hpp"
#include "exchange/gltf_export.hpp"
#include "exchange/png.hpp"
#include "scene/nodes/drawn.hpp"

namespace hangar {
namespace {

void deliver(Editor& editor, std::string_view name, const Result<Buffer>& contents) {
  editor.report(contents.transform([&](const Buffer& bytes) { download(editor, name, bytes); }));
}

void warnOfAbsentModels(Editor& editor, std::span<Node* const> tops) {
  std::set<std::string> refs;
  for (const Node* top : tops) {
    top->forEach([&](const Node& node) {
      const auto* drawn = node.as<Drawn>();
      if (drawn != nullptr && drawn->shown() && drawn->item()->absent)
        refs.insert(drawn->item()->asset->error.ref);
    });
  }
  if (refs.empty()) return;
  editor.warn(
      tr("The glTF lacks what is missing or damaged: {}.", firstFew({refs.begin(), refs.end()})));
}

}  // namespace

void download(Editor& editor, std::string_view name, Bytes contents) {
  editor.engine().host().tell("download", {{"name", name}, {"contents", bytesToJson(contents)}});
}

void downloadZip(Editor& editor, std::string_view name, std::span<const project::Member> members) {
  editor.engine().host().tell("downloadZip", {{"name", name}, {"members", membersToJson(members)}});
}

void downloadZip(Editor& editor, std::string_view name, std::map<std::string, Buffer> files) {
  std::vector<project::Member> members;
  members.reserve(files.size());
  for (auto& [path, bytes] : files) {
    members.push_back({path, {.held = std::make_shared<const Buffer>(std::move(bytes))}});
  }
  downloadZip(editor, name, members);
}

void downloadAsset(Editor& editor, std::string_view ref) {
  assets::Library& library = editor.engine().library();
  const auto done = [&editor, name = std::string(assets::leafOf(ref))](
                        const Result<Buffer>& bytes) { deliver(editor, name, bytes); };
  if (assets::fileOf(ref) == ref) return moddedFile(library, ref, done);
  library.bytes(ref, done);
}

void downloadTexture(Editor& editor, std::string_view ref) {
  const auto texture = editor.engine().library().texture(ref);
  editor.engine().library().whenSettled(
      texture, [&editor, texture, name = text("{}.png", assets::leafOf(ref))] {
        deliver(editor, name,
                texture->value ? Result<Buffer>(writePng(texture->value->levels.front()))
                               : std::unexpected(texture->error));
      });
}

void downloadAssetGlb(Editor& editor, std::string_view ref) {
  assets::Library& library = editor.engine().library();
  const Result<assets::Listed> asset = library.find(ref);
  if (!asset) return deliver(editor, "", std::unexpected(asset.error()));
  const auto stage = std::make_shared<AssetStage>(editor.engine(), *asset);
  library.whenIdle([&editor, stage] {
    Node* const subject = stage->subject();
    deliver(editor, subject->name() + ".glb",
            stage->status().state == assets::State::Ready ? exportGlb(stage->scene(), {&subject, 1})
                                                          : std::unexpected(stage->status().error));
  });
}

Result<Buffer> glbOf(Editor& editor, std::span<const NodeId> nodes) {
  editor.saving.emit();
  Scene& scene = *editor.engine().game().edited();
  for (const NodeId id : nodes) std::ignore = HANGAR_TRY(editableNode(scene, id));
  Selection chosen;
  chosen.set(nodes);
  std::vector<Node*> tops = chosen.topmost(scene);
  if (nodes.empty()) {
    for (const NodePtr& child : scene.root().children()) tops.push_back(child.get());
  }
  warnOfAbsentModels(editor, tops);
  return exportGlb(scene, tops);
}

void downloadPicture(Editor& editor, std::string_view viewport, Size size) {
  View view{.scene = &editor.scene(),
            .viewpoint = editor.view().camera().viewpoint,
            .screenText = false,
            .leastSkyFogEnd = 3 * editor.view().camera().focusDistance,
            .mode = editor.view().mode};
  std::shared_ptr<Pipeline> pipeline;
  for (const Viewport* each : editor.engine().rendering().tree().listed<Viewport>()) {
    if (each->scene() != view.scene || each->config.name != viewport) continue;
    view = each->picture().view;
    pipeline = each->managedBy ? each->managedBy : each->picture().pipeline;
    // Scale the pixel ratio, so that text keeps its size relative to the image.
    if (view.size.y > 0)
      view.pixelRatio = std::clamp(view.pixelRatio * size.y / view.size.y, 0.25F, 8.0F);
  }
  view.size = size;
  const std::string name =
      text("{}.png", viewport.empty() ? editor.engine().game().edited()->name() : viewport);
  editor.engine().capture(view, pipeline).then([&editor, name](const Result<Image>& picture) {
    deliver(editor, name, picture.transform([](const Image& image) { return writePng(image); }));
  });
}

void addExportCommands(Editor& editor) {
  const auto exporter = [&editor](bool all) {
    return [&editor, all] {
      const std::span selected = editor.selection().ids();
      std::vector<NodeId> nodes(selected.begin(), all ? selected.begin() : selected.end());
      const std::string name = nodes.size() == 1 ? editor.scene().node(nodes[0])->name()
                                                 : editor.engine().game().edited()->name();
      editor.engine().library().whenIdle(
          [&editor, nodes, name] { deliver(editor, name + ".glb", glbOf(editor, nodes)); });
      return Result<>();
    };
  };
  editor.commands().add({.id = "file.exportScene",
                         .label = "Export Scene as glTF",
                         .menu = "File",
                         .section = "export",
                         .icon = "file-output",
                         .help = "With its terrain, textures and animation, for Blender.",
                         .run = exporter(true)});
  editor.commands().add({.id = "file.exportSelection",
                         .label = "Export Selection as glTF",
                         .menu = "File",
                         .section = "export",
                         .run = exporter(false),
                         .enabled = [&editor] { return !editor.selection().empty(); }});
}

}  // namespace hangar
