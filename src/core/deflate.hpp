#pragma once

#include <memory>

#include <libdeflate.h>

// libdeflate's two kinds of state, freed when they go out of scope.
namespace hangar {

/// `level` is from 1 to 12.
inline std::shared_ptr<libdeflate_compressor> deflater(int level) {
  return {libdeflate_alloc_compressor(level), libdeflate_free_compressor};
}

inline std::shared_ptr<libdeflate_decompressor> inflater() {
  return {libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
}

}  // namespace hangar
