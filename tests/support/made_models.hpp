#pragma once

#include "scene/nodes/model.hpp"
#include "support/made_meshes.hpp"
#include "support/scene_building.hpp"

namespace hangar {

inline assets::Material surfaceMaterial(const model::Surface& surface = {}) {
  return {.data = {.shading = model::Shading::MetallicRoughness, .surface = surface},
          .textures = std::vector<assets::Shared<assets::Texture>>(model::kMapCount)};
}

inline assets::Shared<assets::Model> madeModel(model::Blueprint blueprint,
                                               assets::Material material = surfaceMaterial()) {
  return assets::ready(
      assets::Model(built(std::move(blueprint)), {{assets::ready(std::move(material))}}));
}

/// A Model node that shows a model of no file.
inline Model& putModel(Node& parent, std::string name, assets::Shared<assets::Model> asset,
                       Settings settings = {}) {
  class Made : public Model {
   public:
    explicit Made(assets::Shared<assets::Model> made) : made_(std::move(made)) {}

   private:
    assets::Shared<assets::Model> open(assets::Library& /*library*/) const override {
      return made_;
    }

    assets::Shared<assets::Model> made_;
  };
  const auto node = make<Made>(std::move(name), std::move(asset));
  change(*node, {{"asset", "made.glb"}});
  change(*node, settings);
  parent.add(node);
  return *node;
}

}  // namespace hangar
