#include "mission/nodes/trigger.hpp"

#include <array>

#include "logic/words.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"
#include "node/node_type.hpp"
#include "parkan/logic/config.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

bool isInSentence(const Node& node, const Property& property) {
  return node.as<Clause>()->pattern().contains(text("{{{}}}", property.name));
}

template <const std::string_view& kType>
Offer nodesOfType(const Node& node) {
  Scene* scene = node.as<SceneNode>()->scene();
  return scene != nullptr ? offerOfType(*scene, kType) : Offer{};
}

template <const std::string_view& kType>
PropertyHints blankFor(std::string_view help) {
  return {.help = help, .refersTo = kType, .offer = nodesOfType<kType>, .applies = isInSentence};
}

constexpr std::string_view kObject = "MissionObject";
constexpr std::string_view kRegion = "Region";
constexpr std::string_view kClan = "Clan";
constexpr std::string_view kTrigger = "Trigger";
constexpr std::string_view kObjective = "Objective";

}  // namespace

Offer messagesOf(const Node& node) {
  Scene* scene = node.as<SceneNode>()->scene();
  const Mission* mission = scene != nullptr ? Mission::of(*scene) : nullptr;
  Offer offer;
  for (const parkan::Config::Block& block :
       parkan::Config(mission != nullptr ? mission->messagesFile() : Bytes()).blocks()) {
    const std::string index = block.valueOf("message_index");
    const auto number = logic::Words(index).number();
    if (number)
      offer.choices.push_back({static_cast<int>(*number),
                               verbatim(text("{}: {}", index, block.valueOf("text_resource")))});
  }
  return offer;
}

Offer offerOfType(Scene& scene, std::string_view type) {
  Offer offer;
  for (const Node* node : scene.tree().listed<Node>()) {
    const auto* object = node->as<MissionObject>();
    if (node->type().name != type || (object != nullptr && object->isScenery())) continue;
    offer.choices.push_back({static_cast<int>(node->id()), verbatim(node->name())});
  }
  return offer;
}

const NodeType& Trigger::nodeType() {
  static const NodeType kType = NodeType::of<Trigger>({
      .name = "Trigger",
      .icon = "zap",
      .help = "When its conditions hold, it does its actions, once.",
      .base = &SceneNode::nodeType(),
      .properties = {field<&Trigger::enabled_>(
          "enabled", {.help = "Otherwise it is left out of the script."})},
  });
  return kType;
}

std::vector<Property> Clause::withBlanks(Property kind, std::vector<Property> own) {
  own.insert(
      own.begin(),
      {std::move(kind),
       field<&Clause::objects_>(
           "objects", blankFor<kObject>(translatable("The units or buildings, all of them."))),
       field<&Clause::region_>("region", blankFor<kRegion>(translatable(
                                             "Where. Orders and new objects go to its middle."))),
       field<&Clause::clan_>("clan", blankFor<kClan>(translatable("Which side.")))});
  return own;
}

const NodeType& Condition::nodeType() {
  static const NodeType kType = NodeType::of<Condition>({
      .name = "Condition",
      .icon = "circle-question-mark",
      .base = &SceneNode::nodeType(),
      .properties = withBlanks(
          field<&Condition::kind_>("kind", {.help = "What must hold.",
                                            .choices = {"destroyed", "captured", "wipedOut",
                                                        "inRegion", "timePassed", "triggerFired"}}),
          {field<&Condition::seconds_>("seconds", {.help = "The game looks every two seconds.",
                                                   .min = 0,
                                                   .max = 1e6F,
                                                   .applies = isInSentence}),
           field<&Condition::trigger_>(
               "trigger",
               blankFor<kTrigger>(translatable("Without one, time counts from the start.")))}),
  });
  return kType;
}

std::string Condition::pattern() const {
  const bool several = objects().size() > 1;
  return std::array{
      several ? translatable("{objects} are destroyed") : translatable("{objects} is destroyed"),
      several ? translatable("{objects} are captured by {clan}")
              : translatable("{objects} is captured by {clan}"),
      translatable("{clan} is wiped out"),
      several ? translatable("{objects} are in {region}")
              : translatable("{objects} is in {region}"),
      translatable("{seconds} have passed since {trigger}"),
      translatable("{trigger} has fired")}[std::to_underlying(kind_)];
}

const NodeType& Action::nodeType() {
  static const NodeType kType = NodeType::of<Action>({
      .name = "Action",
      .icon = "arrow-right",
      .base = &SceneNode::nodeType(),
      .properties = withBlanks(
          field<&Action::kind_>("kind", {.help = "What happens.",
                                         .choices = {"completeObjective", "failObjective", "win",
                                                     "lose", "order", "create", "message"}}),
          {field<&Action::objective_>(
               "objective", blankFor<kObjective>(translatable("Which of the mission's."))),
           field<&Action::order_>(
               "command",
               {.help = "It replaces the orders that they had.",
                .choices = {translatable("go"), translatable("patrol"), translatable("attack"),
                            translatable("capture"), translatable("stop")},
                .applies = isInSentence}),
           field<&Action::target_>("target",
                                   blankFor<kObject>(translatable("What they attack or capture."))),
           field<&Action::asset_>("asset", {.help = "A unit needs a free mind of its clan.",
                                            .refersTo = "unit",
                                            .applies = isInSentence}),
           field<&Action::message_>("message", {.help = "Its index in the mission's messages.cfg.",
                                                .min = 0,
                                                .max = 1e6F,
                                                .offer = messagesOf,
                                                .applies = isInSentence})}),
  });
  return kType;
}

std::string Action::pattern() const {
  constexpr std::array kOrderPatterns{translatable("order {objects} to {command} to {region}"),
                                      translatable("order {objects} to {command} {region}"),
                                      translatable("order {objects} to {command} {target}"),
                                      translatable("order {objects} to {command} {target}"),
                                      translatable("order {objects} to {command}")};
  return std::array{translatable("complete {objective}"),
                    translatable("fail {objective}"),
                    translatable("win the mission"),
                    translatable("lose the mission"),
                    kOrderPatterns[std::to_underlying(order_)],
                    translatable("create {asset} for {clan} in {region}"),
                    translatable("play message {message}")}[std::to_underlying(kind_)];
}

}  // namespace hangar
