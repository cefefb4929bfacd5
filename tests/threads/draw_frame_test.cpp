// Built with ThreadSanitizer, which fails the run if the two phases share unguarded data.

#include <thread>

#include <catch2/catch_test_macros.hpp>

#include "node/declaration.hpp"
#include "node/tree.hpp"

namespace hangar {
namespace {

using Picture = std::vector<std::string>;

class Sprite : public Node {
 public:
  explicit Sprite(Picture& picture) : picture_(picture) {
    askFor(Duty::Update);
    askFor(Duty::Frame);
  }

  std::string state() const { return text("{} at {}", name(), age_); }

 protected:
  void update(float /*seconds*/) override { ++age_; }
  void syncFrame() override { published_ = state(); }
  void drawFrame() override { picture_.push_back(published_); }

 private:
  Picture& picture_;
  int age_ = 0;
  std::string published_;
};

/// Adds, moves, renames and removes sprites in each update.
class Juggler : public Node {
 public:
  explicit Juggler(Picture& picture) : picture_(picture) { askFor(Duty::Update); }

 protected:
  void update(float /*seconds*/) override {
    for (int i = 0; i < 3; ++i) add(make<Sprite>(text("sprite {}", ++made_), picture_));
    children()[1]->add(children().back());
    REQUIRE(children().front()->set("name", text("renamed {}", made_)));
    while (children().size() > 8) children().front()->detach();
  }

 private:
  Picture& picture_;
  int made_ = 0;
};

}  // namespace

TEST_CASE(
    "drawFrame runs on a second thread during the next update, and draws what was published") {
  Picture picture;
  Tree tree(make<Juggler>("juggler", picture));
  tree.update(1);

  for (int cycle = 0; cycle < 200; ++cycle) {
    tree.syncFrame();
    Picture published;
    tree.root().forEach([&](Node& node) {
      if (const auto* sprite = node.as<Sprite>()) published.push_back(sprite->state());
    });
    picture.clear();

    std::thread drawing([&] { tree.drawFrame(); });
    tree.update(1);
    tree.releaseDeparted();
    drawing.join();

    REQUIRE_FALSE(picture.empty());
    REQUIRE(picture == published);
  }
}

}  // namespace hangar
