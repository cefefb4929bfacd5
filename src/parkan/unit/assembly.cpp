#include "parkan/unit/assembly.hpp"

#include <algorithm>
#include <array>

#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kAssemblySignature = 0xF0F1;
constexpr std::size_t kNameSize = 32;
constexpr std::size_t kResourceSize = 2 * kNameSize;
constexpr std::size_t kComponentSize = 112;
constexpr std::size_t kTitleAt = 72;

ResourceName takeResource(ByteReader& reader) {
  return {decodeName(reader.take(kNameSize)), decodeName(reader.take(kNameSize))};
}

Result<> writeResource(ByteWriter& writer, const ResourceName& resource) {
  HANGAR_TRY(writeName(writer, resource.archive, kNameSize));
  return writeName(writer, resource.name, kNameSize);
}

}  // namespace

const ResourceName* Prototype::find(std::string_view extension) const {
  const auto found = std::ranges::find_if(resources, [&](const ResourceName& resource) {
    return asciiLower(resource.name).ends_with(extension);
  });
  return found == resources.end() ? nullptr : &*found;
}

const ResourceName* Prototype::base() const {
  const auto found = std::ranges::find_if(resources, [](const ResourceName& resource) {
    return !resource.name.empty() && equalIgnoringCase(resource.archive, kPrototypeArchive);
  });
  return found == resources.end() ? nullptr : &*found;
}

Result<Prototype> readPrototype(Bytes payload) {
  if (payload.size() % kResourceSize != 0) return fail(Fault::CutOff, "it ends inside a reference");
  ByteReader reader(payload);
  Prototype prototype;
  while (!reader.rest().empty()) prototype.resources.push_back(takeResource(reader));
  return prototype;
}

Result<Buffer> writePrototype(const Prototype& prototype) {
  ByteWriter writer;
  for (const ResourceName& resource : prototype.resources) {
    HANGAR_TRY(writeResource(writer, resource));
  }
  return writer.finish();
}

std::string_view roleOf(std::uint32_t typeWord) {
  using Role = std::pair<std::uint32_t, std::string_view>;
  constexpr auto kRoles = std::to_array<Role>({
      {0x01002000, translatable("transport")},
      {0x01004000, translatable("builder")},
      {Assembly::kWarrior, translatable("warrior")},
      {0x01010000, translatable("mobile HQ")},
      {Assembly::kHero, translatable("hero")},
      {0x20000000, translatable("animal")},
      {0x80000002, translatable("generator")},
      {0x80000004, translatable("mine")},
      {0x80000008, translatable("storage")},
      {0x80000010, translatable("factory")},
      {0x80000040, translatable("outpost")},
      {0x80000200, translatable("main teleport")},
      {0x80000400, translatable("research centre")},
      {Assembly::kBridgeHalf, translatable("bridge half")},
      {0x80002000, translatable("ruin")},
      {0x80010000, translatable("small bunker")},
      {0x80020000, translatable("medium bunker")},
      {0x80040000, translatable("large bunker")},
      {0x80100000, translatable("medium tower")},
      {0x80200000, translatable("large tower")},
  });
  const auto found = std::ranges::find(kRoles, typeWord, &Role::first);
  return found == kRoles.end() ? "" : found->second;
}

Result<Assembly> readAssembly(Bytes file) {
  ByteReader reader(file);
  const std::uint32_t signature = reader.u32();
  Assembly assembly{.typeWord = reader.u32()};
  if (reader.overran()) return fail(Fault::CutOff, "it ends inside its header");
  if (signature != kAssemblySignature) {
    return fail(Fault::Damaged, "it does not start as a unit or a building does");
  }
  if (reader.rest().empty() || reader.rest().size() % kComponentSize != 0) {
    return fail(Fault::CutOff, "it ends inside a component");
  }

  struct Waiting {
    std::size_t component;
    std::uint32_t children;
  };
  std::vector<Waiting> waiting;
  while (!reader.rest().empty()) {
    const Bytes stored = reader.rest().first(kComponentSize);
    Component component{.prototype = takeResource(reader),
                        .stored = {stored.begin(), stored.end()}};
    reader.skip(4);
    component.mount = reader.i32();
    component.title = decodeName(reader.take(kNameSize));
    component.category = reader.u32();
    if (!assembly.components.empty()) {
      if (waiting.empty())
        return fail(Fault::Damaged, "it has a component that belongs to no other");
      component.parent = waiting.back().component;
      if (--waiting.back().children == 0) waiting.pop_back();
    }
    if (const std::uint32_t children = reader.u32(); children > 0) {
      waiting.push_back({assembly.components.size(), children});
    }
    assembly.components.push_back(std::move(component));
  }
  if (!waiting.empty()) return fail(Fault::CutOff, "it ends before all of its components");
  return assembly;
}

Result<Buffer> writeAssembly(const Assembly& assembly) {
  std::vector<std::uint32_t> children(assembly.components.size());
  for (const Component& component : assembly.components) {
    if (component.parent) ++children[*component.parent];
  }
  ByteWriter writer;
  writer.u32(kAssemblySignature);
  writer.u32(assembly.typeWord);
  for (std::size_t index = 0; const Component& component : assembly.components) {
    // Keep the junk bytes after a name's terminator unless the name has changed.
    Buffer stored = component.stored;
    stored.resize(kComponentSize);
    const std::span title = std::span(stored).subspan(kTitleAt, kNameSize);
    if (decodeName(title) != component.title) {
      std::ranges::fill(title, std::byte{0});
      std::ranges::copy(HANGAR_TRY(encodeName(component.title, kNameSize)), title.begin());
    }
    RecordWriter record(stored, kComponentSize);
    record(0, component.prototype);
    if (component.stored.empty()) record(64, 1U);
    record(68, component.mount);
    record(104, component.category);
    record(108, children[index++]);
    HANGAR_TRY(record.appendTo(writer));
  }
  return writer.finish();
}

}  // namespace hangar::parkan
