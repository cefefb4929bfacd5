// The page API's assets.info call.

#include <nlohmann/json.hpp>

#include "editor/api/page_api.hpp"
#include "editor/editor.hpp"

namespace hangar {
namespace {

Json infoOf(const model::Mesh& mesh) {
  Json clips = Json::array();
  for (const model::Clip& clip : mesh.clips) {
    clips.push_back({{"name", clip.name}, {"duration", clip.duration}});
  }
  return {{"triangles", mesh.triangleCount()}, {"clips", std::move(clips)}};
}

}  // namespace

void defineModelCalls(PageApi& api, Editor& editor) {
  assets::Library& library = editor.engine().library();
  api.defineSlow(
      "assets.info", [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
        const auto model = library.model(HANGAR_TRY(arguments.at(0, "ref").as<std::string>()));
        library.whenSettled(model, [model, reply] {
          reply(model->value ? Result<Json>(infoOf(model->value->data))
                             : std::unexpected(model->error));
        });
        return {};
      });
}

}  // namespace hangar
