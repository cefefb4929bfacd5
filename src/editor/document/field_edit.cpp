#include "editor/document/field_edit.hpp"

namespace hangar {

Result<> FieldEdit::change(History& history, std::string name,
                           const std::function<Result<>(Transaction&)>& edit) {
  if (!active()) transaction_ = history.begin(std::move(name));
  Result<> outcome = edit(transaction_);
  if (!outcome) cancel();
  return outcome;
}

}  // namespace hangar
