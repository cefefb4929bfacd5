#pragma once

#include <set>
#include <span>
#include <string>

namespace hangar::assets {

class Cache;

/// What some assets are made from, at any depth.
struct Uses {
  /// Of each file and entry that their loaders asked for, whether it was there or not.
  std::set<std::string> keys;
  /// The refs of the pictures, buffers and material files that models name and that are not there.
  std::set<std::string> lacking;
};

/// Covers only assets that are still held and have loaded.
Uses usesOf(std::span<const std::string> refs, const Cache& cache);

}  // namespace hangar::assets
