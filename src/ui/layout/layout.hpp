#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/layout/dock.hpp"

namespace hangar::ui {

constexpr const char* kScenePanel = "Scene";
constexpr const char* kGamePanel = "Game";

/// The docks, and what changes them for a while: a small canvas, a maximised panel, and Play.
class Layout {
 public:
  Layout() { reset(); }

  /// The docks for the present size of canvas.
  Dock& docks() { return isPhone_ ? phone_ : desktop_; }
  void usePhoneLayout(bool isPhone) { isPhone_ = isPhone; }
  void reset();

  bool showing(std::string_view panel);
  void show(std::string_view panel);
  /// Closes the panel's dock, or shows the Scene view if it shares that dock.
  void hide(std::string_view panel);
  /// Brings `panel` to the front of its dock, but only if `other` is in front now.
  void showInPlaceOf(std::string_view panel, std::string_view other);

  /// The leaf that has all the room, or null.
  Dock* maximised() { return docks().leafOf(maximised_); }
  void toggleMaximised(std::string_view panel);

  /// The Game panel comes to the front, and changes places with the Scene view if `exchanging`.
  void lendRoomToGame(bool exchanging);
  void takeRoomBack();

  /// As it is outside Play, on a canvas larger than a phone's.
  Json toJson() const;
  void restore(const Json& json);

 private:
  /// What Play has changed.
  struct Loan {
    bool exchanged = false;
    std::string front;  ///< Of the leaf that the Game panel went to.
    std::string maximised;
  };

  static void repay(const Loan& loan, Dock& docks);

  Dock desktop_;
  Dock phone_;
  bool isPhone_ = false;
  std::string maximised_;
  std::optional<Loan> loan_;
};

}  // namespace hangar::ui
