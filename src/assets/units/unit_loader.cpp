#include <utility>

#include "assets/loading/loaders.hpp"
#include "assets/units/assembler.hpp"
#include "assets/units/prototypes.hpp"

namespace hangar::assets {
namespace {

/// Loads one unit. A part that fails is reported, and replaced by a marker.
class UnitLoader {
 public:
  UnitLoader(Load& load, const UnitFile& file)
      : load_(load), unit_(*file.source), design_{file.assembly} {
    design_.archives.insert(file.archives.begin(), file.archives.end());
  }

  /// `prototypes` has one entry for each component.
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
    std::optional<std::size_t> socket;
    if (component.parent) {
      const std::optional<Design::Part>& parent = design_.parts[*component.parent];
      const bool inside = prototype && (*prototype)->type != parkan::kOuterPartType;
      // A part fitted to a missing parent has no known position; the parent's marker covers both.
      if (inside || !parent || parent->missing) return std::nullopt;
      const bool fits = component.mount >= 0 && std::cmp_less(component.mount, parent->nodeCount);
      socket = parent->firstNode + static_cast<std::size_t>(fits ? component.mount : 0);
      if (prototype && !fits) {
        return mark(
            unit_.blame({Fault::Damaged, tr("{} is mounted on node {} of a model that has {}",
                                            component.prototype.name, component.mount,
                                            counted(parent->nodeCount, "node"))}),
            socket);
      }
    }
    if (!prototype) return mark(prototype.error(), socket);
    const Result<PrototypeFiles> files = filesOf(load_, *prototype);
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
    if (unknownName) problem.cause += tr(" (named by {})", unit_.listed.ref);
    load_.report(std::move(problem));
    return assembler_.add(markerModel(), {}, socket);
  }

  void readSite(const PrototypeFiles& files) {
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

/// Wraps a single prototype as a unit of one component.
Result<UnitFile> unitOfPrototype(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Prototype));
  const std::string archive(fileOf(source->listed.ref));
  const parkan::Component only{{std::string(leafOf(archive)), source->name}};
  return UnitFile{source, {.typeWord = 0, .components = {only}}, {archive}, {source}};
}

}  // namespace

Result<Model> loadUnit(Load& load) {
  const bool isEntry = fileOf(load.ref()) != load.ref();
  const UnitFile file = HANGAR_TRY(isEntry ? unitOfPrototype(load) : unitFileAt(load, load.ref()));
  return file.source->blame(UnitLoader(load, file).build(file.prototypes));
}

}  // namespace hangar::assets
