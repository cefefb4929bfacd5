#include "core/geometry.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/frustum.hpp"
#include "support/checks.hpp"

namespace hangar {
namespace {

Quat turn(float degrees, Vec3 axis) {
  return glm::angleAxis(glm::radians(degrees), glm::normalize(axis));
}

/// Uneven scale above a rotation, which no single `Transform` can express.
Mat4 sheared() {
  return Transform{.position = {4, 5, 6}, .scale = {3, 1, 1}}.matrix() *
         Transform{.rotation = turn(40, kUp)}.matrix();
}

TEST_CASE("A box is empty until it includes something") {
  Box box;
  CHECK(box.empty());
  CHECK(box.transformed(sheared()).empty());
  CHECK(Sphere::around(box).radius == 0);

  box.include(Vec3(1, 2, 3));
  CHECK_FALSE(box.empty());
  box.include(Vec3(-1, 6, 7));
  box.include(Box{});
  CHECK(box == Box{{-1, 2, 3}, {1, 6, 7}});
  CHECK(box.corner(0b101) == Vec3(1, 2, 7));
  CHECK(Sphere::around(box).centre == Vec3(0, 4, 5));
  CHECK(Sphere::around(box).radius == 3);
}

TEST_CASE("A transformed box encloses its turned corners") {
  const Transform transform{.position = {10, 0, 0}, .rotation = turn(90, kUp)};
  const Box box = Box{{0, 0, 0}, {1, 2, 3}}.transformed(transform.matrix());
  CHECK(near(box.min, {8, 0, 0}));
  CHECK(near(box.max, {10, 1, 3}));
}

TEST_CASE("A transformed sphere") {
  const Sphere sphere{{1, 0, 0}, 2};

  SECTION("grows by exactly the largest scale") {
    const Transform transform{.rotation = turn(90, kUp), .scale = {2, -5, 1}};
    CHECK(near(sphere.transformed(transform.matrix()).centre, {0, 2, 0}));
    CHECK(near(sphere.transformed(transform.matrix()).radius, 10));
  }
  SECTION("still encloses its surface under shear") {
    const Sphere bound = sphere.transformed(sheared());
    for (int degrees = 0; degrees < 360; degrees += 10) {
      const Vec3 point = sphere.centre + turn(static_cast<float>(degrees), kUp) * kRight * 2.0F;
      CHECK(glm::distance(transformPoint(sheared(), point), bound.centre) <= bound.radius + 1e-4F);
    }
  }
}

TEST_CASE("A ray gives the first hit that is not behind it, counted in its own length") {
  const Ray ray{{0, 0, 0}, {0, 2, 0}};

  SECTION("on a sphere") {
    CHECK(ray.hit(Sphere{{0, 10, 0}, 2}) == 4.0F);
    CHECK(ray.hit(Sphere{{0, 1, 0}, 3}) == 2.0F);
    CHECK_FALSE(ray.hit(Sphere{{0, -10, 0}, 2}));
    CHECK_FALSE(ray.hit(Sphere{{3, 10, 0}, 2}));
  }
  SECTION("on a plane") {
    CHECK(ray.hitPlane({7, 6, 7}, kForward) == 3.0F);
    CHECK_FALSE(ray.hitPlane({0, -6, 0}, kForward));
    CHECK_FALSE(ray.hitPlane({0, 0, 1}, kUp));
  }
  SECTION("on either side of a triangle") {
    const Vec3 a(-1, 4, -1);
    const Vec3 b(3, 4, -1);
    const Vec3 c(-1, 4, 3);
    CHECK(ray.hitTriangle(a, b, c) == 2.0F);
    CHECK(ray.hitTriangle(a, c, b) == 2.0F);
    CHECK_FALSE(ray.hitTriangle(a, b, b));
    for (const Vec3 origin : {Vec3(-2, 0, 0), Vec3(0, 0, -2), Vec3(2, 0, 2), Vec3(0, 5, 0)}) {
      CHECK_FALSE(Ray{origin, kForward}.hitTriangle(a, b, c));
    }
  }
  SECTION("and keeps its distances when it is transformed") {
    CHECK(near(ray.transformed(sheared()).at(3), transformPoint(sheared(), ray.at(3))));
  }
  SECTION("unless it has no direction") {
    CHECK_FALSE(Ray{{0, 0, 0}, {0, 0, 0}}.hit(Sphere{{0, 0, 0}, 1}));
  }
}

TEST_CASE("A frustum touches a sphere that reaches over any of its six planes") {
  const Frustum frustum(glm::ortho(-4.0F, 4.0F, -4.0F, 4.0F, -4.0F, 4.0F));
  for (const Vec3 side : {kRight, -kRight, kForward, -kForward, kUp, -kUp}) {
    CHECK(frustum.touches({side * 5.9F, 2}));
    CHECK_FALSE(frustum.touches({side * 6.1F, 2}));
  }
}

TEST_CASE("A pixel rectangle holds its top left edges and not the others") {
  const PixelRect rect{{10, 20}, {4, 2}};
  CHECK(rect.contains({10, 20}));
  CHECK(rect.contains({13.9F, 21.9F}));
  CHECK_FALSE(rect.contains({14, 21}));
  CHECK_FALSE(rect.contains({11, 22}));
  CHECK_FALSE(rect.contains({9.9F, 21}));
  CHECK_FALSE(rect.empty());
  CHECK(PixelRect{{0, 0}, {4, 0}}.empty());
}

TEST_CASE("A transform scales, then turns, then moves") {
  const Transform transform{{0, 0, 1}, turn(90, kUp), {2, 3, 4}};
  CHECK(near(transformPoint(transform.matrix(), {1, 0, 0}), {0, 2, 1}));
}

TEST_CASE("The transform nearest to a matrix") {
  Transform original{{1, 2, 3}, turn(130, {1, 2, 3}), {2, 3, 4}};

  SECTION("is the one that made it, also when it mirrors") {
    for (const Vec3 scale : {Vec3(2, 3, 4), Vec3(2, -3, 4), Vec3(-2, -3, 4)}) {
      original.scale = scale;
      const Transform found = Transform::nearestTo(original.matrix(), scale);
      CHECK(found.position == original.position);
      CHECK(near(found.rotation, original.rotation));
      CHECK(near(found.scale, scale));
    }
  }
  SECTION("gives the same matrix for an unexpected mirror or a flattened axis") {
    for (const Vec3 scale : {Vec3(2, 3, -4), Vec3(2, 0, 4), Vec3(0)}) {
      original.scale = scale;
      CHECK(near(Transform::nearestTo(original.matrix()).matrix(), original.matrix()));
    }
  }
  SECTION("keeps the position under shear, and turns about the same axis") {
    const Transform found = Transform::nearestTo(sheared());
    CHECK(found.position == Vec3(4, 5, 6));
    CHECK(near(found.rotation * kUp, kUp));
  }
}

TEST_CASE("facing turns +Y to a direction and keeps +X level") {
  for (const Vec3 direction : {Vec3(3, 0, 0), Vec3(1, -2, 3), kUp, -kUp}) {
    CHECK(near(facing(direction) * kForward, glm::normalize(direction)));
    CHECK(near((facing(direction) * kRight).z, 0));
  }
  CHECK(near(facing(kRight) * kUp, kUp));
  CHECK(near(facing(Vec3(0)), kNoRotation));
}

}  // namespace
}  // namespace hangar
