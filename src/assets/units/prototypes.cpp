#include "assets/units/prototypes.hpp"

#include "assets/ref.hpp"

namespace hangar::assets {
namespace {

constexpr std::size_t kMostComponents = 1024;
constexpr int kMostBases = 8;

bool isOfDemoParts(Load& load, const parkan::Assembly& assembly) {
  const parkan::ResourceName& chassis = assembly.components.front().prototype;
  const std::string ref = text("{}:{}", chassis.archive, chassis.name);
  return load.findAny(text("{}{}", kDemoMount, ref)) && !load.findAny(ref);
}

}  // namespace

std::string refNamedBy(Load& load, const Entry& user, const parkan::ResourceName* named) {
  if (named == nullptr) return {};
  return text("{}:{}", load.archiveFor(user, named->archive), named->name);
}

Result<PrototypeFiles> filesOf(Load& load, const Source& prototype) {
  PrototypeFiles files;
  Source source = prototype;
  for (int depth = 0; depth < kMostBases; ++depth) {
    const Bytes bytes = HANGAR_TRY(load.bytes(source));
    const parkan::Prototype read = HANGAR_TRY(source->blame(parkan::readPrototype(bytes)));
    const auto ref = [&](std::string_view extension) {
      return refNamedBy(load, *source, read.find(extension));
    };
    if (files.footprint.empty()) files.footprint = ref(".bas");
    if (read.find(".msh") != nullptr) {
      return PrototypeFiles{
          ref(".msh"), ref(".wea"), files.footprint, {ref(".cpt"), ref(".ctl"), ref(".ndp")}};
    }
    if (read.base() == nullptr) {
      return std::unexpected(source->blame({Fault::Damaged, tr("it names no model")}));
    }
    source = HANGAR_TRY(load.find(refNamedBy(load, *source, read.base()), Kind::Prototype));
  }
  return std::unexpected(
      prototype->blame({Fault::Damaged, tr("the prototypes that it names never lead to a model")}));
}

Result<UnitFile> unitFileAt(Load& load, std::string_view ref) {
  UnitFile file{HANGAR_TRY(load.find(ref, Kind::Unit))};
  const Bytes bytes = HANGAR_TRY(load.bytes(file.source));
  file.assembly = HANGAR_TRY(file.source->blame(parkan::readAssembly(bytes)));
  if (file.assembly.components.size() > kMostComponents) {
    return std::unexpected(file.source->blame(
        {Fault::OverLimit, tr("it has more than {}", counted(kMostComponents, "component"))}));
  }
  const bool isOwn = mountOf(file.source->listed.ref) == kProjectMount;
  const std::string_view install = isOwn && isOfDemoParts(load, file.assembly) ? kDemoMount : "";
  for (const parkan::Component& component : file.assembly.components) {
    const auto& [archive, name] = component.prototype;
    file.archives.push_back(isOwn ? text("{}{}", install, archive)
                                  : load.archiveFor(*file.source, archive));
    file.prototypes.push_back(
        load.find(text("{}:{}", file.archives.back(), name), Kind::Prototype));
  }
  return file;
}

}  // namespace hangar::assets
