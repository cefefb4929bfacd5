#include "core/language.hpp"

#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/json.hpp"

namespace hangar {
namespace {

struct Catalogue {
  std::map<std::string, std::string, std::less<>> messages;
  std::map<std::string, std::vector<std::string>, std::less<>> nouns;
  /// The plural form for each count below 200. For larger counts the last two digits decide.
  std::vector<std::size_t> forms;
};

Catalogue& catalogue() {
  static Catalogue used;
  return used;
}

}  // namespace

void useCatalogue(std::string_view json) {
  catalogue() = {};
  const Result<Json> read = parseJson(json);
  if (!read) return;
  for (const auto& each : read->at("messages").items())
    catalogue().messages[each.key()] = each.value().get<std::string>();
  for (const auto& each : read->at("nouns").items())
    catalogue().nouns[each.key()] = each.value().get<std::vector<std::string>>();
  catalogue().forms = read->at("forms").get<std::vector<std::size_t>>();
}

// `data()` is safe here: the translation and the English fallback are both NUL-terminated.
const char* tr(const char* english) {
  return tr(std::string_view(english)).data();  // NOLINT(*-stringview-data-usage)
}

std::string_view tr(std::string_view english) {
  const auto found = catalogue().messages.find(english);
  return found != catalogue().messages.end() ? std::string_view(found->second) : english;
}

std::string_view pluralOf(std::string_view noun, std::size_t count) {
  const auto found = catalogue().nouns.find(noun);
  if (found == catalogue().nouns.end()) return {};
  return found->second.at(catalogue().forms.at(count < 100 ? count : 100 + count % 100));
}

}  // namespace hangar
