#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/script/sandbox.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// Edits Lua in the rest of the window, with colours, line numbers, indenting and the first syntax
/// error.
class CodeField {
 public:
  explicit CodeField(Editor& editor) : editor_(editor) {}

  /// Gives the new text when typing ends, and outside Play soon after each change, so that it
  /// is stored.
  std::optional<std::string> draw(std::string_view name, std::string_view value);
  /// What is being typed must not carry over to another script.
  void abandon() { editedAt_.reset(); }

 private:
  void check();
  void drawStatus();

  Editor& editor_;
  std::string draft_;
  std::optional<double> editedAt_;  ///< Of the first change that has not been given.
  std::string checked_;
  std::optional<lua::Failure> error_;
};

}  // namespace hangar::ui
