#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace hangar::assets::obj {

/// The paths of the MTL files that the text names, each once.
std::vector<std::string> librariesIn(std::string_view file);

/// The vertices, faces and `usemtl` of the text, in the plain form that fast_obj reads correctly.
/// fast_obj reports no errors, so what it would misread, and what is past a limit, is refused here
/// with its line number.
Result<std::string> geometryIn(std::string_view file);

}  // namespace hangar::assets::obj
