#include "assets/importers/gltf/accessors.hpp"

#include <limits>

namespace hangar::assets::gltf {
namespace {

/// Calls `use` with a value of the C++ type of a component.
void withType(cgltf_component_type type, const auto& use) {
  switch (type) {
    case cgltf_component_type_r_8:
      return use(std::int8_t{});
    case cgltf_component_type_r_8u:
      return use(std::uint8_t{});
    case cgltf_component_type_r_16:
      return use(std::int16_t{});
    case cgltf_component_type_r_16u:
      return use(std::uint16_t{});
    case cgltf_component_type_r_32u:
      return use(std::uint32_t{});
    default:
      return use(float{});
  }
}

}  // namespace

Result<const Elements*> Accessors::read(const cgltf_accessor& accessor) {
  if (!unpacked_.contains(&accessor)) {
    const cgltf_buffer_view* view = accessor.buffer_view;
    Result<std::vector<float>> numbers =
        unpack(view, {accessor.offset, view != nullptr ? view->stride : 0, accessor.count,
                      cgltf_num_components(accessor.type), accessor.component_type});
    const Result<> outcome = numbers.and_then([&](std::vector<float>& dense) {
      return accessor.is_sparse != 0 ? overlay(accessor, dense) : Result<>{};
    });
    if (!outcome) {
      return fail(outcome.error().fault, "{} (accessor {})", outcome.error().cause,
                  &accessor - document_->accessors);
    }
    provide(accessor, *std::move(numbers));
  }
  return &unpacked_[&accessor];
}

void Accessors::provide(const cgltf_accessor& accessor, std::vector<float> numbers) {
  withType(accessor.component_type, [&]<class T>(T) {
    if (accessor.normalized == 0 || std::is_floating_point_v<T>) return;
    const auto most = static_cast<float>(std::numeric_limits<T>::max());
    for (float& number : numbers) number = std::max(number / most, -1.0F);
  });
  unpacked_[&accessor] = {std::move(numbers), cgltf_num_components(accessor.type)};
}

Result<std::vector<float>> Accessors::unpack(const cgltf_buffer_view* view, Layout layout) {
  const std::size_t element = layout.width * cgltf_component_size(layout.type);
  if (element == 0) return fail(Fault::Damaged, "a component type is unknown");
  if (layout.count == 0) return {};
  const std::size_t stride = layout.stride != 0 ? layout.stride : element;
  Bytes bytes;
  if (view != nullptr) {
    bytes = slice(HANGAR_TRY(document_.bytesIn(*view)), {layout.offset, SIZE_MAX});
    if (bytes.size() < element || (bytes.size() - element) / stride < layout.count - 1) {
      return fail(Fault::CutOff, "elements reach past the end of their buffer view");
    }
  }
  HANGAR_TRY(document_.import.spend(layout.count, layout.width * sizeof(float)));

  std::vector<float> numbers(layout.count * layout.width);
  if (view == nullptr) return numbers;
  withType(layout.type, [&]<class T>(T value) {
    float* out = numbers.data();
    for (std::size_t index = 0; index < layout.count; ++index) {
      for (std::size_t component = 0; component < layout.width; ++component) {
        std::memcpy(&value, &bytes[index * stride + component * sizeof(T)], sizeof(T));
        *out++ = static_cast<float>(value);
      }
    }
  });
  return numbers;
}

Result<> Accessors::overlay(const cgltf_accessor& accessor, std::span<float> numbers) {
  const cgltf_accessor_sparse& sparse = accessor.sparse;
  const std::size_t width = cgltf_num_components(accessor.type);
  const std::vector<float> places =
      HANGAR_TRY(unpack(sparse.indices_buffer_view, {sparse.indices_byte_offset, 0, sparse.count, 1,
                                                     sparse.indices_component_type}));
  const std::vector<float> values =
      HANGAR_TRY(unpack(sparse.values_buffer_view, {sparse.values_byte_offset, 0, sparse.count,
                                                    width, accessor.component_type}));
  for (std::size_t index = 0; index < places.size(); ++index) {
    const double place = places[index];
    if (!(place >= 0 && place < static_cast<double>(accessor.count))) {
      return fail(Fault::Damaged, "a sparse index is out of range");
    }
    std::copy_n(&values[index * width], width, &numbers[static_cast<std::size_t>(place) * width]);
  }
  return {};
}

}  // namespace hangar::assets::gltf
