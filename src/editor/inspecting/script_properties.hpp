#pragma once

#include "editor/editor.hpp"
#include "sim/script/script.hpp"

namespace hangar {

/// One undo step. The default value needs no Setting, so choosing it removes the Setting.
Result<> setDeclared(Editor& editor, const Script& script, const Declared& declared,
                     const Value& value);

}  // namespace hangar
