#pragma once

#include "editor/editor.hpp"
#include "mission/logic/sentence.hpp"
#include "ui/widgets/asset_field.hpp"

namespace hangar::ui {

/// A trigger as a sentence whose blanks can be filled in. Its marks start with "logic/NAME/".
class TriggerView {
 public:
  explicit TriggerView(Editor& editor) : editor_(editor), assets_(editor.engine()) {}

  void draw(const Trigger& trigger);

 private:
  void drawClause(const std::string& name, const Clause& clause, std::string_view lead);
  void drawBlank(const std::string& name, const Clause& clause, const Phrase& phrase);
  void drawNodeChoices(const std::string& name, const Clause& clause, const Property& blank);
  void drawAdding(const std::string& name, const Trigger& trigger, const NodeType& type);

  Editor& editor_;
  AssetField assets_;
};

}  // namespace hangar::ui
