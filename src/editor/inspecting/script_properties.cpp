#include "editor/inspecting/script_properties.hpp"

#include <utility>

#include "editor/inspecting/inspection.hpp"

namespace hangar {

Result<> setDeclared(Editor& editor, const Script& script, const Declared& declared,
                     const Value& value) {
  Transaction edit =
      editor.history().begin(tr("Set {} of {}", spelledOut(declared.name), script.name()));
  const Setting* setting = Setting::of(script, declared.name);
  if (setting != nullptr && (value == declared.usual || !setting->suits(value)))
    HANGAR_TRY(edit.remove(std::exchange(setting, nullptr)->id()));
  if (setting != nullptr) {
    HANGAR_TRY(edit.set(setting->id(), Setting::rowFor(value).name, value));
  } else if (value != declared.usual) {
    const NodePtr made = make<Setting>(declared.name);
    HANGAR_TRY(made->set(Setting::rowFor(value), value));
    HANGAR_TRY(edit.place(made, script.id()));
  }
  edit.commit();
  return {};
}

}  // namespace hangar
