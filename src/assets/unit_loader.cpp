#include <utility>

#include "assets/assembler.hpp"
#include "assets/loaders.hpp"

namespace hangar::assets {
namespace {

constexpr std::size_t kMostComponents = 1024;
constexpr int kMostBases = 8;

/// The refs of what a prototype is made of. Only the mesh is never empty.
struct Files {
  std::string mesh{};
  std::string wear{};
  std::string footprint{};
  RigRefs rig{};
};

std::string refFor(Load& load, const Entry& user, const parkan::ResourceName* named) {
  if (named == nullptr) return {};
  return text("{}:{}", load.archiveFor(user, named->archive), named->name);
}

Result<Files> filesOf(Load& load, const Source& first) {
  Files files;
  Source source = first;
  for (int depth = 0; depth < kMostBases; ++depth) {
    const Bytes bytes = HANGAR_TRY(load.bytes(source));
    const parkan::Prototype prototype = HANGAR_TRY(source->blame(parkan::readPrototype(bytes)));
    const auto ref = [&](std::string_view extension) {
      return refFor(load, *source, prototype.find(extension));
    };
    if (files.footprint.empty()) files.footprint = ref(".bas");
    if (prototype.find(".msh") != nullptr) {
      return Files{
          ref(".msh"), ref(".wea"), files.footprint, {ref(".cpt"), ref(".ctl"), ref(".ndp")}};
    }
    if (prototype.base() == nullptr) {
      return std::unexpected(source->blame({Fault::Damaged, "it names no model"}));
    }
    source = HANGAR_TRY(load.find(refFor(load, *source, prototype.base()), Kind::Prototype));
  }
  return std::unexpected(
      first->blame({Fault::Damaged, "the prototypes that it names never lead to a model"}));
}

/// The loading of one unit. What goes wrong with a part is reported, and a marker stands in.
class Workshop {
 public:
  Workshop(Load& load, const Entry& unit, parkan::Assembly assembly)
      : load_(load), unit_(unit), design_{std::move(assembly)} {}

  /// `prototypes` has one for each component.
  Result<Model> build(const std::vector<Result<Source>>& prototypes) && {
    if (prototypes.front()) design_.rootType = (*prototypes.front())->type;
    for (std::size_t index = 0; index < prototypes.size(); ++index) {
      design_.parts.push_back(
          HANGAR_TRY(add(design_.assembly.components[index], prototypes[index])));
    }
    Model model = std::move(assembler_).finish();
    model.design = std::make_shared<const Design>(std::move(design_));
    return model;
  }

 private:
  Result<std::optional<Design::Part>> add(const parkan::Component& component,
                                          const Result<Source>& prototype) {
    design_.archives.insert(load_.archiveFor(unit_, component.prototype.archive));
    std::optional<std::size_t> socket;
    if (component.parent) {
      const std::optional<Design::Part>& parent = design_.parts[*component.parent];
      const bool inside = prototype && (*prototype)->type != parkan::kOuterPartType;
      // What is fitted to a missing part has no known place, and one marker tells of both.
      if (inside || !parent || parent->missing) return std::nullopt;
      const bool fits = component.mount >= 0 && std::cmp_less(component.mount, parent->nodeCount);
      socket = parent->firstNode + static_cast<std::size_t>(fits ? component.mount : 0);
      if (prototype && !fits) {
        return mark(
            unit_.blame({Fault::Damaged, text("{} is mounted on node {} of a model that has {}",
                                              component.prototype.name, component.mount,
                                              counted(parent->nodeCount, "node"))}),
            socket);
      }
    }
    if (!prototype) return mark(prototype.error(), socket);
    const Result<Files> files = filesOf(load_, *prototype);
    if (!files) return mark(files.error(), socket);

    design_.archives.emplace(fileOf(files->mesh));
    const Rig rig = rigAt(load_, files->rig);
    if (!socket && !files->footprint.empty()) readSite(*files);
    const Result<Model> model = modelAt(load_, files->mesh, files->wear);
    if (!model) return mark(model.error(), socket);
    Design::Part part = HANGAR_TRY(assembler_.add(*model, rig, socket));
    part.mesh = files->mesh;
    return part;
  }

  Result<std::optional<Design::Part>> mark(Error problem, std::optional<std::size_t> socket) {
    const bool unknownName = problem.fault == Fault::Missing && fileOf(problem.ref) != problem.ref;
    if (unknownName) problem.cause += text(" (named by {})", unit_.listed.ref);
    load_.report(std::move(problem));
    return assembler_.add(markerModel(), {}, socket);
  }

  void readSite(const Files& files) {
    const auto read = [&](const std::string& ref, Kind kind, auto reader, auto& value) -> Result<> {
      const Source source = HANGAR_TRY(load_.find(ref, kind));
      const Bytes bytes = HANGAR_TRY(load_.bytes(source));
      value = HANGAR_TRY(source->blame(reader(bytes)));
      return {};
    };
    for (const Result<>& outcome :
         {read(files.footprint, Kind::File, parkan::readFootprint, design_.footprint),
          read(files.mesh, Kind::Model, parkan::readPathVertices, design_.path)}) {
      if (!outcome) load_.report(outcome.error());
    }
  }

  Load& load_;
  const Entry& unit_;
  Design design_;
  Assembler assembler_;
};

Result<Model> loadPrototype(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Prototype));
  const parkan::Component only{{std::string(leafOf(fileOf(source->listed.ref))), source->name}};
  return source->blame(
      Workshop(load, *source, {.typeWord = 0, .components = {only}}).build({source}));
}

}  // namespace

Result<Model> loadUnit(Load& load) {
  if (fileOf(load.ref()) != load.ref()) return loadPrototype(load);
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Unit));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  parkan::Assembly assembly = HANGAR_TRY(source->blame(parkan::readAssembly(bytes)));
  if (assembly.components.size() > kMostComponents) {
    return std::unexpected(source->blame(
        {Fault::OverLimit, text("it has more than {}", counted(kMostComponents, "component"))}));
  }
  std::vector<Result<Source>> prototypes;
  prototypes.reserve(assembly.components.size());
  for (const parkan::Component& component : assembly.components) {
    prototypes.push_back(load.find(refFor(load, *source, &component.prototype), Kind::Prototype));
  }
  return source->blame(Workshop(load, *source, std::move(assembly)).build(prototypes));
}

}  // namespace hangar::assets
