#include "render/passes.hpp"

#include "core/limits.hpp"
#include "render/fixture.hpp"
#include "render/passes/bloom_pass.hpp"
#include "render/passes/colour_grading_pass.hpp"

namespace hangar {
namespace {

struct WithPasses : RenderFixture {
  WithPasses() {
    put<Primitive>(root, "box");
    put<Text>(root);
    show();
  }
  /// The labels of a new frame's draws.
  Log labels() {
    frame();
    Log all;
    for (const gpu::RecordedDraw& draw : device.draws()) all.push_back(draw.label);
    return all;
  }
};

TEST_CASE_METHOD(WithPasses,
                 "A scene is drawn by the children of its Passes node, as they change") {
  CHECK(labels() == Log{"sky", "Opaque", "text"});
  const auto passes = Passes::standard();
  root.add(passes);
  CHECK(labels() == Log{"sky", "Opaque", "text"});

  passes->add(passes->find("Text")->detach(), 1);
  CHECK(labels() == Log{"sky", "text", "Opaque"});
  change(*passes->find("Sky"), {{"enabled", false}});
  passes->find("Text")->detach();
  CHECK(labels() == Log{"Opaque"});
  CHECK(frame().empty());

  passes->detach();
  CHECK(labels() == Log{"sky", "Opaque", "text"});
}

TEST_CASE_METHOD(WithPasses, "The passes that one pipeline names are not those of the others") {
  show({.viewports = {{"a", "D"}, {"b", "D"}},
        .pipelines = {{.name = "P", .viewports = {"a"}, .passes = passesWithout({"Sky"})}}});
  passesWithout({"Text"});
  CHECK(labels() == Log{"Opaque", "text", "sky", "Opaque"});
}

TEST_CASE_METHOD(WithPasses, "A post pass works on the picture so far, with its node's settings") {
  const auto passes = Passes::standard();
  root.add(passes);
  const auto grading = make<ColourGradingPass>();
  passes->add(grading, 4);
  passes->add(make<BloomPass>(), 4);
  CHECK(labels() ==
        Log{"sky", "Opaque", "bloom", "bloom", "bloom", "bloom", "colour grading", "text"});
  CHECK(draws("bloom").front().textures[0] == "Game");
  CHECK_FALSE(device.passes.back().background);

  change(*grading, {{"saturation", 0.25F}});
  frame();
  CHECK(draws("colour grading").at(0).uniforms.at(1).y == 0.25F);
}

TEST_CASE_METHOD(WithPasses, "Passes past the limit are left out") {
  auto& passes = put<Passes>(root);
  for (std::size_t count = 0; count < 2 * limits::kPasses; ++count) put<ColourGradingPass>(passes);
  CHECK(labels().size() == limits::kPasses);
}

}  // namespace
}  // namespace hangar
