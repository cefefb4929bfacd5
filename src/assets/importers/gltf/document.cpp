#include "assets/importers/gltf/document.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

#include "assets/importers/gltf/repair.hpp"
#include "core/encoding.hpp"
#include "core/json.hpp"

namespace hangar::assets::gltf {
namespace {

constexpr std::size_t kGlbHeader = 12;
constexpr std::size_t kChunkHeader = 8;

/// Name prefixes of the extensions that are supported, or that affect only a model's appearance.
constexpr auto kHarmlessExtensions = std::to_array<std::string_view>(
    {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_mesh_quantization",
     "EXT_mesh_gpu_instancing", "KHR_texture_", "EXT_texture_", "MSFT_texture_", "KHR_materials_",
     "KHR_lights_", "EXT_lights_"});

void* allocate(void* import, std::size_t size) {
  return static_cast<ModelImport*>(import)->spend(size, 1) ? std::malloc(size) : nullptr;
}

Error whyNotParsed(cgltf_result result) {
  switch (result) {
    case cgltf_result_data_too_short:
      return {Fault::CutOff, tr("the file is cut off")};
    case cgltf_result_legacy_gltf:
      return {Fault::Unsupported, tr("it is glTF 1, and only glTF 2 is read")};
    case cgltf_result_unknown_format:
      return {Fault::Damaged, tr("its GLB header is damaged")};
    case cgltf_result_out_of_memory:
      return {Fault::OverLimit, tr("its JSON is too large")};
    default:
      return {Fault::Damaged,
              tr("it is not glTF 2: a value has the wrong type, or an index names nothing")};
  }
}

Error whyNotJson(std::string_view written, const Error& error) {
  if (written.starts_with("version https://git-lfs")) {
    return {Fault::Damaged, tr("it is a Git LFS pointer, and not the model itself")};
  }
  if (written.starts_with('<')) return {Fault::Damaged, tr("it holds the text of a web page")};
  return {Fault::Damaged, tr("its JSON is damaged: {}", error.message())};
}

/// The payload of the GLB chunk at `offset`.
Bytes chunkOf(Bytes glb, std::uint64_t offset) {
  return slice(glb, {offset + kChunkHeader, ByteReader(slice(glb, {offset, 4})).u32()});
}

/// Whether meshoptimizer accepts these parameters. It would fail an assertion on others.
bool isAllowed(const cgltf_meshopt_compression& packing) {
  const std::size_t stride = packing.stride;
  if (packing.mode == cgltf_meshopt_compression_mode_attributes) {
    if (packing.filter == cgltf_meshopt_compression_filter_octahedral && stride > 8) return false;
    if (packing.filter == cgltf_meshopt_compression_filter_quaternion) return stride == 8;
    return stride > 0 && stride <= 256 && stride % 4 == 0;
  }
  const bool whole = packing.mode == cgltf_meshopt_compression_mode_triangles
                         ? packing.count % 3 == 0
                         : packing.mode == cgltf_meshopt_compression_mode_indices;
  return whole && (stride == 2 || stride == 4) &&
         packing.filter == cgltf_meshopt_compression_filter_none;
}

}  // namespace

std::string stringOf(const char* escaped) {
  const std::string_view written = escaped != nullptr ? escaped : "";
  if (written.contains('\\')) {
    // cgltf_decode_string does not join surrogate pairs.
    const Result<Json> json = parseJson(text("\"{}\"", written));
    if (json && json->is_string()) return json->get<std::string>();
  }
  return repairUtf8(written);
}

std::string pathOf(std::string uri) {
  uri.resize(cgltf_decode_uri(uri.data()));
  return repairUtf8(uri);
}

const cgltf_accessor* accessorOf(std::span<const cgltf_attribute> attributes,
                                 std::string_view name) {
  for (const cgltf_attribute& attribute : attributes) {
    if (attribute.name != nullptr && name == attribute.name) return attribute.data;
  }
  return nullptr;
}

Result<> Document::parse(Bytes file) {
  Bytes json;
  if (charactersOf(file).starts_with("glTF")) {
    json = chunkOf(file, kGlbHeader);
    binaryChunk_ = chunkOf(file, kGlbHeader + kChunkHeader + json.size());
  } else {
    text_ = HANGAR_TRY(unicodeText(file));
    file = json = bytesOf(text_);
  }
  const cgltf_options options{.memory = {.alloc_func = allocate, .user_data = &import}};
  cgltf_data* data = nullptr;
  cgltf_result result = cgltf_parse(&options, file.data(), file.size(), &data);
  if (result == cgltf_result_invalid_json || result == cgltf_result_invalid_gltf) {
    Result<Json> parsed = parseJson(charactersOf(json));
    if (!parsed) return std::unexpected(whyNotJson(charactersOf(json), parsed.error()));
    repair(*parsed);
    text_ = layOutJson(*parsed);
    result = cgltf_parse(&options, text_.data(), text_.size(), &data);
  }
  if (result != cgltf_result_success) return std::unexpected(whyNotParsed(result));
  data_.reset(data);
  if (data->asset.version == nullptr) {
    return fail(Fault::Damaged, "it is not glTF: it has no asset.version");
  }

  for (const char* required :
       std::span(data->extensions_required, data->extensions_required_count)) {
    const std::string name = stringOf(required);
    if (std::ranges::none_of(kHarmlessExtensions,
                             [&](std::string_view start) { return name.starts_with(start); })) {
      return fail(Fault::Unsupported, "it requires the extension {}, which Hangar lacks",
                  excerptOf(name));
    }
  }
  return {};
}

Result<> Document::readBuffers() {
  Result<> outcome;
  for (const cgltf_buffer_view& view : std::span(data_->buffer_views, data_->buffer_views_count)) {
    // The buffer of a compressed view is only a fallback, and need not exist.
    const cgltf_buffer* buffer =
        view.has_meshopt_compression != 0 ? view.meshopt_compression.buffer : view.buffer;
    if (!buffers_.try_emplace(buffer).second) continue;
    const Result<Bytes> bytes = readBuffer(*buffer);
    if (bytes) {
      buffers_[buffer] = *bytes;
    } else if (outcome) {
      outcome = std::unexpected(bytes.error());
    } else if (bytes.error().fault == Fault::Missing) {
      import.load.report(bytes.error());
    }
  }
  return outcome;
}

Result<Bytes> Document::readBuffer(const cgltf_buffer& buffer) {
  if (buffer.uri == nullptr) return &buffer == data_->buffers ? binaryChunk_ : Bytes();
  const std::string uri = stringOf(buffer.uri);
  if (uri.starts_with("data:")) return bytesInDataUri(uri);
  const Source source = HANGAR_TRY(import.find(*import.source, pathOf(uri)));
  HANGAR_TRY(import.spend(source->listed.size, 1));
  const Bytes bytes = HANGAR_TRY(import.load.bytes(source));
  // Exporters differ in whether the length counts the padding.
  if (bytes.size() + 3 < buffer.size) {
    return fail(Fault::CutOff, "its buffer {} has {}, and should have {}", source->listed.ref,
                counted(bytes.size(), "byte"), counted(buffer.size, "byte"));
  }
  return bytes;
}

Result<Bytes> Document::bytesInDataUri(const std::string& uri) {
  constexpr std::string_view kMark = ";base64,";
  const std::size_t mark = uri.find(kMark);
  if (mark == std::string::npos) return fail(Fault::Unsupported, "a data URI is not in base64");
  const std::size_t first = mark + kMark.size();
  const std::size_t size = (uri.find_last_not_of('=') + 1 - first) * 3 / 4;
  const cgltf_options options{};
  void* bytes = nullptr;
  if (cgltf_load_buffer_base64(&options, size, &uri[first], &bytes) != cgltf_result_success) {
    return fail(Fault::Damaged, "the base64 of a data URI is damaged");
  }
  dataUris_.emplace_back(bytes, std::free);
  return Bytes(static_cast<const std::byte*>(bytes), size);
}

Result<Bytes> Document::bytesIn(const cgltf_buffer_view& view) {
  if (view.has_meshopt_compression != 0) return decompress(view.meshopt_compression);
  return partOf(*view.buffer, {view.offset, view.size});
}

Result<Bytes> Document::partOf(const cgltf_buffer& buffer, ByteRange range) const {
  const Bytes part = slice(buffers_.at(&buffer), range);
  if (part.size() == range.size) return part;
  return fail(Fault::CutOff, "a buffer view reaches past the end of buffer {}",
              &buffer - data_->buffers);
}

Result<Bytes> Document::decompress(const cgltf_meshopt_compression& packing) {
  if (decompressed_.contains(&packing)) return decompressed_[&packing];
  const Error damaged{Fault::Damaged, tr("its meshopt compression is damaged")};
  const Bytes packed = HANGAR_TRY(partOf(*packing.buffer, {packing.offset, packing.size}));
  if (!isAllowed(packing)) return std::unexpected(damaged);
  HANGAR_TRY(import.spend(packing.count, packing.stride));

  Buffer bytes(packing.count * packing.stride);
  auto* decode = meshopt_decodeVertexBuffer;
  if (packing.mode == cgltf_meshopt_compression_mode_triangles) decode = meshopt_decodeIndexBuffer;
  if (packing.mode == cgltf_meshopt_compression_mode_indices) decode = meshopt_decodeIndexSequence;
  if (decode(bytes.data(), packing.count, packing.stride,
             reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0) {
    return std::unexpected(damaged);
  }
  if (packing.filter != cgltf_meshopt_compression_filter_none) {
    constexpr std::array kFilters{meshopt_decodeFilterOct, meshopt_decodeFilterQuat,
                                  meshopt_decodeFilterExp};
    kFilters.at(packing.filter - 1)(bytes.data(), packing.count, packing.stride);
  }
  return decompressed_[&packing] = std::move(bytes);
}

}  // namespace hangar::assets::gltf
