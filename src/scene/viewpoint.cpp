#include "scene/viewpoint.hpp"

#include <algorithm>
#include <cmath>

namespace hangar {
namespace {

Mat4 projection(const Lens& lens, Vec2 size) {
  const float aspect = size.x / size.y;
  const float farClip = std::max(lens.farClip, lens.nearClip + std::abs(lens.nearClip) * 0.01F);
  if (!lens.orthographic()) {
    return glm::perspective(glm::radians(lens.fovDegrees), aspect, lens.nearClip, farClip);
  }
  const Vec2 half = Vec2(aspect, 1) * lens.orthoHeight / 2.0F;
  return glm::ortho(-half.x, half.x, -half.y, half.y, lens.nearClip, farClip);
}

/// OpenGL's eye space looks along -Z with +Y at the top.
Mat4 worldToEye(const Viewpoint& viewpoint) {
  const Mat3 axes(viewpoint.right(), viewpoint.up(), -viewpoint.forward());
  return glm::translate(Mat4(glm::transpose(axes)), -viewpoint.eye);
}

float pictureHeight(const Lens& lens) {
  return lens.orthographic() ? lens.orthoHeight : 2 * std::tan(glm::radians(lens.fovDegrees) / 2);
}

}  // namespace

Projector::Projector(const Viewpoint& viewpoint, Vec2 size)
    : viewpoint_(viewpoint),
      size_(glm::max(size, Vec2(1))),
      forward_(viewpoint.forward()),
      pixelWidth_(pictureHeight(viewpoint.lens) / size_.y),
      worldToClip_(projection(viewpoint.lens, size_) * worldToEye(viewpoint)) {}

std::optional<Vec2> Projector::pixelOf(Vec3 point) const {
  if (depthOf(point) < viewpoint_.lens.nearClip) return std::nullopt;
  const Vec3 offset = point - viewpoint_.eye;
  const Vec2 across(glm::dot(offset, viewpoint_.right()), -glm::dot(offset, viewpoint_.up()));
  return size_ / 2.0F + across / pixelWidthAt(point);
}

Ray Projector::rayThrough(Vec2 pixel) const {
  const Vec2 across = (pixel - size_ / 2.0F) * pixelWidth_;
  const Vec3 offset = viewpoint_.right() * across.x - viewpoint_.up() * across.y;
  if (viewpoint_.lens.orthographic()) {
    return {viewpoint_.eye + offset + forward_ * viewpoint_.lens.nearClip, forward_};
  }
  return {viewpoint_.eye, glm::normalize(forward_ + offset)};
}

float Projector::pixelWidthAt(Vec3 point) const {
  if (viewpoint_.lens.orthographic()) return pixelWidth_;
  return pixelWidth_ * std::max(depthOf(point), viewpoint_.lens.nearClip);
}

}  // namespace hangar
