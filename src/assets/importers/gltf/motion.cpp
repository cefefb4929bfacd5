#include "assets/importers/gltf/motion.hpp"

namespace hangar::assets::gltf {
namespace {

using Property = model::Channel::Property;

Property propertyOf(cgltf_animation_path_type path) {
  if (path == cgltf_animation_path_type_translation) return Property::Position;
  if (path == cgltf_animation_path_type_rotation) return Property::Rotation;
  return path == cgltf_animation_path_type_scale ? Property::Scale : Property::Weights;
}

model::Interpolation interpolationOf(cgltf_interpolation_type type) {
  if (type == cgltf_interpolation_type_step) return model::Interpolation::Step;
  return type == cgltf_interpolation_type_linear ? model::Interpolation::Linear
                                                 : model::Interpolation::CubicSpline;
}

}  // namespace

Result<model::Skeleton> readSkin(Document& document, Accessors& accessors, const cgltf_skin& skin) {
  const Elements* binds = nullptr;
  if (skin.inverse_bind_matrices != nullptr) {
    binds = HANGAR_TRY(accessors.read(*skin.inverse_bind_matrices));
    if (binds->width != 16 || binds->size() < skin.joints_count) {
      return fail(Fault::Damaged, "a skin lacks a matrix for each of its {}",
                  counted(skin.joints_count, "joint"));
    }
  }
  HANGAR_TRY(document.import.spend(skin.joints_count, sizeof(model::Joint)));
  model::Skeleton skeleton;
  for (const cgltf_node* node : std::span(skin.joints, skin.joints_count)) {
    skeleton.joints.push_back(
        {static_cast<std::uint32_t>(node - document->nodes),
         binds != nullptr ? binds->at(skeleton.joints.size(), Mat4(1)) : Mat4(1)});
  }
  return skeleton;
}

Result<model::Clip> readAnimation(Document& document, Accessors& accessors,
                                  const cgltf_animation& animation) {
  model::Clip clip{.name = stringOf(animation.name)};
  for (const cgltf_animation_channel& channel :
       std::span(animation.channels, animation.channels_count)) {
    if (channel.target_node == nullptr) continue;
    if (channel.target_path == cgltf_animation_path_type_invalid) continue;
    const Elements* times = HANGAR_TRY(accessors.read(*channel.sampler->input));
    const Elements* values = HANGAR_TRY(accessors.read(*channel.sampler->output));
    if (times->numbers.empty()) continue;
    HANGAR_TRY(
        document.import.spend(times->numbers.size() + values->numbers.size(), sizeof(float)));
    clip.channels.push_back({static_cast<std::uint32_t>(channel.target_node - document->nodes),
                             propertyOf(channel.target_path),
                             interpolationOf(channel.sampler->interpolation), times->numbers,
                             values->numbers});
  }
  return clip;
}

}  // namespace hangar::assets::gltf
