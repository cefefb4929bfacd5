// The page API's link calls, and the calls that the toolbar and the address bar use.

#include <nlohmann/json.hpp>

#include "editor/adding/examples.hpp"
#include "editor/api/page_api.hpp"
#include "editor/assets/missing_files.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/sharing.hpp"

namespace hangar {
namespace {

Json nothing() { return nullptr; }

Result<LinkOptions> optionsOf(const Argument& options) {
  if (options.given() && !options.json().is_object()) {
    return fail(Fault::BadRequest, "options must be an object");
  }
  return LinkOptions{.play = HANGAR_TRY(options.at("play").valueOr(false)),
                     .player = HANGAR_TRY(options.at("player").valueOr(false))};
}

Result<Link> linkOf(const Argument& arguments) {
  std::optional<Link> link = Link::in(HANGAR_TRY(arguments.at(0, "fragment").as<std::string>()));
  if (!link) return fail(Fault::BadRequest, "this is not a link to a scene");
  return *std::move(link);
}

/// Replies with `[fragment, the refs that did not fit in the link]`.
Result<> makeLink(Editor& editor, const Argument& arguments, const PageApi::Reply& reply) {
  linkTo(editor, HANGAR_TRY(optionsOf(arguments.at(0, "options"))))
      .then([reply](const Result<Link>& made) {
        reply(made.transform(
            [](const Link& link) { return Json::array({link.fragment(), Json(link.leftOut)}); }));
      });
  return {};
}

/// A URL fragment's link options, and whether the link can be unpacked. Null if it is not a link.
Result<Json> inspect(const Argument& arguments) {
  const Result<Link> link = linkOf(arguments);
  if (!link) return nothing();
  return Json{{"play", link->options.play},
              {"player", link->options.player},
              {"intact", link->contents().has_value()}};
}

Result<Json> withOptions(const Argument& arguments) {
  Link link = HANGAR_TRY(linkOf(arguments));
  link.options = HANGAR_TRY(optionsOf(arguments.at(1, "options")));
  return link.fragment();
}

}  // namespace

void defineDocumentCalls(PageApi& api, Editor& editor) {
  api.defineSlow("link", std::bind_front(makeLink, std::ref(editor)));
  api.define("links.inspect", inspect);
  api.define("links.withOptions", withOptions);
  api.define("links.open", [&](const Argument& arguments) -> Result<Json> {
    return openLink(editor, HANGAR_TRY(linkOf(arguments))).transform(nothing);
  });

  api.defineSlow("app.openExample",
                 [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
                   openExample(editor, HANGAR_TRY(arguments.at(0, "id").as<std::string>()),
                               [&editor, reply](const Result<>& opened) {
                                 // The page must start with something, even without the demo pack.
                                 if (!editor.report(opened)) editor.run("file.new");
                                 reply(nothing());
                               });
                   return {};
                 });
  api.define("scene.rename", [&](const Argument& arguments) -> Result<Json> {
    const std::string name = HANGAR_TRY(arguments.at(0, "name").as<std::string>());
    return renameScene(editor, editor.project().project()->open, name).transform(nothing);
  });
  api.define("scene.files", [&](const Argument&) {
    return Json(filesNeededBy(*editor.engine().game().edited()));
  });
}

}  // namespace hangar
