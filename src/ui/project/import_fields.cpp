#include "ui/project/import_fields.hpp"

#include <array>

#include "editor/project/own_files.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

using assets::ImportSettings;

void ImportFields::read(assets::Library& library, const std::string& model) {
  if (model_ == model && revision_ == library.indexRevision()) return;
  model_ = model;
  revision_ = library.indexRevision();
  library.bytes(assets::settingsRefOf(model),
                [this, model, alive = lifetime()](const Result<Buffer>& bytes) {
                  if (alive.expired() || model != model_) return;
                  settings_ = bytes.and_then(assets::readImportSettings).value_or(ImportSettings{});
                });
}

void ImportFields::draw(Editor& editor, const std::string& model) {
  read(editor.engine().library(), model);
  const ScopedId id(model);  // Half-typed text must not pass to another model.
  ImportSettings wanted = settings_;
  const auto number = [](std::string_view name, float& value) {
    if (const auto typed = textField(name, plainDecimal(value)).and_then(takeNumber))
      value = *typed;
  };
  fieldLabel(tr("Scale"),
             tr("For every copy in every scene. A model made in centimetres needs 0.01."));
  number("import/scale", wanted.scale);
  fieldLabel(tr("Up"), tr("The axis that points up in the file."));
  const std::array axes{verbatim("Y"), verbatim("Z")};
  if (const auto axis = choice("import/up", axes[static_cast<std::size_t>(wanted.up)], axes)) {
    wanted.up = static_cast<ImportSettings::Up>(*axis);
  }
  fieldLabel(tr("Turn"), tr("In degrees, anticlockwise from above."));
  number("import/turn", wanted.turnDegrees);
  if (wanted == settings_) return;
  runLater(
      [model, wanted](Editor& target) { target.report(setImportSettings(target, model, wanted)); });
}

}  // namespace hangar::ui
