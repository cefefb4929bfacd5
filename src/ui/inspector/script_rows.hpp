#pragma once

#include "sim/script/script.hpp"
#include "ui/widgets/asset_field.hpp"

namespace hangar::ui {

/// A row for each property that the script declares.
void drawScriptProperties(const Script& script, AssetField& assets);

}  // namespace hangar::ui
