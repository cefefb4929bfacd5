// The simulation, against the worked examples of the format descriptions.

#include <algorithm>
#include <cmath>

#include <catch2/generators/catch_generators.hpp>

#include "fixtures.hpp"
#include "parkan/effect/effect_instance.hpp"

namespace hangar::parkan {
namespace {

using Carrier = EffectInputs::Carrier;
using Shape = SpriteLayer::Shape;

constexpr Vec3 kCamera{10, -8, 10};
const Placement kPlain{.axes = Mat3(1)};

EffectInstance instanceOf(Effect effect, EffectOptions options = {}) {
  return EffectInstance(std::make_shared<const Effect>(std::move(effect)), options);
}

/// One layer, held at `t`.
EffectInstance heldAt(float t, EffectCommand command, const Placement& placement = kPlain,
                      double seconds = 0) {
  EffectInstance instance = instanceOf({.commands = {std::move(command)}});
  instance.advance(seconds, placement, {.forcedT = t});
  return instance;
}

EffectShapes shapesOf(const EffectInstance& instance, Vec3 camera = kCamera) {
  EffectShapes shapes;
  instance.shapes(camera, shapes);
  return shapes;
}

std::vector<EffectQuad> quadsOf(const EffectInstance& instance, Vec3 camera = kCamera) {
  return shapesOf(instance, camera).quads;
}

std::vector<EffectLight> lightsOf(const EffectInstance& instance) {
  std::vector<EffectLight> lights;
  instance.lights(lights);
  return lights;
}

std::vector<EffectSound> soundsOf(const EffectInstance& instance) {
  std::vector<EffectSound> sounds;
  instance.sounds(sounds);
  return sounds;
}

Effect allOpcodes() { return must(readEffect(resource("effects.rlb:all_opcodes").bytes)); }

TEST_CASE("The random generator gives the documented draws") {
  Random random(0x12345678);
  CHECK(near(Random(random).jitter(0.2F), 0.043646, 1e-6));
  for (const int draw : {0xB7DE, 0x91B9, 0x4DC9, 0x6107}) CHECK(random.next() == draw);
  CHECK(Random(0).next() == 0);
}

TEST_CASE("Each time mode takes its own input") {
  const EffectInputs inputs{.outside = 0.11F,
                            .nodePosition = 0.22F,
                            .nodeValue = 0.67F,
                            .life = 0.56F,
                            .velocity = {{1, 2, 2}, {4, 4, 7}},
                            .spin = {{2, 3, 6}, {8, 4, 8}}};
  const std::array<double, 19> wanted{0.11, 1.25,     0.25,     -0.25, 0.22, 1.0 / 3, 0.25,
                                      0.5,  2.0 / 7,  7.0 / 12, 0.25,  0.75, 0.75,    0.33,
                                      0.44, 7.0 / 12, 0.22,     0,     0.11};
  for (std::uint32_t mode = 0; mode < wanted.size(); ++mode) {
    CAPTURE(mode);
    CHECK(near(baseValue({.duration = 2}, TimeMode{mode}, 2.5, inputs), wanted[mode]));
  }
  CHECK(baseValue({}, TimeMode::Speed, 0, {.velocity = {Vec3(1), Vec3(0)}}) == 0);
}

TEST_CASE("The two door modes follow the node one way only") {
  EffectInstance opening = instanceOf({.mode = TimeMode::NodeRising});
  EffectInstance closing = instanceOf({.mode = TimeMode::NodeFalling});
  std::vector<float> opened;
  std::vector<float> closed;
  for (const float n : {0.3F, 0.8F, 0.5F, 1.0F, 0.7F, 0.0F}) {
    opening.advance(0.1, {}, {.nodePosition = n});
    closing.advance(0.1, {}, {.nodePosition = n});
    opened.push_back(opening.t());
    closed.push_back(closing.t());
  }
  CHECK(opened == std::vector<float>{0.3F, 0.8F, 0.8F, 1, 1, 0});
  CHECK(closed == std::vector<float>{0, 0, 0, 1, 0.7F, 0});
}

TEST_CASE("The flags shape t in their order") {
  EffectInstance folded = instanceOf({TimeMode::Loop, 2, 0, Effect::kFold});
  folded.advance(2.6, {});
  CHECK(near(folded.t(), 0.6));

  const Effect all{.flags = Effect::kTimesClock | Effect::kFold | Effect::kNoisyTime};
  CHECK(near(coefficient(all, 0.8F, 0.5, {}, 0.05F), 0.85));
  CHECK(coefficient({}, 0.5F, 0, {}, 0.2F) == 0.5F);
  CHECK(coefficient({}, std::nanf(""), 0, {}) == 0);
  CHECK(coefficient({.flags = Effect::kZeroWhileSet}, 0.5F, 0, {}) == 0.5F);
  CHECK(coefficient({.flags = Effect::kZeroWhileSet}, 0.5F, 0, {.stateBit = true}) == 0);
  CHECK(coefficient({.flags = Effect::kZeroWhileClear}, 0.5F, 0, {.stateBit = true}) == 0.5F);
}

TEST_CASE("Noise on time, place and light is renewed ten times a second") {
  EffectInstance instance =
      instanceOf({.mode = TimeMode::Outside,
                  .timeSpread = 0.2F,
                  .flags = Effect::kNoisyTime | Effect::kNoisyPosition,
                  .positionSpread = Vec3(2),
                  .commands = {{LightLayer{.colourSpread = Vec4(1), .rangeSpread = 4}}}});
  const auto after = [&](double seconds) {
    instance.advance(seconds, {}, {.outside = 0.5F});
    const EffectLight light = lightsOf(instance).at(0);
    return Vec4(instance.t(), light.position.x, light.colour.g, light.range);
  };
  const Vec4 first = after(0.02);
  CHECK(glm::all(glm::lessThanEqual(glm::abs(first - Vec4(0.5, 0, 1, 10)), Vec4(0.1, 1, 0.5, 2))));
  CHECK(after(0.06) == first);
  CHECK(glm::all(glm::notEqual(after(0.06), first)));
}

TEST_CASE("An instance goes through its life cycle") {
  Effect effect{.mode = TimeMode::Outside, .duration = 2, .commands = {{SpriteLayer{}}}};

  SECTION("a start replaces the mode until a release and the end of that run") {
    EffectInstance instance = instanceOf(effect);
    instance.advance(5, {});
    instance.start(TimeMode::Loop);
    instance.advance(2.5, {});
    instance.release();
    instance.advance(1, {});
    CHECK(near(instance.t(), 0.75));
    instance.advance(0.6, {});
    CHECK((instance.mode() == TimeMode::Outside && instance.t() == 0));
  }
  SECTION("off, it stands still and shows nothing") {
    effect.mode = TimeMode::Once;
    effect.flags = Effect::kCreatedOff;
    EffectInstance instance = instanceOf(effect);
    instance.advance(1, {});
    CHECK((quadsOf(instance).empty() && instance.bound().empty()));
    instance.switchOn(true);
    instance.advance(0.5, {});
    CHECK((near(instance.t(), 0.25) && quadsOf(instance).size() == 1));
  }
  SECTION("it ends only if its flag says so") {
    effect.mode = TimeMode::Once;
    effect.flags = GENERATE(0U, Effect::kDeleteAtEnd);
    EffectInstance instance = instanceOf(effect);
    instance.advance(1.9, {});
    CHECK(instance.active());
    instance.advance(1e30, {});
    CHECK(instance.ended() == (effect.flags != 0));
  }
  SECTION("it follows its owner unless it stays in place") {
    effect.flags = GENERATE(0U, Effect::kStayInPlace);
    EffectInstance instance = instanceOf(effect);
    instance.advance(0, {.origin = Vec3(1)});
    instance.advance(1, {.origin = Vec3(2)});
    CHECK(quadsOf(instance).at(0).centre == Vec3(effect.flags != 0 ? 1 : 2));
  }
  SECTION("its flags decide whether a hidden or damaged carrier stops it") {
    const auto runs = [&](std::uint32_t flags, Carrier carrier) {
      effect.flags = flags;
      EffectInstance instance = instanceOf(effect);
      instance.advance(0, {}, {.carrier = carrier});
      return instance.active();
    };
    CHECK((!runs(0, Carrier::Hidden) && !runs(0, Carrier::Damaged)));
    CHECK(runs(Effect::kRunWhileHidden, Carrier::Hidden));
    CHECK(runs(Effect::kRunWhileDamaged, Carrier::Damaged));
    CHECK_FALSE(runs(Effect::kRunWhileDamaged, Carrier::Hidden));
  }
  SECTION("a preview is on, never ends, and sweeps a mode that needs an owner") {
    effect.flags = Effect::kCreatedOff | Effect::kDeleteAtEnd;
    EffectInstance instance = instanceOf(effect, {.preview = true});
    instance.advance(2.5, {});
    CHECK(near(instance.t(), 0.25));
    instance.advance(0, {}, {.forcedT = 1});
    CHECK(instance.active());
  }
}

TEST_CASE("The frame about a direction is the documented one") {
  CHECK(Placement::about({}, kUp).axes == Placement{}.axes);
  const Mat3 axes = Placement::about({}, {2, 1, 2}).axes;
  CHECK(near(axes[1], {-0.4472, 0.8944, 0}));
  CHECK(near(axes[2], {-0.5963, -0.2981, 0.7454}));
  CHECK(sideOf({3, 4, 0}) == Vec3(-4, 3, 0));

  const Placement moved =
      Placement{}.transformed(Transform{{1, 2, 3}, kNoRotation, Vec3(4)}.matrix());
  CHECK((moved.origin == Vec3(1, 2, 3) && moved.size == 4 && moved.axes == Placement{}.axes));
}

TEST_CASE("A sprite has the documented edges in each orientation") {
  const auto [orientation, edgeU, edgeV] =
      GENERATE(table<Orientation, Vec3, Vec3>({{Orientation::Facing, {2, 0, 0}, {0, 1.2, 4.8}},
                                               {Orientation::Streak, {0, 0, 6}, {-2, 0, 0}},
                                               {Orientation::Fixed, {2, 0, 0}, {0, 2, 0}}}));
  const SpriteLayer sprite{.orientation = orientation,
                           .fade = {1, 0, 2},
                           .position = {Vec3(0), {4, 0, 0}, {0.5, 1, 1}},
                           .size = {{2, 1, 1}, {6, 1, 1}}};
  const EffectQuad quad =
      quadsOf(heldAt(0.3F, {sprite, {0.2F, 0.6F}}, Placement::about({10, 0, 0}, kUp, 2))).at(0);
  CHECK(near(quad.centre, {10, 0, 4}));
  CHECK(near(quad.edgeU, edgeU));
  CHECK(near(quad.edgeV, edgeV));
  CHECK((near(quad.paint.alpha, 0.9375) && near(quad.paint.phase, 0.25)));
  CHECK(quad.uvTo == Vec2(0.99F));
}

TEST_CASE("A sprite's phase can run on the clock, and one that cannot be seen is left out") {
  const SpriteLayer flame{.phase = {-1, 9, 1}};
  CHECK(near(quadsOf(heldAt(0, {flame}, kPlain, 0.35)).at(0).paint.phase, 0.15));
  CHECK(quadsOf(heldAt(1, {flame})).empty());
  CHECK(quadsOf(heldAt(0, {flame}), Vec3(0)).empty());
  CHECK(quadsOf(heldAt(0.1F, {flame, {0.2F, 1}})).empty());
}

TEST_CASE("A glow grows with its distance") {
  const SpriteLayer glow{.shape = Shape::Glow, .fade = {1, 1}, .size = {Vec3(0.2F), Vec3(9)}};
  CHECK(near(glm::length(quadsOf(heldAt(1, {glow}), {0, 120, 0}).at(0).edgeU), 2.312));
  CHECK(near(glm::length(quadsOf(heldAt(1, {glow}), {0, 900, 0}).at(0).edgeU), 9));
}

TEST_CASE("A dome is half a unit sphere with its pole along its direction") {
  SpriteLayer dome{.shape = Shape::Dome, .orientation = Orientation::Fixed, .size = {{3, 4, 4}}};
  CHECK(shapesOf(heldAt(0, {dome})).domes.at(0).axes * kUp == Vec3(3, 0, 0));
  dome.domeDetail = 3;
  CHECK(shapesOf(heldAt(0, {dome})).domes.empty());

  CHECK(model::domeMesh(0, false).size() == 3 * 8 * 5);
  CHECK(model::domeMesh(1, true).size() == 3 * 16 * 11);
  CHECK(model::domeMesh(2, false).size() == 3 * 24 * 17);
  CHECK(model::domeMesh(0, true)[0].uv == Vec2(0.5F, 0.99F));
  CHECK(std::ranges::all_of(model::domeMesh(2, false), [](const model::DomeVertex& vertex) {
    return near(glm::length(vertex.position), 1) && vertex.position.z > -1e-6F &&
           near(vertex.uv * 2.0F - 1.0F, Vec2(vertex.position));
  }));
}

TEST_CASE("A beam runs from its start to the effect in equal quads") {
  Effect effect{.commands = {{BeamLayer{.width = {0.4F, 0.4F}}}}};
  const Placement end{.origin = {130, 0, 0}, .size = 2};

  SECTION("from where it was first placed") {
    EffectInstance instance = instanceOf(effect);
    instance.advance(0, {});
    CHECK(quadsOf(instance).empty());
    instance.advance(0.25, end, {.anchor = Vec3(99)});
    const std::vector<EffectQuad> quads = quadsOf(instance, {0, 0, 50});
    REQUIRE(quads.size() == 2);
    CHECK((near(quads[0].centre, {32.5, 0, 0}) && near(quads[1].edgeU, {65, 0, 0})));
    CHECK(near(quads[1].edgeV, {0, 0.8, 0}));
    for (const EffectQuad& quad : quads) CHECK(near(quad.uvTo.x - quad.uvFrom.x, 13));
    CHECK(near(quads[0].paint.alpha, 0.75));
  }
  SECTION("from the anchor, in no more than its most segments") {
    effect.flags = Effect::kBeamsFromAnchor;
    EffectInstance instance = instanceOf(effect);
    instance.advance(0, end, {.anchor = Vec3(-9870, 0, 0)});
    CHECK(quadsOf(instance).size() == 20);
  }
  SECTION("from 50 units behind in a preview") {
    EffectInstance instance = instanceOf(effect, {.preview = true});
    instance.advance(0, {});
    CHECK(near(quadsOf(instance).at(0).edgeU, {0, 0, 50}));
  }
}

TEST_CASE("A burst is born in waves") {
  BurstLayer burst{.life = 0.5F, .phaseControl = 0.6F, .waves = 3, .perWave = 2};
  burst.position = {.to = {10, 0, 0}, .spread = {0, 4, 0}};
  const std::vector<EffectQuad> quads = quadsOf(heldAt(0.4F, {burst}));
  REQUIRE(quads.size() == 6);
  CHECK((near(quads[0].centre.x, 8) && near(quads[3].centre.x, 14 / 3.0)));
  CHECK((near(quads[0].paint.phase, 0.99) && near(quads[3].paint.phase, 7 / 9.0)));
  CHECK(quadsOf(heldAt(0.6F, {burst})).size() == 4);
  CHECK((quads[0].centre.y != quads[1].centre.y && std::abs(quads[0].centre.y) <= 1.6F));
  // Half as old, the same particle has come half as far.
  CHECK(near(quadsOf(heldAt(0.2F, {burst})).at(0).centre, quads[0].centre / 2.0F));

  burst.phaseControl = 1.5F;
  CHECK(near(quadsOf(heldAt(0.4F, {burst})).at(0).paint.phase, 0.2));

  burst.debris = true;
  const EffectInstance debris = heldAt(0.4F, {burst});
  CHECK(quadsOf(debris).at(0).edgeV == quadsOf(debris, -kCamera).at(0).edgeV);
  CHECK(quadsOf(debris).at(0).edgeV != quadsOf(debris).at(1).edgeV);
  burst.fade = {1, 1};
  CHECK(quadsOf(heldAt(0.6F, {burst})).size() == 6);
}

TEST_CASE("A stream flows by the clock and leaves a trail") {
  const StreamLayer stream{.interval = {0.08F, 0.08F}, .position = {.to = {0, 0, 10}}};
  EffectInstance instance =
      instanceOf({.mode = TimeMode::Outside, .commands = {{stream, {0, 0.5F}}}});
  instance.advance(0, {.axes = Mat3(2.6F)});
  CHECK(quadsOf(instance).empty());
  const Placement moved{.origin = {100, 0, 0}, .axes = Mat3(2.6F)};
  instance.advance(1, moved);

  std::vector<EffectQuad> quads = quadsOf(instance);
  REQUIRE(quads.size() == 10);
  std::ranges::sort(quads, {}, [](const EffectQuad& quad) { return quad.paint.phase; });
  CHECK(near(quads[0].centre, {96, 0, 0.5}, 0.001F));
  CHECK(near(quads[3].centre, {72, 0, 3.5}, 0.001F));
  CHECK((near(quads[9].paint.phase, 0.95) && near(quads[9].paint.alpha, 0.05)));

  SECTION("whose particles finish once t has left the window") {
    instance.advance(0.4, moved, {.outside = 1});
    CHECK(quadsOf(instance).size() == 5);
    instance.advance(0.4, moved, {.outside = 1});
    CHECK((quadsOf(instance).empty() && instance.bound().empty()));
    instance.advance(0.01, moved);
    CHECK(quadsOf(instance).empty());
    instance.advance(0.1, moved);
    CHECK(quadsOf(instance).size() == 1);
  }
  SECTION("and is still full after a very long step") {
    instance.advance(1e6, moved);
    CHECK(quadsOf(instance).size() == 10);
  }
}

TEST_CASE("A light has the documented range and gain") {
  LightLayer layer{.colour = {{3, 2, 0.05, 1}, {0.5, 0.3, 0.01, 1}}, .range = {30, 3}};
  const EffectLight light = lightsOf(heldAt(0.25F, {layer})).at(0);
  CHECK(near(light.range, 23.25));
  CHECK(near(light.gainAt(9.3F), {1.425, 0.945, 0.024}));
  CHECK(light.gainAt(24) == Vec3(0));
  CHECK((light.hasPool() && !light.onOwnerOnly()));
  CHECK(near(lightsOf(heldAt(0.25F, {layer}, {.size = 0.1F})).at(0).range, 2.325));
  layer.range = {-1, -1};
  CHECK(lightsOf(heldAt(0, {layer})).at(0).range == 0.01F);

  const EffectLight dim{.colour = {0.3, 0.4, 0}, .range = 5};
  CHECK(near(dim.poolColour(), {0.6, 0.8, 0, 0.125}));
  CHECK((dim.poolHalfSide(3) == 4 && dim.poolHalfSide(6) == 0));
}

TEST_CASE("A one-shot is triggered when t passes the start of its window") {
  EffectInstance instance =
      instanceOf({.mode = TimeMode::Outside, .commands = {{SoundLayer{}, {0.3F, 1}}}});
  std::vector<std::uint32_t> triggers;
  for (const float t : {0.3F, 1.0F, 0.4F, 0.9F, 1.0F, 0.5F, 0.1F, 0.6F}) {
    instance.advance(0.01, {}, {.outside = t});
    triggers.push_back(soundsOf(instance).empty() ? 0 : soundsOf(instance)[0].triggers);
  }
  CHECK(triggers == std::vector<std::uint32_t>{0, 0, 1, 1, 1, 2, 2, 3});
  CHECK(soundsOf(instance).at(0).gainAt(12) == 0.25F);
  CHECK(soundsOf(instance).at(0).gainAt(1) == 1);
  instance.switchOn(false);
  CHECK(soundsOf(instance).empty());
}

TEST_CASE("When mode 2 comes round a loop goes on and a one-shot sounds again") {
  const SoundLayer loop{.mode = SoundLayer::kLoop};
  EffectInstance instance = instanceOf(
      {.mode = TimeMode::Loop,
       .commands = {{loop, {0.001F, 1}}, {loop, {0.5F, 1}}, {SoundLayer{}, {0.0001F, 1}}}});
  instance.advance(0.75, {});
  CHECK(soundsOf(instance).size() == 3);
  instance.advance(0.2505, {});
  const std::vector<EffectSound> sounds = soundsOf(instance);
  REQUIRE(sounds.size() == 2);
  CHECK((sounds[0].command == 0 && sounds[0].loops && sounds[1].triggers == 2));
}

TEST_CASE("The probe point and the paint carry the overlay and fog bits") {
  Effect effect{.flags = Effect::kNoFog, .probe = {1, 0, 0}, .commands = {{}, {SpriteLayer{}}}};
  CHECK_FALSE(instanceOf(effect).probe());
  effect.commands[1].overlay = true;
  EffectInstance instance = instanceOf(effect);
  instance.advance(0, {.size = 3});
  CHECK(instance.probe() == Vec3(0, 0, 3));
  const EffectQuad quad = quadsOf(instance).at(0);
  CHECK(quad.centre == Vec3(0));
  CHECK((quad.paint.command == 1 && quad.paint.overlay && quad.paint.noFog));
}

TEST_CASE("The same seed gives the same particles, however the time is cut up") {
  const auto centres = [](std::uint32_t seed, int steps) {
    EffectInstance instance = instanceOf(allOpcodes(), {.seed = seed});
    for (int i = 0; i < steps; ++i) instance.advance(0.7 / steps, {});
    std::vector<Vec3> all;
    for (const EffectQuad& quad : quadsOf(instance)) {
      if (quad.paint.command != 7 || steps == 42) all.push_back(quad.centre);
    }
    return all;
  };
  REQUIRE(centres(0, 42).size() > 20);
  CHECK(centres(0, 42) == centres(0, 42));
  CHECK(centres(0, 42) != centres(1, 42));
  // Only the stream depends on the steps, since its interval changes with t.
  CHECK(
      std::ranges::equal(centres(5, 1), centres(5, 60), [](Vec3 a, Vec3 b) { return near(a, b); }));
}

/// Whether all that the instance draws is finite and inside its bound.
bool staysInBound(const EffectInstance& instance, Vec3 camera) {
  const Box bound = instance.bound();
  const Vec3 slack = 1e-4F * (glm::abs(bound.min) + glm::abs(bound.max) + 1.0F);
  bool inside = true;
  const auto check = [&](Vec3 point, EffectPaint paint) {
    inside &= glm::all(
        glm::lessThanEqual(glm::abs(point - glm::clamp(point, bound.min, bound.max)), slack));
    inside &= std::isfinite(point.x + point.y + point.z + paint.alpha);
    inside &= paint.phase >= 0 && paint.phase <= 1;
  };
  const EffectShapes shapes = shapesOf(instance, camera);
  for (const EffectQuad& quad : shapes.quads) {
    for (const float u : {-0.5F, 0.5F}) {
      for (const float v : {-0.5F, 0.5F}) {
        check(quad.centre + u * quad.edgeU + v * quad.edgeV, quad.paint);
      }
    }
  }
  for (const EffectDome& dome : shapes.domes) {
    for (const model::DomeVertex& vertex : model::domeMesh(0, false)) {
      check(dome.centre + dome.axes * vertex.position, dome.paint);
    }
  }
  return inside;
}

TEST_CASE("Each layer stays inside its bound") {
  for (const EffectCommand& command : allOpcodes().commands) {
    CAPTURE(command.opcode());
    EffectInstance instance =
        instanceOf({.duration = 2, .scale = {1, 2, 3}, .commands = {command}});
    Random random(0x12345678);
    for (int step = 0; step < 20; ++step) {
      instance.advance(0.1, Placement::about(random.jitter(Vec3(50)), random.jitter(Vec3(1)), 2));
      CHECK(staysInBound(instance, random.jitter(Vec3(900))));
    }
  }
}

TEST_CASE("An effect with any one word spoilt is refused or stays finite") {
  const Buffer whole = resource("effects.rlb:all_opcodes").bytes;
  const Buffer word = hex(GENERATE("FF FF 7F 7F", "FF FF 7F FF", "00 00 00 00", "01 00 00 00"));
  for (std::size_t offset = 0; offset < whole.size(); offset += 4) {
    Result<Effect> effect = readEffect(patched(whole, offset, word));
    if (!effect) continue;
    CAPTURE(offset);
    EffectInstance instance = instanceOf(*std::move(effect), {.preview = true});
    for (const float t : {0.35F, 0.8F}) {
      instance.advance(0.1, {}, {.forcedT = t});
      CHECK(staysInBound(instance, kCamera));
    }
  }
}

TEST_CASE("An effect of 200,000 particles draws again without allocating") {
  const EffectInstance instance =
      heldAt(0.5F, {BurstLayer{.waves = 400, .perWave = 500, .position = {.spread = Vec3(100)}}});
  EffectShapes shapes = shapesOf(instance);
  const EffectQuad* storage = shapes.quads.data();
  shapes.clear();
  instance.shapes(kCamera, shapes);
  CHECK((shapes.quads.size() == 200'000 && shapes.quads.data() == storage));
}

}  // namespace
}  // namespace hangar::parkan
