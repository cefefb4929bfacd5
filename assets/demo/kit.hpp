#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"
#include "parkan/model/model_writer.hpp"
#include "parkan/model/wear.hpp"

// A modelling kit: solids made of textured convex faces, and models made of solids.
namespace hangar::demo {

/// A rectangle of a material's texture, which gets stretched over a face.
struct Tile {
  std::string_view material{};
  Vec2 origin{0};
  Vec2 size{1};
  std::uint32_t batchFlags = 0;

  Vec2 uvAt(Vec2 share) const { return origin + share * size; }
};

/// The tiles of one kind of surface. A face takes the one that suits its size.
struct Finish {
  Tile large{};
  Tile small{};
  Tile strip{};
  Tile bevel{};
};

struct Face {
  Tile tile{};
  std::vector<model::Vertex> corners{};  ///< Convex and counter-clockwise.
};

/// A flat face with `tile` laid along its longest edge.
Face flatFace(std::span<const Vec3> points, const Tile& tile);

struct Solid {
  std::vector<Face> faces{};

  Solid& operator+=(const Solid& other);
  Solid moved(Vec3 offset) const;
  Solid turned(float degrees, Vec3 axis) const;
  /// Left for right.
  Solid mirrored() const;
  /// Itself and its mirror image.
  Solid paired() const;
  /// With `tile` on the flat face that looks most nearly along `direction`.
  Solid faced(Vec3 direction, const Tile& tile) const;
};

/// A convex solid, the same left and right, sawn out along up to three outlines.
struct Block {
  std::vector<Vec2> side{};  ///< (y, z), counter-clockwise.
  float halfWidth = 0;
  std::vector<Vec2> front{};  ///< (x, z) up its right flank.
  std::vector<Vec2> top{};    ///< (x, y) forwards along its right flank.
  float bevel = 0.02F;
};

/// A round solid, such as a cylinder or a nozzle.
struct Lathe {
  Vec3 origin{0};
  Vec3 axis = kUp;
  std::vector<Vec2> profile{};  ///< (distance along the axis, radius).
  Tile wall{};                  ///< Runs once round, and once along the whole profile.
  Tile caps{};                  ///< With no material the ends stay open.
  int sides = 12;
};

/// Makes solids at one level of detail, so that one description serves for all of them.
struct Kit {
  bool fine = true;  ///< Otherwise nothing is bevelled, and round things have half their sides.

  Solid block(const Block& shape, const Finish& finish) const;
  Solid box(Vec3 centre, Vec3 size, const Finish& finish, float bevel = 0.02F) const;
  Solid lathe(const Lathe& shape) const;
  Solid rod(Vec3 from, Vec3 to, float radius, const Tile& wall, const Tile& caps = {},
            int sides = 8) const;
  /// A small part, which the coarse level leaves out.
  Solid detail(const Solid& solid) const { return fine ? solid : Solid{}; }
};

/// A model with the wear that names its materials.
struct Prop {
  std::string name{};
  std::vector<parkan::NodeSource> nodes{};
  parkan::Wear wear{};

  /// Gives the new node's number. `views` holds a solid for each level of detail, finest first.
  std::uint16_t add(parkan::NodeSource node, std::span<const Solid> views = {});
};

}  // namespace hangar::demo
