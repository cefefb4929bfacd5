#pragma once

#include "editor/editor_fixture.hpp"
#include "editor/project/dropping.hpp"
#include "editor/project/own_files.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/sharing.hpp"
#include "scene/queries.hpp"
#include "support/made_gltf.hpp"

namespace hangar {

using Names = std::vector<std::string>;
/// The contents of files, by path.
using Texts = std::vector<std::pair<std::string, std::string>>;

/// A triangle that reaches `width` along X, and is painted with `picture` if that is given.
inline std::string glbOfWidth(float width, std::string_view picture = {}) {
  MadeGltf made;
  made.json["nodes"][0]["scale"] = {width, 1, 1};
  if (!picture.empty()) made.paint({{"uri", picture}});
  return made.glb();
}

struct ProjectFixture : EditorFixture {
  using EditorFixture::EditorFixture;

  assets::Library& library = engine.library();

  const project::Project& project() { return *editor.project().project(); }

  DropOutcome drop(DroppedFiles::List files, AskAboutClash ask = {}) {
    std::optional<DropOutcome> outcome;
    receiveDrop(editor, std::move(files), {}, std::move(ask)).then([&](DropOutcome given) {
      outcome = std::move(given);
    });
    host.dropped.pump();
    return outcome.value();
  }

  DroppedFiles::List filesOf(const Texts& texts) {
    DroppedFiles::List files;
    for (const auto& [path, words] : texts) {
      const Bytes bytes = bytesOf(words);
      files.push_back(host.dropped.inMemory(path, Buffer(bytes.begin(), bytes.end())));
    }
    return files;
  }
  DropOutcome dropTexts(const Texts& texts, AskAboutClash ask = {}) {
    return drop(filesOf(texts), std::move(ask));
  }
  DropOutcome dropGame(std::string_view folder = "damaged/intact") {
    return drop(host.dropped.folder(corpusPath(folder), "Parkan/"));
  }

  NodeId place(const std::string& asset) {
    return call("scene.add", "Model", Json{{"asset", asset}}).get<NodeId>();
  }
  float widthOf(NodeId node) { return boundsOf(*editor.scene().node(node)).size().x; }
  std::string assetOf(NodeId node) { return call("scene.get", node)["asset"]; }

  std::string textOf(std::string_view ref) {
    const Result<Buffer> bytes = host.dropped.bytes(library, ref);
    return bytes ? std::string(charactersOf(*bytes)) : bytes.error().message();
  }

  /// Without the mount.
  Names ownFiles() const {
    Names paths;
    for (const auto& [key, file] : library.ownFiles()) paths.push_back(file.ref.substr(9));
    return paths;
  }

  /// The open one has a star.
  Names scenes() {
    Names names;
    for (const project::SceneRecord& scene : project().scenes)
      names.push_back(scene.name + (scene.id == project().open ? "*" : ""));
    return names;
  }
  project::SceneId idOf(std::string_view name) {
    const auto found = std::ranges::find(project().scenes, name, &project::SceneRecord::name);
    REQUIRE(found != project().scenes.end());
    return found->id;
  }
  void goTo(std::string_view name) { REQUIRE(editor.project().goTo(idOf(name))); }

  /// The members of the project file, as a page would unpack them into a folder.
  Texts projectFile() {
    Texts texts;
    for (const auto& [path, content] : projectFileOf(editor)) {
      const Buffer& bytes = content.held ? *content.held : host.dropped.contents(content.file);
      texts.emplace_back("Saved.hangar/" + path, charactersOf(bytes));
    }
    return texts;
  }

  std::string notices() const {
    std::string all;
    for (const Json& notice : host.toldOf("notice"))
      all += notice["text"].get<std::string>() + '\n';
    return all;
  }
};

}  // namespace hangar
