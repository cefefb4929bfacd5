#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <cgltf.h>

#include "assets/importers/model_import.hpp"

namespace hangar::assets::gltf {

/// A string of cgltf's, which may be null and still has its JSON escapes, as valid UTF-8.
std::string stringOf(const char* escaped);
/// The path in a URI that is not a data URI.
std::string pathOf(std::string uri);

/// Null if there is none such.
const cgltf_accessor* accessorOf(std::span<const cgltf_attribute> attributes,
                                 std::string_view name);

/// A parsed file and its buffers. cgltf checks the indices between objects, and this class every
/// offset and length: cgltf's own sums can wrap.
class Document {
 public:
  explicit Document(ModelImport& running) : import(running) {}

  /// `file` must outlive the document.
  Result<> parse(Bytes file);
  /// Asks for the buffers that are files.
  Result<> readBuffers();

  const cgltf_data* operator->() const { return data_.get(); }
  /// Without meshopt's compression.
  Result<Bytes> bytesIn(const cgltf_buffer_view& view);
  Result<Bytes> bytesInDataUri(const std::string& uri);

  ModelImport& import;

 private:
  Result<Bytes> readBuffer(const cgltf_buffer& buffer);
  Result<Bytes> partOf(const cgltf_buffer& buffer, ByteRange range) const;
  Result<Bytes> decompress(const cgltf_meshopt_compression& packing);

  std::string text_;
  Bytes binaryChunk_;
  std::unique_ptr<cgltf_data, decltype(&cgltf_free)> data_{nullptr, cgltf_free};
  std::map<const cgltf_buffer*, Bytes> buffers_;
  std::map<const cgltf_meshopt_compression*, Buffer> decompressed_;
  std::vector<std::shared_ptr<void>> dataUris_;
};

}  // namespace hangar::assets::gltf
