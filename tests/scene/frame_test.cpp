#include "scene/frame.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/dropped_files.hpp"
#include "support/scene_building.hpp"

namespace hangar {
namespace {

struct Yard {
  DroppedFiles files;
  assets::Library library{files};
  Scene scene{"Yard", library};
  Node& root = scene.root();
};

TEST_CASE_METHOD(Yard, "A frame shares with the next all models but those beside one that moved") {
  constexpr std::size_t kCount = 1000;
  for (std::size_t i = 0; i < kCount; ++i) put<Primitive>(root);
  const SceneFrame first = SceneFrame::of(scene, &root);
  change(*root.children()[500], {{"position", Vec3(1, 2, 3)}});
  scene.update(1);
  const SceneFrame second = SceneFrame::of(scene, &root);

  CHECK(Vec3(first.scenery.items[500].world[3]) == Vec3(0));
  CHECK(Vec3(second.scenery.items[500].world[3]) == Vec3(1, 2, 3));
  std::size_t copied = 0;
  for (std::size_t i = 0; i < kCount; ++i) {
    if (&first.scenery.items[i] != &second.scenery.items[i]) ++copied;
  }
  CHECK(copied == SharedArray<DrawItem>::kBlock);
}

TEST_CASE_METHOD(Yard, "Assets stay as they are while a frame lives, and catch up after it") {
  files.mountDemo(library);
  const auto pad = library.model("@demo/static.rlb:pad.msh");
  {
    const SceneFrame frame = SceneFrame::of(scene, &root);
    library.unmount(library.mounts().front().id);
    CHECK(pad->state == assets::State::Ready);
  }
  CHECK(pad->state == assets::State::Missing);
}

}  // namespace
}  // namespace hangar
