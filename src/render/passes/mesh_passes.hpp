#pragma once

#include "render/mesh_drawing.hpp"
#include "render/pass.hpp"
#include "render/terrain_list.hpp"

namespace hangar {

/// A pass that draws from the picture's list of models.
class MeshPass : public Pass {
 protected:
  void syncFrame() override { list_ = &shot().drawList(); }
  const DrawList& list() const { return *list_; }

 private:
  const DrawList* list_ = nullptr;
};

/// A mesh pass that draws the terrain too.
class SolidPass : public MeshPass {
 protected:
  void syncFrame() override;
  const TerrainList& terrain() const { return terrain_; }

 private:
  TerrainList terrain_;
};

class OpaquePass : public SolidPass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void draw() override;
};

class BlendedPass : public MeshPass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void draw() override;
};

/// Writes the id of the nearest node into each pixel. The target must not be anti-aliased.
class ObjectIdPass : public SolidPass {
 public:
  /// 0 where there is none.
  static NodeId idAt(const Image& picture, Size pixel);

 protected:
  void draw() override;
};

/// Draws every model in white. A terrain has no outline, which would be the edge of the picture.
class SilhouettePass : public MeshPass {
 protected:
  void draw() override { drawSilhouettes(shot().renderer, list()); }
};

}  // namespace hangar
