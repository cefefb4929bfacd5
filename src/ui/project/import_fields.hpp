#pragma once

#include <optional>
#include <string>

#include "assets/importers/import_settings.hpp"
#include "editor/editor.hpp"

namespace hangar::ui {

/// The scale, up axis and turn of one of the project's models.
class ImportFields : public Receiver {
 public:
  void draw(Editor& editor, const std::string& model);

 private:
  void read(assets::Library& library, const std::string& model);

  std::string model_;
  std::uint64_t revision_ = 0;
  assets::ImportSettings settings_;
};

}  // namespace hangar::ui
