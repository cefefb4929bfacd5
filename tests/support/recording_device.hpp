#pragma once

#include <array>
#include <cassert>
#include <cstring>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "gpu/device.hpp"

namespace hangar::gpu {

struct RecordedDraw {
  /// As it was given, but with its views empty: their copies are below.
  Draw draw{};
  std::string label{};
  std::string program{};  ///< Its label.
  std::array<std::string, kTextureUnits>
      textures{};  ///< Their labels; empty where white is sampled.
  std::vector<Sampler> samplers{};
  std::vector<Vec4> uniforms{};
  std::vector<std::byte> instances{};  ///< The bytes of the instances drawn.
  std::vector<std::byte> view{};
  std::string shadowMap{};  ///< Its label, if there is one.

  /// The `index`th record of `instances`.
  template <class T>
  T instance(std::size_t index) const {
    T record{};
    assert(index < instances.size() / sizeof(T));
    std::memcpy(&record, &instances[index * sizeof(T)], sizeof(T));
    return record;
  }
};

struct RecordedPass {
  std::string target;  ///< Its label.
  Size size{0};
  std::optional<Vec4> background{};
  std::vector<RecordedDraw> draws{};
};

struct RecordedCompose {
  struct Picture {
    std::string target;  ///< Its label.
    PixelRect rect;
  };

  Size size{0};
  Vec4 background{0};
  std::vector<Picture> pictures{};
};

/// A device for tests, which draws nothing and remembers what it was asked. Like a real one it
/// ignores everything while its context is lost.
class RecordingDevice final : public Device {
 public:
  enum class Kind : std::uint8_t { Buffer, Texture, Target, Program };

  std::vector<RecordedPass> passes;
  std::vector<RecordedCompose> composes;
  /// Passes, composes and reads in order: "pass scene 640x480", "compose 640x480: scene, map",
  /// "read ids".
  std::vector<std::string> log;
  /// Buffers and textures created, and buffers updated.
  std::size_t uploads = 0;

  /// Supplies what `read` returns. Without it every image is blank.
  std::function<Image(std::string_view target, PixelRect rect)> onRead;
  /// Reads are then answered only by `answerReads`.
  bool holdsReads = false;
  bool exact = true;  ///< For `readsExactly`.
  int mostSide = limits::kTextureSide;
  /// A target of more pixels than this finds no room.
  std::int64_t roomForPixels = INT64_MAX;
  /// Hears of each call that breaks the contract of `Device`. Without it the program aborts.
  std::function<void(const std::string& mistake)> onMisuse;

  /// The draws of all passes, in order.
  std::vector<RecordedDraw> draws() const;
  /// Empties `passes`, `composes` and `log`, and sets `uploads` to zero.
  void clearLog();
  /// How many objects of one kind are alive.
  std::size_t count(Kind kind) const { return counts_.at(static_cast<std::size_t>(kind)); }

  void answerReads();
  void loseContext();
  void restoreContext() { lost_ = false; }

  void update(Handle<Buffer> buffer, std::span<const std::byte> data) override;
  void beginPass(Handle<Target> target, std::optional<Vec4> background) override;
  void setView(std::span<const std::byte> block, Handle<Target> shadowMap) override;
  void draw(const Draw& draw) override;
  void endPass() override;
  Later<Result<Image>> read(Handle<Target> target, PixelRect rect) override;
  void compose(Size size, Vec4 background, std::span<const Placement> pictures) override;
  bool lost() const override { return lost_; }
  int maxTextureSide() const override { return mostSide; }
  bool readsExactly() const override { return exact; }
  std::size_t objectCount() const override { return objects_.size(); }

 private:
  struct Record {
    Kind kind = Kind::Buffer;
    std::string label{};
    std::vector<std::byte> bytes{};
    bool holdsIndices = false;
    Size size{0};
    bool samplesItself = false;
  };

  ObjectId make(const BufferDescription& description) override;
  ObjectId make(const TextureDescription& description) override;
  ObjectId make(const TargetDescription& description) override;
  ObjectId make(const ProgramDescription& description) override;
  bool holds(ObjectId id) override { return objects_.find(id) != nullptr; }
  void destroy(ObjectId id) override;

  ObjectId insert(Record record);
  template <class Tag>
  Record* find(Handle<Tag> handle) {
    return objects_.find({handle.index, handle.generation});
  }
  /// Gives `holds` back, having reported `mistake` if it is false.
  bool expect(bool holds, std::string_view mistake, std::string_view label = {}) const;
  bool fits(Size size) const;
  /// The bytes of the first `count` elements; none if the buffer does not hold them.
  std::optional<std::span<const std::byte>> elements(const Stream& stream, std::uint64_t count);
  /// One more than the highest vertex that `draw` reads; none if its indices are not there.
  std::optional<std::uint64_t> verticesRead(const Draw& draw);

  Pool<Record, Object> objects_;
  std::array<std::size_t, 4> counts_{};
  std::optional<Handle<Target>> pass_;
  std::vector<std::byte> view_;
  Handle<Target> shadowMap_;
  std::vector<Later<bool>::Callback> heldReads_;
  bool lost_ = false;
};

}  // namespace hangar::gpu
