#include <cmath>

#include <catch2/catch_test_macros.hpp>

#include "node/node_type.hpp"
#include "support/checks.hpp"

namespace hangar {
namespace {

/// "a(b c)".
std::string outline(const Node& node) {
  std::string below;
  for (const NodePtr& child : node.children())
    below += (below.empty() ? "" : " ") + outline(*child);
  return below.empty() ? node.name() : text("{}({})", node.name(), below);
}

class Dialog : public Node {
 public:
  Node* titleWhenInitialized = nullptr;

 protected:
  std::vector<Declaration> compose() override {
    return {declare<Node>("frame").with({declare<Node>("body").asChildrenTarget()}),
            declare<Node>("title")};
  }
  void initialize() override { titleWhenInitialized = find("title"); }
};

/// Its children target is itself a composite.
class Wizard : public Node {
 protected:
  std::vector<Declaration> compose() override {
    return {declare<Dialog>("page").asChildrenTarget()};
  }
};

class Lamp : public Node {
 public:
  enum class Mode : std::uint8_t { Steady, Blinking };

  static const NodeType& nodeType() {
    static const NodeType kType = NodeType::of<Lamp>({
        .name = "Lamp",
        .base = &Node::nodeType(),
        .properties = {field<&Lamp::watts>("watts", {.min = 0, .max = 100}),
                       field<&Lamp::mode>("mode", {.choices = {"steady", "blinking"}}),
                       field<&Lamp::place>("place"),
                       field<&Lamp::serial>("serial", {.hidden = true})},
    });
    return kType;
  }
  const NodeType& type() const override { return nodeType(); }

  float watts = 60;
  Mode mode = Mode::Steady;
  Vec3 place{0};
  int serial = 0;
};

}  // namespace

TEST_CASE("A composite") {
  const auto dialog = make<Dialog>("dialog");

  SECTION("has its named children by the time it is initialized") {
    CHECK(outline(*dialog) == "dialog(frame(body) title)");
    CHECK(dialog->titleWhenInitialized == dialog->children()[1].get());
    CHECK(dialog->find("nothing") == nullptr);
    CHECK(dialog->find<Lamp>("title") == nullptr);
  }
  SECTION("puts added children in its children target") {
    dialog->add(make<Node>("b"));
    dialog->add(make<Node>("a"), 0);
    CHECK(outline(*dialog) == "dialog(frame(body(a b)) title)");
  }
  SECTION("takes them itself once the target is gone") {
    const NodePtr body = dialog->find("body")->detach();
    dialog->add(make<Node>("a"));
    CHECK(outline(*dialog) == "dialog(frame title a)");
  }
}

TEST_CASE("Declared children land in the children target") {
  CHECK(outline(*declare<Dialog>("d").with({declare<Node>("a")}).build()) ==
        "d(frame(body(a)) title)");
  CHECK(outline(*declare<Wizard>("w").with({declare<Node>("a")}).build()) ==
        "w(page(frame(body(a)) title))");
}

TEST_CASE("A plain declaration can name a children target, which does not catch its siblings") {
  const NodePtr top = declare<Node>("top")
                          .with({declare<Node>("slot").asChildrenTarget(), declare<Node>("next")})
                          .build();
  top->add(make<Node>("a"));
  CHECK(outline(*top) == "top(slot(a) next)");
}

TEST_CASE("A declaration gives properties their first values") {
  const NodePtr node = declare<Lamp>("lamp").set("watts", 5.0F).set("mode", "blinking").build();
  CHECK(node->as<Lamp>()->watts == 5);
  CHECK(node->as<Lamp>()->mode == Lamp::Mode::Blinking);
}

TEST_CASE("A property table") {
  const NodeType& type = Lamp::nodeType();
  const auto lamp = make<Lamp>();

  SECTION("starts with its base's rows, and reads defaults from a new node") {
    CHECK(type.properties.front().name == "name");
    CHECK(type.property("watts").value()->initial == Value(60.0F));
    CHECK(type.property("mode").value()->initial == Value("steady"));
  }
  SECTION("tells -0 from a default of 0") {
    CHECK(type.property("place").value()->isInitial(Vec3(0)));
    CHECK_FALSE(type.property("place").value()->isInitial(Vec3(0, -0.0F, 0)));
  }
  SECTION("refuses a bad value with a reason, and changes nothing") {
    CHECK(lamp->set("watts", 101.0F).error().cause == "watts must be at most 100");
    CHECK(lamp->set("watts", std::nanf("")).error().cause == "watts must be a finite number");
    CHECK(lamp->set("watts", true).error().cause == "watts cannot hold a value of that type");
    CHECK(lamp->set("mode", "off").error().cause == R"(mode must be one of "steady", "blinking")");
    CHECK(lamp->set("volts", 1.0F).error().cause == R"(Lamp has no property "volts")");
    CHECK(lamp->watts == 60);
    CHECK(lamp->mode == Lamp::Mode::Steady);
  }
  SECTION("finds a hidden row too") { CHECK(lamp->set("serial", 1)); }
}

TEST_CASE("A registry finds a type by name, or says which there are") {
  const NodeRegistry types{&Node::nodeType(), &Lamp::nodeType()};
  CHECK(types.find("Lamp").value()->create()->as<Lamp>() != nullptr);
  CHECK(types.find("Torch").error().cause ==
        R"(there is no node type "Torch"; the types are Node, Lamp)");
}

}  // namespace hangar
