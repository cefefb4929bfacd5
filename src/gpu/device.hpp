#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/geometry.hpp"
#include "core/handle.hpp"
#include "core/image.hpp"
#include "core/later.hpp"
#include "core/result.hpp"
#include "core/sampler.hpp"

// All that the renderer asks of a GPU. In textures, targets and rectangles alike the first row is
// the top one: v = 0 samples it, and clip-space y = +1 draws to it.
namespace hangar::gpu {

// Tags for handles.
struct Buffer;
struct Texture;
struct Target;
struct Program;
using ObjectId = Handle<struct Object>;

struct BufferDescription {
  enum class Use : std::uint8_t {
    Vertices,
    Indices,  ///< Of 32 bits.
    Table,    ///< Cells of 16 bytes, which a vertex shader reads by itself.
  };

  Use use = Use::Vertices;
  std::span<const std::byte> data{};
  std::string_view label{};
};

struct TextureDescription {
  std::span<const Image> levels;  ///< Largest first; the chain may stop early.
  bool repeats = true;            ///< Otherwise clamped to the edge.
  bool makesLevels = false;       ///< The GPU works out the whole chain from the first.
  bool srgb = false;              ///< A shader reads its colours as linear.
  std::string_view label{};
};

/// RGBA8 colour, which can also be sampled (clamped, bilinear), and optionally depth.
struct TargetDescription {
  Size size{1};
  bool depth = true;
  bool antialiased = false;
  /// Its texture may be sampled during its own pass, and then shows the previous picture.
  bool samplesItself = false;
  /// It has depth alone, and is for `setView`.
  bool shadowMap = false;
  std::string_view label{};
};

/// GLSL ES 3.00 without the version and precision lines. A program may declare the std140 block
/// `View`, `uniform vec4 uDraw[N]`, the samplers `uTexture0` to `uTexture4`, and the shadow sampler
/// `uShadows`. Where the
/// instances are in a table, `uvec4 recordCell(uint)` reads its own, unless `isSpareCopy()`, and
/// `tableCell(uint)` any of that table. `constantCell(uint)` reads the draw's `constants`, and
/// `uint ownVertex()` is the index of the vertex within its copy.
struct ProgramDescription {
  std::string_view vertex;
  std::string_view fragment;
  std::string_view label{};
};

struct Attribute {
  /// All reach the shader as floats; whole numbers as 0 to 1.
  enum class Format : std::uint8_t { Float1, Float2, Float3, Float4, Unsigned8x4, Unsigned16x4 };

  int location = 0;
  Format format = Format::Float4;
  std::uint32_t offset = 0;
  bool operator==(const Attribute&) const = default;
};

struct Stream {
  Handle<Buffer> buffer{};
  std::span<const Attribute> attributes{};  ///< Must have static storage: it is cached by address.
  std::uint32_t stride = 0;
  std::uint32_t offset = 0;  ///< Bytes to the first element.
};

/// Source and destination factors for colour. A target's alpha is left as it is, except by `None`.
enum class Blend : std::uint8_t {
  None,
  Alpha,          ///< source alpha, 1 - source alpha
  Premultiplied,  ///< 1, 1 - source alpha
  Add,            ///< source alpha, 1
  Multiply,       ///< 0, source colour
  DoubleMultiply  ///< destination colour, source colour
};

/// Which sides of triangles are drawn.
enum class Sides : std::uint8_t { Both, Front, Back };

struct State {
  Blend blend = Blend::None;
  bool depthTest = true;  ///< Less or equal.
  bool depthWrite = true;
  Sides sides = Sides::Both;
  bool mirrored = false;  ///< The front of a triangle is then where its corners run clockwise.
  bool operator==(const State&) const = default;
};

/// A GPU shades vertices many at a time, and never those of two instances together, so a small mesh
/// leaves it mostly idle. With `count` copies of its vertices in their buffer, and of each range of
/// indices one after another, that many instances from a table are drawn as one.
struct Copies {
  std::uint32_t count = 1;
  std::uint32_t vertices = std::numeric_limits<std::uint32_t>::max();  ///< In each.
};

/// The value is the number of vertices per primitive.
enum class Topology : std::uint8_t { Points = 1, Lines, Triangles };

constexpr std::size_t kTextureUnits = 5;
/// An empty or dead handle samples opaque white.
using Textures = std::array<Handle<Texture>, kTextureUnits>;

struct Draw {
  Handle<Program> program{};
  State state{};
  Stream vertices{};         ///< May be empty, for a shader that works from `gl_VertexID`.
  Stream instances{};        ///< Advances once per instance; may be empty, or a table.
  Handle<Buffer> indices{};  ///< When empty, `first` and `count` are in vertices.
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::uint32_t instanceCount = 1;
  Copies copies{};
  Topology topology = Topology::Triangles;
  Handle<Buffer> constants{};  ///< A second table; may be empty.
  Textures textures{};
  std::span<const Sampler> samplers{};  ///< For the first so many textures.
  std::span<const Vec4> uniforms{};     ///< `uDraw`.
  std::optional<PixelRect> scissor{};
  std::string_view label{};
};

struct Placement {
  Handle<Target> picture;
  PixelRect rect;  ///< The picture is stretched over it.
};

/// The two ways in which a read fails.
std::unexpected<Error> contextIsLost();
std::unexpected<Error> noRoomForTarget();

template <class Tag>
class Owned;

/// Every object dies with a lost context, and every call is harmless while it is lost. An owner
/// finds its `Owned` empty and builds it again from CPU data, as it did the first time.
class Device {
 public:
  virtual ~Device() = default;

  Owned<Buffer> create(const BufferDescription& description);
  Owned<Texture> create(const TextureDescription& description);
  Owned<Target> create(const TargetDescription& description);
  Owned<Program> create(const ProgramDescription& description);

  /// Replaces the whole content; the size may change. Draws already made keep the old content.
  virtual void update(Handle<Buffer> buffer, std::span<const std::byte> data) = 0;

  /// The colour of a target, for sampling.
  static Handle<Texture> textureOf(Handle<Target> target) {
    return {target.index, target.generation};
  }

  /// Clears the colour to `background` and the depth to far. With no background, it goes on with
  /// what the target's last pass left. Passes do not nest.
  virtual void beginPass(Handle<Target> target, std::optional<Vec4> background) = 0;
  /// The `View` block and the `uShadows` of the draws that follow. `shadowMap` may be empty.
  virtual void setView(std::span<const std::byte> block, Handle<Target> shadowMap) = 0;
  virtual void draw(const Draw& draw) = 0;
  virtual void endPass() = 0;

  /// Outside a pass. Gives the picture as it is at the call, even if the target is freed meanwhile.
  virtual Later<Result<Image>> read(Handle<Target> target, PixelRect rect) = 0;

  /// Clears the one screen buffer at `size` and copies pictures onto it in order. A `Surface` then
  /// takes the result.
  virtual void compose(Size size, Vec4 background, std::span<const Placement> pictures) = 0;

  virtual bool lost() const = 0;
  virtual int maxTextureSide() const = 0;
  /// False where the browser adds noise to what is read, against fingerprinting.
  virtual bool readsExactly() const { return true; }
  virtual std::size_t objectCount() const = 0;
  /// How many live GPU objects have each label.
  std::map<std::string, std::size_t> countByLabel();

 protected:
  virtual ObjectId make(const BufferDescription& description) = 0;
  virtual ObjectId make(const TextureDescription& description) = 0;
  virtual ObjectId make(const TargetDescription& description) = 0;
  virtual ObjectId make(const ProgramDescription& description) = 0;
  virtual bool holds(ObjectId id) = 0;
  virtual void destroy(ObjectId id) = 0;

 private:
  template <class Tag>
  friend class Owned;

  ObjectId labelled(ObjectId id, std::string_view label);
  void release(ObjectId id);

  std::map<ObjectId, std::string> labels_;
};

/// Frees its object when it goes, which must be before the device does.
template <class Tag>
class Owned {
 public:
  Owned() = default;
  Owned(Device& device, ObjectId id) : device_(&device), id_(id) {}
  Owned(Owned&& other) noexcept { *this = std::move(other); }
  Owned& operator=(Owned&& other) noexcept {
    std::swap(device_, other.device_);
    std::swap(id_, other.id_);
    return *this;
  }
  ~Owned() {
    if (device_ != nullptr) device_->release(id_);
  }

  /// False before it is created and after the context was lost.
  explicit operator bool() const { return device_ != nullptr && device_->holds(id_); }
  Handle<Tag> handle() const { return {id_.index, id_.generation}; }

 private:
  Device* device_ = nullptr;
  ObjectId id_;
};

}  // namespace hangar::gpu
