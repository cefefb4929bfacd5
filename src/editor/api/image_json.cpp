#include "editor/api/image_json.hpp"

#include <nlohmann/json.hpp>

namespace hangar {

Json bytesToJson(Bytes bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return Json::binary(std::vector(first, first + bytes.size()));
}

Json imageToJson(const Image& image) {
  return {{"width", image.size.x}, {"height", image.size.y}, {"data", Json::binary(image.rgba)}};
}

Json contentToJson(const assets::Content& content) {
  return content.held ? bytesToJson(*content.held) : Json(content.file);
}

Json membersToJson(std::span<const project::Member> members) {
  Json list = Json::array();
  for (const auto& [path, content] : members) {
    Json& member = list.emplace_back(Json::object());
    member["path"] = path;
    member["contents"] = contentToJson(content);
  }
  return list;
}

Json problemsToJson(std::span<const Error> problems) {
  Json list = Json::array();
  for (const Error& problem : problems) {
    list.push_back({{"ref", problem.ref}, {"message", problem.cause}});
  }
  return list;
}

std::vector<assets::DroppedFile> filesFromJson(const Json& files) {
  std::vector<assets::DroppedFile> read;
  for (const Json& file : files) {
    read.push_back({file["path"].get<std::string>(), file["id"].get<assets::FileId>(),
                    file["size"].get<std::uint64_t>()});
  }
  return read;
}

}  // namespace hangar
