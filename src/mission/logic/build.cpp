#include "mission/logic/build.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "mission/logic/things.hpp"
#include "mission/nodes/trigger.hpp"
#include "sim/behaviour.hpp"

namespace hangar {
namespace {

struct LogicCache : SceneExtension {
  std::shared_ptr<const MissionLogic> logic;
  /// The scene's and the library's, when `logic` was built.
  std::array<std::uint64_t, 2> revisions{};
};

/// The script `default` counts as no script: every edition has it, and it does nothing.
bool namesNoScript(const Clan& clan) {
  return clan.script().empty() ||
         equalIgnoringCase(assets::leafOf(scriptRefOf(clan.script(), "")), "default.scr");
}

/// Whether the clan still names the script it was loaded with. If so, the ids in that script refer
/// to the mission as it was loaded.
bool keepsItsScript(const Clan& clan) {
  return !clan.isNew() && equalIgnoringCase(clan.script(), clan.record().get().script);
}

class Builder {
 public:
  explicit Builder(Scene& scene)
      : scene_(scene),
        mission_(*Mission::of(scene)),
        install_(assets::installOf(mission_.source())) {}

  MissionLogic build() {
    assets::Library& library = scene_.library();
    logic_.pattern = patternScriptOf(library, install_);
    if (library.find(mission_.pattern())) logic_.loaded = library.mission(mission_.pattern());
    const assets::Mission* loaded = mission_.isOwn() ? nullptr : assets::valueOf(logic_.loaded);
    logic_.target = targetOf(assets::valueOf(logic_.pattern),
                             namesIn(scene_, loaded != nullptr ? &loaded->data : nullptr));
    logic_.triggers = scriptOfTriggers(scene_, logic_.target.names);
    logic_.problems = logic_.triggers.problems;

    const std::vector<Clan*> clans = scene_.tree().listed<Clan>();
    for (const Clan* clan : clans) addClan(*clan);
    if (!logic_.triggers.source.empty() && !clans.empty())
      addTriggers(*clans.front(), logic_.clans.front());
    const auto isNew = std::ranges::find(logic_.clans, true, &ClanLogic::isNew);
    if (isNew != logic_.clans.end() && !logic_.knowsGame() && !library.loading()) {
      const bool damaged = logic_.pattern && logic_.pattern->state == assets::State::Failed;
      logic_.problems.push_back({isNew->clan,
                                 tr("Its script is compiled for your edition of the game: {}",
                                    damaged ? logic_.pattern->error.message()
                                            : tr("drop the game's MISSIONS/SCRIPTS folder")),
                                 true});
    }
    return std::move(logic_);
  }

 private:
  void addClan(const Clan& clan) {
    ClanLogic& built = logic_.clans.emplace_back(clan.id());
    if (const std::string ref = scriptRefOf(clan.script(), install_);
        !namesNoScript(clan) || scene_.library().find(ref)) {
      built.file = scene_.library().script(ref);
    }
    if (const auto* own = childOf<ClanScript>(clan)) {
      built.program = compiled(*own, own->source(), logic_.target);
    } else if (!built.file) {
      built.program = compiled(clan, logic::emptyScript(), logic_.target);
      return;
    } else if (const assets::Script* file = assets::valueOf(built.file)) {
      logic::Target target = targetOf(file, logic_.target.names);
      if (file->shared.empty() && !file->own.empty()) target.variables = file->own;
      built.program = keepsItsScript(clan) ? compiled(clan, *logic_.textOfFile(clan), target)
                                           : programOf(*file);
    } else if (built.file->state == assets::State::Failed) {
      logic_.problems.push_back(
          {clan.id(), tr("Its script cannot be read: {}", built.file->error.message())});
    } else if (!built.file->loading && logic_.pattern) {
      logic_.problems.push_back(
          {clan.id(), tr("Its script {} is not among the dropped files", clan.script())});
    }
    const assets::Script* file = assets::valueOf(built.file);
    built.isNew = built.program && (file == nullptr || built.program->script != file->data ||
                                    built.program->formulas != file->formulas ||
                                    built.program->variables != programOf(*file).variables);
  }

  std::optional<logic::Program> compiled(const Node& node, std::string_view source,
                                         const logic::Target& target) {
    auto result = logic::compile(source, target);
    const auto note = [&](const logic::Diagnostic& mistake, bool blocks) {
      logic_.problems.push_back({node.id(),
                                 node.as<Clan>() != nullptr
                                     ? tr("In its script, {}", mistake.message())
                                     : tr("At {}", mistake.message()),
                                 blocks, mistake.line});
    };
    if (!result) {
      note(result.error(), true);
      return std::nullopt;
    }
    for (const logic::Diagnostic& warning : result->warnings) note(warning, false);
    return std::move(result->program);
  }

  void addTriggers(const Clan& clan, ClanLogic& built) {
    std::optional<logic::Program> base = built.program;
    if (!base) {  // Play still runs the triggers alone.
      if (childOf<ClanScript>(clan) == nullptr && built.file && !built.file->loading) {
        logic_.problems.push_back(
            {clan.id(),
             tr("Triggers are added to its script, {}: drop that, or choose another",
                clan.script()),
             true});
      }
      base = compiled(clan, logic::emptyScript(), logic_.target);
    }
    if (!base) return;
    auto both = logic::compileInto(*base, logic_.triggers.source, logic_.target.names);
    if (!both) {
      const NodeId trigger = logic_.triggers.origins[both.error().line - 1];
      logic_.problems.push_back({trigger != 0 ? trigger : clan.id(),
                                 tr("Cannot be compiled: {}", both.error().cause), true});
      return;
    }
    built.program = std::move(both->program);
    built.isNew = true;
    logic_.flags = std::move(both->locals);
  }

  Scene& scene_;
  const Mission& mission_;
  std::string install_;
  MissionLogic logic_;
};

}  // namespace

bool MissionLogic::knowsGame() const {
  return assets::valueOf(pattern) != nullptr && !pattern->value->shared.empty();
}

bool MissionLogic::knowsAllScripts() const {
  return assets::valueOf(loaded) != nullptr &&
         std::ranges::all_of(clans, [this](const ClanLogic& each) {
           return each.file ? each.file->value != nullptr : knowsGame();
         });
}

Result<std::string> MissionLogic::textOfFile(const Clan& clan) const {
  const auto& file = std::ranges::find(clans, clan.id(), &ClanLogic::clan)->file;
  if (!file) return std::string(logic::emptyScript());
  if (!file->value)
    return file->loading ? fail(Fault::BadRequest, "its script is still loading")
                         : std::unexpected(file->error);
  return textOf(*file->value, target.names, keepsItsScript(clan));
}

std::shared_ptr<const MissionLogic> logicOf(Scene& scene) {
  LogicCache& built = scene.extension<LogicCache>();
  const auto revisions = [&] { return std::array{scene.revision(), scene.library().revision()}; };
  if (!built.logic || built.revisions != revisions()) {
    built.revisions = revisions();
    built.logic = std::make_shared<const MissionLogic>(Builder(scene).build());
  }
  return built.logic;
}

std::string textIn(Scene& scene, const assets::Script& script) {
  if (Mission::of(scene) == nullptr) return textOf(script);
  const auto logic = logicOf(scene);
  for (const ClanLogic& each : logic->clans) {
    if (assets::valueOf(each.file) == &script)
      return *logic->textOfFile(*scene.node(each.clan)->as<Clan>());
  }
  return textOf(script);
}

}  // namespace hangar
