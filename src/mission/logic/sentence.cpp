#include "mission/logic/sentence.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "assets/ref.hpp"
#include "mission/nodes/mission_object.hpp"
#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

/// Joins `parts` as "a, b and c".
std::string joined(const std::vector<std::string>& parts) {
  std::string all;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    all += (index == 0 ? "" : index + 1 == parts.size() ? tr(" and ") : ", ") + parts[index];
  }
  return all;
}

Phrase unfilled(const Property& blank, std::string_view what) {
  return {std::string(what), &blank, tr("choose {}", what)};
}

/// Whole phrases for each node type, since other languages inflect the words to match the noun.
struct Noun {
  std::string_view type;
  const char* any;
  const char* deleted;
  const char* lack;
};

constexpr std::array kNouns{
    Noun{"MissionObject", translatable("an object"), translatable("a deleted object"),
         translatable("its object was deleted")},
    Noun{"Region", translatable("a region"), translatable("a deleted region"),
         translatable("its region was deleted")},
    Noun{"Clan", translatable("a clan"), translatable("a deleted clan"),
         translatable("its clan was deleted")},
    Noun{"Trigger", translatable("a trigger"), translatable("a deleted trigger"),
         translatable("its trigger was deleted")},
    Noun{"Objective", translatable("an objective"), translatable("a deleted objective"),
         translatable("its objective was deleted")},
};

Phrase phraseForNodes(const Clause& clause, const Property& blank, std::span<const NodeRef> refs) {
  const Noun& noun = *std::ranges::find(kNouns, blank.hints.refersTo, &Noun::type);
  if (refs.empty() || refs.front().id == 0) {
    if (clause.pattern().contains("since")) return {tr("the start"), &blank};
    return unfilled(blank, tr(noun.any));
  }
  Phrase phrase{"", &blank};
  std::vector<std::string> names;
  for (const NodeRef ref : refs) {
    const Node* node = clause.scene()->node(ref.id);
    if (node == nullptr || node->type().name != blank.hints.refersTo) {
      names.emplace_back(tr(noun.deleted));
      phrase.lack = tr(noun.lack);
      continue;
    }
    names.push_back(node->name());
    if (const auto* object = node->as<MissionObject>(); object != nullptr && object->isScenery()) {
      phrase.lack = tr("{} is scenery, which scripts cannot know", node->name());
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
    return {tr("{} s", plainDecimal(*seconds)), &blank};
  if (const auto* asset = std::get_if<AssetRef>(&value)) {
    return asset->ref.empty() ? unfilled(blank, tr("a unit or a building"))
                              : Phrase{std::string(assets::leafOf(asset->ref)), &blank};
  }
  if (const auto* number = std::get_if<int>(&value)) {
    const Offer offer = blank.hints.offer(clause);
    const auto found = std::ranges::find(offer.choices, *number, &Offer::Choice::value);
    if (found != offer.choices.end()) return {found->label.shown, &blank};
    return {std::to_string(*number), &blank,
            tr("the mission's messages.cfg has no message {}", *number)};
  }
  return {tr(std::get<std::string>(value).c_str()), &blank};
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
  const std::string pattern = tr(clause.pattern().c_str());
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
  return text("{}, {}.", conditions.empty() ? tr("At the start") : tr("When {}", conditions),
              actions.empty() ? tr("do nothing") : actions);
}

}  // namespace hangar
