#include "editor/project/scene_refs.hpp"

#include <set>

#include "assets/ref.hpp"
#include "node/node_type.hpp"
#include "scene/asset_refs.hpp"
#include "scene/file/prefab_file.hpp"

namespace hangar {
namespace {

using Visit = std::function<void(std::string_view)>;

/// Visits the text between each pair of matching quotes on one line. An unclosed quote, as in a
/// comment's "don't", is skipped.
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

/// Visits each possible ref in `value`. The string views point into `value`.
void eachRef(const Property& property, std::string_view value, const Visit& visit) {
  if (property.hints.meaning == Meaning::Code) return eachQuoted(value, visit);
  visit(value);
}

/// Removes the backslashes with which a script escapes the quotes in a file name.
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

/// Calls `visit` with the text of each ref and each script. If `visit` returns true, it has changed
/// the text, and `changed` gets the property's new value.
void eachText(const Scene& scene, const std::function<bool(const Property&, std::string&)>& visit,
              const SetValue& changed = {}) {
  scene.root().forEach([&](Node& node) {
    for (const Property& property : node.type().properties) {
      if (!holdsAssets(property) && property.hints.meaning != Meaning::Code) continue;
      Value value = node.get(property);
      bool differs = false;
      for (Value& item : itemsOf(value)) {
        auto* const asset = std::get_if<AssetRef>(&item);
        differs |= visit(property, asset != nullptr ? asset->ref : std::get<std::string>(item));
      }
      if (differs) changed(node, property, value);
    }
  });
}

}  // namespace

std::vector<std::string> refsIn(const Scene& scene) {
  std::set<std::string, std::less<>> refs;
  eachText(scene, [&](const Property& property, const std::string& value) {
    eachRef(property, value, [&](std::string_view ref) {
      if (!ref.empty()) refs.insert(unescaped(property, ref));
    });
    return false;
  });
  return {refs.begin(), refs.end()};
}

std::unique_ptr<Scene> sceneOfPrefab(Engine& engine, std::string_view ref, assets::Library& none) {
  auto scene = std::make_unique<Scene>("", none);
  const auto nodes = readPrefab(engine.library(), ref, engine.nodeTypes());
  for (const NodePtr& node : nodes.value_or(std::vector<NodePtr>{})) scene->root().add(node);
  return scene;
}

void forEachReached(Engine& engine, const Scene& scene,
                    const std::function<void(const Scene&)>& visit) {
  visit(scene);
  std::vector<assets::Listed> unreached = engine.library().list(assets::Kind::Prefab);
  if (unreached.empty()) return;
  assets::Library none(engine.host().files());
  for (std::vector<std::string> refs = refsIn(scene); !refs.empty();) {
    // Match by prefix, since a script may append the rest of a name.
    const std::string start = assets::keyOf(refs.back());
    refs.pop_back();
    std::erase_if(unreached, [&](const assets::Listed& prefab) {
      if (!start.starts_with(assets::kProjectMount) ||
          !assets::keyOf(prefab.ref).starts_with(start))
        return false;
      const std::unique_ptr<Scene> inside = sceneOfPrefab(engine, prefab.ref, none);
      visit(*inside);
      std::ranges::move(refsIn(*inside), std::back_inserter(refs));
      return true;
    });
  }
}

std::optional<std::string> Move::operator()(std::string_view ref) const {
  const std::string_view start = from.ends_with('/') ? ref.substr(0, from.size()) : ref;
  if (assets::keyOf(start) != assets::keyOf(from)) return std::nullopt;
  return text("{}{}", to, ref.substr(from.size()));
}

void followMove(const Scene& scene, const Move& move, const SetValue& set) {
  const auto follow = [&](const Property& property, std::string& value) {
    std::string changed;
    std::size_t copied = 0;
    eachRef(property, value, [&](std::string_view ref) {
      const std::optional<std::string> moved = move(unescaped(property, ref));
      if (!moved) return;
      const auto start = static_cast<std::size_t>(ref.data() - value.data());
      changed.append(value, copied, start - copied);
      for (const char letter : *moved) {
        // In a script, escape quotes so that the new name does not end the string literal.
        if (start > 0 && letter == value[start - 1]) changed += '\\';
        changed += letter;
      }
      copied = start + ref.size();
    });
    if (copied > 0) value = changed.append(value, copied);
    return copied > 0;
  };
  eachText(scene, follow, set);
}

}  // namespace hangar
