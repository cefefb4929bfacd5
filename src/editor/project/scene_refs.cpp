#include "editor/project/scene_refs.hpp"

#include <set>

#include "assets/ref.hpp"
#include "node/node_type.hpp"

namespace hangar {
namespace {

using Visit = std::function<void(std::string_view)>;

/// What stands between two like quotes on one line. A quote that is not closed, as in a comment's
/// "don't", is passed over.
void eachQuoted(std::string_view code, const Visit& visit) {
  for (std::size_t open = 0; (open = code.find_first_of("\"'", open)) != std::string_view::npos;) {
    std::size_t close = open + 1;
    while (close < code.size() && code[close] != code[open] && code[close] != '\n')
      close += code[close] == '\\' ? 2 : 1;
    const bool closed = close < code.size() && code[close] != '\n';
    if (closed) visit(code.substr(open + 1, close - open - 1));
    open = (closed ? close : open) + 1;
  }
}

/// The views that `visit` gets are into `value`.
void eachRef(const Property& property, std::string_view value, const Visit& visit) {
  if (property.hints.meaning == Meaning::Code) return eachQuoted(value, visit);
  visit(value);
}

/// A name may have a quote in it, which a script has to escape.
std::string unescaped(const Property& property, std::string_view ref) {
  std::string plain;
  for (const char letter : ref) {
    const bool isQuote = letter == '"' || letter == '\'';
    if (isQuote && property.hints.meaning == Meaning::Code && plain.ends_with('\\'))
      plain.pop_back();
    plain += letter;
  }
  return plain;
}

void eachValue(const Scene& scene,
               const std::function<void(Node&, const Property&, const std::string&)>& visit) {
  scene.root().forEach([&](Node& node) {
    for (const Property& property : node.type().properties) {
      if (std::holds_alternative<AssetRef>(property.initial)) {
        visit(node, property, std::get<AssetRef>(node.get(property)).ref);
      } else if (property.hints.meaning == Meaning::Code) {
        visit(node, property, std::get<std::string>(node.get(property)));
      }
    }
  });
}

}  // namespace

std::vector<std::string> refsIn(const Scene& scene) {
  std::set<std::string, std::less<>> refs;
  eachValue(scene, [&](Node&, const Property& property, const std::string& value) {
    eachRef(property, value, [&](std::string_view ref) {
      if (!ref.empty()) refs.insert(unescaped(property, ref));
    });
  });
  return {refs.begin(), refs.end()};
}

std::optional<std::string> Move::operator()(std::string_view ref) const {
  const std::string_view start = from.ends_with('/') ? ref.substr(0, from.size()) : ref;
  if (assets::keyOf(start) != assets::keyOf(from)) return std::nullopt;
  return text("{}{}", to, ref.substr(from.size()));
}

void followMove(const Scene& scene, const Move& move,
                const std::function<void(Node&, const Property&, std::string)>& set) {
  eachValue(scene, [&](Node& node, const Property& property, const std::string& value) {
    std::string changed;
    std::size_t copied = 0;
    eachRef(property, value, [&](std::string_view ref) {
      const std::optional<std::string> moved = move(unescaped(property, ref));
      if (!moved) return;
      const auto start = static_cast<std::size_t>(ref.data() - value.data());
      changed.append(value, copied, start - copied);
      for (const char letter : *moved) {
        // In a script, the new name must not end the string.
        if (start > 0 && letter == value[start - 1]) changed += '\\';
        changed += letter;
      }
      copied = start + ref.size();
    });
    if (copied > 0) set(node, property, changed.append(value, copied));
  });
}

}  // namespace hangar
