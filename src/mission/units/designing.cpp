#include "mission/units/designing.hpp"

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/ground/game_files.hpp"
#include "editor/project/own_files.hpp"
#include "mission/units/catalogue.hpp"
#include "parkan/unit/fitting.hpp"
#include "project/content.hpp"

namespace hangar {
namespace {

using assets::Kind;

template <class T>
Result<const T*> loaded(const assets::Shared<T>& asset) {
  if (!asset->value) return std::unexpected(asset->error);
  return asset->value.get();
}

parkan::Stock stockOf(const assets::Library& library, std::string_view archive,
                      const parkan::Research& research) {
  return {research, [&library, archive](const std::string& name) {
            const Result<assets::Listed> found = library.find(text("{}:{}", archive, name));
            return found ? std::string(assets::leafOf(found->ref)) : "";
          }};
}

Result<> store(Editor& editor, std::string step, assets::OwnFile file,
               const parkan::Assembly& assembly) {
  const auto content = project::contentOf(HANGAR_TRY(parkan::writeAssembly(assembly)));
  if (file.content && file.content->hash == content->hash) return {};
  file.content = content;
  Transaction edit = editor.editedHistory().begin(std::move(step));
  HANGAR_TRY(edit.apply(FilesEdit{{{assets::keyOf(file.ref), file}}}));
  edit.commit();
  return {};
}

Result<std::string> addDesign(Editor& editor, std::string_view name,
                              const parkan::Assembly& assembly) {
  std::string ref =
      freeRef(editor.engine().library().ownFiles(),
              text("{}Units/{}.dat", assets::kProjectMount, project::fileNameFor(name)));
  HANGAR_TRY(store(editor, tr("Design {}", assets::bareNameOf(ref)), {ref, nullptr}, assembly));
  return ref;
}

/// Fits `part` at place `number` of a design, or as its chassis if there is no number. A null
/// `part` empties the place.
Result<> changePart(Editor& editor, const std::string& design, const assets::Build& build,
                    std::optional<std::size_t> number, const parkan::Part* part,
                    const parkan::Research& research) {
  const assets::Library& library = editor.engine().library();
  const auto file = library.ownFiles().find(assets::keyOf(design));
  if (file == library.ownFiles().end())
    return fail(Fault::BadRequest, "{} is not the project's own: design a copy of it", design);
  const std::vector<parkan::Place> places = parkan::placesOf(build);
  if (number && *number >= places.size())
    return fail(Fault::BadRequest, "{} has {}", design, counted(places.size(), "place"));
  const std::optional<parkan::Place> place = number ? std::optional(places[*number]) : std::nullopt;

  if (part == nullptr) {
    if (!place) return fail(Fault::BadRequest, "a unit cannot do without a chassis");
    return store(editor, tr("Take off the {}", asciiLower(titleOf(*place))), file->second,
                 parkan::withoutPart(build, *place));
  }
  const std::string title = research.titleOf(part->name);
  if (place ? !place->takes(part->name) : !parkan::isChassis(part->name))
    return fail(Fault::BadRequest, "{} does not fit there", title);
  const std::optional<std::size_t> present = place ? place->filled : 0;
  if (present && equalIgnoringCase(build.assembly.components[*present].prototype.name, part->name))
    return {};
  return store(editor, tr("Fit {}", title), file->second,
               parkan::withPart(build, place, *part, stockOf(library, build.archive, research)));
}

}  // namespace

bool startsDesign(const assets::Listed& asset) {
  return asset.kind == Kind::Unit ||
         (asset.kind == Kind::Prototype && parkan::isChassis(assets::leafOf(asset.ref)));
}

bool isDesign(const assets::Listed& asset) {
  return asset.kind == Kind::Unit && assets::mountOf(asset.ref) == assets::kProjectMount;
}

Later<Result<std::string>> designFrom(Editor& editor, std::string ref) {
  assets::Library& library = editor.engine().library();
  const Result<assets::Listed> asset = library.find(ref);
  if (!asset) co_return std::unexpected(asset.error());
  if (!startsDesign(*asset))
    co_return fail(Fault::BadRequest, "{} is neither a unit nor a chassis", ref);
  if (asset->kind == Kind::Unit) {
    const auto build = library.build(ref);
    co_await assets::loadsDone(library);
    co_return loaded(build).and_then([&](const assets::Build* unit) {
      return addDesign(editor, assets::bareNameOf(asset->ref), unit->assembly);
    });
  }
  const std::string_view archive = assets::fileOf(asset->ref);
  const auto part = library.part(ref);
  const auto tree = researchOf(library, archive);
  co_await assets::loadsDone(library);
  co_return loaded(part).and_then([&](const parkan::Part* chassis) {
    return addDesign(editor, "New unit",
                     parkan::startDesign(*chassis, stockOf(library, archive, loadedOr(tree))));
  });
}

Later<Result<>> fitPart(Editor& editor, std::string design, std::optional<std::size_t> place,
                        std::string prototype) {
  assets::Library& library = editor.engine().library();
  const auto build = library.build(design);
  co_await assets::loadsDone(library);
  if (!build->value) co_return std::unexpected(build->error);
  const std::string archive = build->value->archive;
  const auto tree = researchOf(library, archive);
  const auto part = prototype.empty() ? nullptr : library.part(text("{}:{}", archive, prototype));
  co_await assets::loadsDone(library);
  if (part && !part->value) co_return std::unexpected(part->error);
  // Keep the build alive, since the edit reloads it.
  const std::shared_ptr<const assets::Build> present = build->value;
  if (!present) co_return std::unexpected(build->error);
  co_return changePart(editor, design, *present, place, assets::valueOf(part), loadedOr(tree));
}

std::string gamePathOf(const assets::OwnFile& design) {
  // A design goes directly in UNITS, where the Load list of the game's constructor looks.
  return text("UNITS/{}.dat",
              nameByContent(assets::bareNameOf(design.ref), 16, bytesOf(design.content->hash)));
}

}  // namespace hangar
