#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "assets/asset.hpp"
#include "assets/kind.hpp"
#include "assets/mounts/file_reader.hpp"
#include "assets/mounts/listed.hpp"
#include "assets/mounts/mods.hpp"
#include "assets/mounts/own_file.hpp"
#include "assets/report.hpp"
#include "assets/types/material.hpp"
#include "assets/types/model.hpp"
#include "assets/types/texture.hpp"

namespace hangar::parkan {
struct Part;
struct Research;
struct Sound;
}  // namespace hangar::parkan

namespace hangar::assets {

struct Areals;
struct Build;
struct Chains;
struct Effect;
struct Explosion;
struct Map;
struct Mission;
struct Prefab;
struct RigRefs;
struct Script;
struct Sky;
struct Uses;

/// Every file that a scene can name, by ref (see `ref.hpp`).
///
/// A callback may run before the call that took it returns. It may use the library but not destroy
/// it, and what it asks for starts once it has returned. A library that dies calls nothing more,
/// and its assets stay as they are.
class Library {
 public:
  /// `reader` must outlive the library.
  explicit Library(FileReader& reader);
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library();

  /// Takes in a drop of the game's files as one mount or several, reading only headers and
  /// directories. Drops take effect whole and in order; loads asked for meanwhile wait for them.
  /// The assets that anyone holds follow each change of the index.
  void add(std::vector<DroppedFile> files, ReportCallback done = {});
  /// Like `add`, for files that have their refs already.
  void mount(Mount mount, ReportCallback done = {});
  /// Like `add`, for the demo pack, whose refs then start with `kDemoMount`.
  void mountDemo(std::vector<DroppedFile> files, ReportCallback done = {});
  void unmount(MountId id);
  /// The lowest first.
  const std::vector<Mount>& mounts() const;

  const OwnFiles& ownFiles() const;
  /// Applies `changes`, and returns the changes that undo them.
  FileChanges exchangeFiles(const FileChanges& changes);
  /// Switches to another project's files and mods.
  void setProject(const OwnFiles& files, const Mods& mods);

  /// Files and entries of one kind or of all, sorted by ref. Good until a drop takes effect.
  const std::vector<Listed>& list(std::optional<Kind> kind = std::nullopt) const;
  /// What `ref` names at present, in its listed spelling.
  Result<Listed> find(std::string_view ref) const;
  /// Like `find`, but as a mod with the entry's type and attributes and no bytes yet.
  Result<Mod> blankMod(std::string_view ref) const;
  /// Whether the dropped files have it, whatever mods say.
  bool wasDropped(std::string_view ref) const;
  /// A whole file as it was dropped, or an entry unpacked.
  void bytes(std::string_view ref, BytesCallback done);
  /// Like `bytes`, but only the first `most` bytes.
  void head(std::string_view ref, std::size_t most, BytesCallback done);
  /// Like `bytes`, but ignores mods.
  void droppedBytes(std::string_view ref, BytesCallback done);

  const Mods& mods() const;
  /// Sets or removes the mod of `ref`, and returns the previous mod. Assets reload as after a drop.
  std::optional<Mod> exchangeMod(const std::string& ref, std::optional<Mod> mod);

  // Never null. A ref gives the same asset for as long as anyone holds it; after that it is freed.
  Shared<Model> model(std::string_view ref);
  Shared<Wear> wear(std::string_view ref);
  Shared<Material> material(std::string_view ref);
  Shared<Texture> texture(std::string_view ref);
  Shared<Effect> effect(std::string_view ref);
  Shared<Explosion> explosion(std::string_view ref);
  Shared<parkan::Sound> sound(std::string_view ref);
  /// For files that do not share a model's stem. The rig is Ready even if they fail to load.
  Shared<Rig> rig(const RigRefs& refs);
  /// A `.dat` or a prototype, assembled. It is Ready even if parts fail; markers replace them.
  Shared<Model> unit(std::string_view ref);
  /// The figures of a `.dat`, and of one prototype.
  Shared<Build> build(std::string_view ref);
  Shared<parkan::Part> part(std::string_view ref);
  Shared<parkan::Research> research(std::string_view ref);
  Shared<Map> map(std::string_view ref);
  Shared<Areals> areals(std::string_view ref);
  Shared<Sky> sky(std::string_view ref);
  Shared<Mission> mission(std::string_view ref);
  Shared<Script> script(std::string_view ref);
  Shared<Prefab> prefab(std::string_view ref);
  Shared<Chains> chains(std::string_view model);
  Shared<parkan::Palette> outsidePalette(std::string_view texture);

  /// Loads `ref` with the loader of its kind. Null if there is no such loader or no such ref.
  std::shared_ptr<const Status> any(std::string_view ref);
  /// What the assets of these refs were made from, as far as somebody holds them.
  Uses usesOf(std::span<const std::string> refs) const;

  /// Holds `asset` until it has stopped loading, then calls `done`. Its parts may still be loading.
  void whenSettled(std::shared_ptr<const Status> asset, std::function<void()> done);
  /// Calls `done` once nothing is being read but for checks.
  void whenIdle(std::function<void()> done);

  /// Loads everything that has a loader, a few at a time, and keeps none. Its problems, with those
  /// of all directories, go to the report only.
  void check(ReportCallback done, Sweep sweep = Sweep::Parse);
  /// None unless a check of that kind is under way.
  std::optional<Progress> progressOf(Sweep sweep) const;
  /// Ends that check soon, with what it has found so far.
  void cancel(Sweep sweep);

  /// While the returned guard lives, loads wait and no asset changes. The guard must not outlive
  /// the library.
  std::shared_ptr<const void> holdStill();

  /// Rises whenever an asset or the index changes.
  std::uint64_t revision() const;
  /// Rises with each change of the mounts, the own files or the mods.
  std::uint64_t indexRevision() const;
  /// Whether a drop or a load is under way.
  bool loading() const;
  /// Whether a drop, a load or a check is under way.
  bool busy() const;
  std::uint64_t bytesRead() const;

  /// Called after `revision`, `loading`, `busy` or a check's percentage has changed.
  std::function<void()> onChange;
  /// Called once for each problem that loading meets, unless the report of a drop had it.
  std::function<void(const Error&)> onProblem;

 private:
  class Core;
  std::unique_ptr<Core> core_;
};

}  // namespace hangar::assets
