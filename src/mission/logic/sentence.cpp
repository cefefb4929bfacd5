#include "mission/logic/sentence.hpp"

#include <algorithm>
#include <ranges>

#include "assets/ref.hpp"
#include "mission/nodes/mission_object.hpp"
#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

/// "a, b and c".
std::string joined(const std::vector<std::string>& parts) {
  std::string all;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    all += (index == 0 ? "" : index + 1 == parts.size() ? " and " : ", ") + parts[index];
  }
  return all;
}

Phrase unfilled(const Property& blank, std::string_view what) {
  return {std::string(what), &blank, text("choose {}", what)};
}

Phrase phraseForNodes(const Clause& clause, const Property& blank, std::span<const NodeRef> refs) {
  const std::string kind =
      blank.hints.refersTo == "MissionObject" ? "object" : asciiLower(blank.hints.refersTo);
  if (refs.empty() || refs.front().id == 0) {
    if (clause.pattern().contains("since")) return {"the start", &blank};
    return unfilled(blank, text("{} {}", kind.starts_with('o') ? "an" : "a", kind));
  }
  Phrase phrase{"", &blank};
  std::vector<std::string> names;
  for (const NodeRef ref : refs) {
    const Node* node = clause.scene()->node(ref.id);
    if (node == nullptr || node->type().name != blank.hints.refersTo) {
      names.push_back("a deleted " + kind);
      phrase.lack = text("its {} was deleted", kind);
      continue;
    }
    names.push_back(node->name());
    if (const auto* object = node->as<MissionObject>(); object != nullptr && object->isScenery()) {
      phrase.lack = text("{} is scenery, which scripts cannot know", node->name());
    }
  }
  phrase.words = joined(names);
  return phrase;
}

Phrase phraseFor(const Clause& clause, const Property& blank) {
  const Value value = clause.get(blank);
  if (const auto* ref = std::get_if<NodeRef>(&value))
    return phraseForNodes(clause, blank, {ref, 1});
  if (std::holds_alternative<ValueList>(value))
    return phraseForNodes(clause, blank, clause.objects());
  if (const auto* seconds = std::get_if<float>(&value))
    return {plainDecimal(*seconds) + " s", &blank};
  if (const auto* asset = std::get_if<AssetRef>(&value)) {
    return asset->ref.empty() ? unfilled(blank, "a unit or a building")
                              : Phrase{std::string(assets::leafOf(asset->ref)), &blank};
  }
  if (const auto* number = std::get_if<int>(&value)) {
    const Offer offer = blank.hints.offer(clause);
    const auto found = std::ranges::find(offer.choices, *number, &Offer::Choice::value);
    if (found != offer.choices.end()) return {found->label, &blank};
    return {std::to_string(*number), &blank,
            text("the mission's messages.cfg has no message {}", *number)};
  }
  return {std::get<std::string>(value), &blank};
}

template <class T>
std::string sentencesOf(const Trigger& trigger) {
  std::vector<std::string> sentences;
  for (const T* clause : trigger.clauses<T>()) sentences.push_back(sentenceOf(*clause));
  return joined(sentences);
}

}  // namespace

std::vector<Phrase> phrasesOf(const Clause& clause) {
  std::vector<Phrase> phrases;
  const std::string pattern = clause.pattern();
  for (const auto each : std::views::split(pattern, ' ')) {
    const std::string_view word(each);
    phrases.push_back(
        word.starts_with('{')
            ? phraseFor(clause, **clause.type().property(word.substr(1, word.size() - 2)))
            : Phrase{std::string(word)});
  }
  return phrases;
}

std::string sentenceOf(const Clause& clause) {
  std::string sentence;
  for (const Phrase& phrase : phrasesOf(clause))
    sentence += (sentence.empty() ? "" : " ") + phrase.words;
  return sentence;
}

std::string sentenceOf(const Trigger& trigger) {
  const std::string conditions = sentencesOf<Condition>(trigger);
  const std::string actions = sentencesOf<Action>(trigger);
  return text("{}, {}.", conditions.empty() ? "At the start" : "When " + conditions,
              actions.empty() ? "do nothing" : actions);
}

}  // namespace hangar
