#pragma once

#include <memory>

#include "editor/assets/asset_stage.hpp"
#include "ui/assets/asset_commands.hpp"

namespace hangar::ui {

/// What the Preview panel shows of one asset. Its marks start with "preview/".
class Preview {
 public:
  virtual ~Preview() = default;

  /// The picture and its controls.
  virtual void draw() = 0;
  /// Below the asset's actions.
  virtual void drawDetails() {}
};

/// The picture of an `AssetStage`, which a drag orbits and the wheel zooms.
class StagePicture {
 public:
  StagePicture(Editor& editor, const assets::Listed& asset);

 protected:
  /// Says whether the asset has loaded. Without a `height` it takes a share of the window's.
  bool drawStage(std::string_view name = "preview", float height = 0);
  /// Where a point of the stage is in the interface, after `drawStage`.
  std::optional<Vec2> pixelOf(Vec3 point) const;
  /// The play and pause button, with room for a field beside it.
  void drawTransport();
  /// Runs the stage's clock for this frame, if it plays. Gives the seconds.
  float advance();

  Editor& editor_;
  AssetStage stage_;
  bool playing_ = false;

 private:
  std::shared_ptr<RenderTarget> target_;
  Vec2 origin_{0};
  bool shown_ = false;
  Receiver receiver_;
};

class StagedPreview : public Preview, protected StagePicture {
 public:
  using StagePicture::StagePicture;
};

/// A row that leads to another asset, or says why it does not.
void assetLink(AssetFocus& focus, std::string_view name, const char* glyph, const std::string& ref,
               const std::optional<Error>& broken = {}, int depth = 0);

// One for each kind, each in a file of its own.
std::unique_ptr<Preview> previewModel(Editor& editor, const assets::Listed& asset,
                                      AssetFocus& focus);
std::unique_ptr<Preview> previewTexture(Editor& editor, const assets::Listed& asset);
std::unique_ptr<Preview> previewMaterial(Editor& editor, const assets::Listed& asset);
std::unique_ptr<Preview> previewEffect(Editor& editor, const assets::Listed& asset);
std::unique_ptr<Preview> previewSound(Editor& editor, const assets::Listed& asset);
std::unique_ptr<Preview> previewScript(Editor& editor, const assets::Listed& asset);
std::unique_ptr<Preview> previewBytes(Editor& editor, const assets::Listed& asset);

}  // namespace hangar::ui
