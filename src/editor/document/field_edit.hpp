#pragma once

#include <functional>
#include <string>

#include "editor/document/history.hpp"

namespace hangar {

/// The changes that a panel's field makes while it is dragged. They show at once, and become one
/// undo step on `commit`.
class FieldEdit {
 public:
  /// Begins the step `name`, unless one is under way. A failure takes the whole step back.
  Result<> change(History& history, std::string name,
                  const std::function<Result<>(Transaction&)>& edit);

  bool active() const { return transaction_.active(); }
  void commit() { transaction_.commit(); }
  void cancel() { transaction_.cancel(); }

 private:
  Transaction transaction_;
};

}  // namespace hangar
