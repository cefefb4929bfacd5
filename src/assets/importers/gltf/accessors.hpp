#pragma once

#include <algorithm>
#include <cstring>
#include <map>
#include <span>
#include <vector>

#include "assets/importers/gltf/document.hpp"

namespace hangar::assets::gltf {

/// The elements of an accessor. A float holds every index up to the limit on vertices exactly.
struct Elements {
  std::vector<float> numbers;
  std::size_t width = 1;

  std::size_t size() const { return numbers.size() / width; }
  /// Where the element is narrower than `T`, the rest is that of `value`.
  template <class T>
  T at(std::size_t index, T value) const {
    std::memcpy(static_cast<void*>(&value), &numbers[index * width],
                std::min(sizeof(T), width * sizeof(float)));
    return value;
  }
};

/// Unpacks accessors of any form, each once: interleaved, quantised, sparse, or with no view.
class Accessors {
 public:
  explicit Accessors(Document& document) : document_(document) {}

  /// Never null, and good until `provide` replaces it.
  Result<const Elements*> read(const cgltf_accessor& accessor);
  /// Gives an accessor the numbers that Draco held for it, not yet normalised.
  void provide(const cgltf_accessor& accessor, std::vector<float> numbers);

 private:
  /// Where elements lie in a view.
  struct Layout {
    std::size_t offset = 0;
    std::size_t stride = 0;  ///< 0 if the elements are tightly packed.
    std::size_t count = 0;
    std::size_t width = 1;
    cgltf_component_type type = cgltf_component_type_invalid;
  };

  Result<std::vector<float>> unpack(const cgltf_buffer_view* view, Layout layout);
  Result<> overlay(const cgltf_accessor& accessor, std::span<float> numbers);

  Document& document_;
  std::map<const cgltf_accessor*, Elements> unpacked_;
};

}  // namespace hangar::assets::gltf
