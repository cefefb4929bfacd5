#include "ui/layout/layout.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace hangar::ui {
namespace {

/// On a phone the Scene view and the game get all the room, until the Window menu asks for more.
Dock usualDocks(bool phone) {
  Dock strip = Dock::of({"Assets", "Missions", "Problems", "Console", "Displays", "History",
                         "Statistics", "Frame", "Files", "Mods", "Check"});
  Dock left = Dock::of({"Hierarchy", "Project"});
  Dock right = Dock::of({"Inspector", "Preview", "Ground", "Logic"});
  strip.open = left.open = right.open = !phone;
  const Dock game = Dock::of({kGamePanel});
  if (!phone) left = Dock::split(left, game, {Edge::Bottom, 0.28F, 174, 290});
  Dock all = Dock::split(Dock::of({kScenePanel, "Script", "Designer"}), strip,
                         {Edge::Bottom, 0.25F, 174, 290});
  all = Dock::split(all, left, {Edge::Left, 0.19F, 200, 320});
  all = Dock::split(all, right, {Edge::Right, 0.21F, 286, 340});
  return phone ? Dock::split(all, game, {Edge::Bottom, 0.28F}) : all;
}

}  // namespace

void Layout::reset() {
  desktop_ = usualDocks(false);
  phone_ = usualDocks(true);
  maximised_.clear();
  loan_.reset();
}

bool Layout::showing(std::string_view panel) {
  const Dock* leaf = docks().leafOf(panel);
  return leaf->open && leaf->front == panel && (maximised() == nullptr || maximised() == leaf);
}

void Layout::show(std::string_view panel) {
  Dock* leaf = docks().leafOf(panel);
  leaf->open = true;
  leaf->front = panel;
  if (maximised() != leaf) maximised_.clear();
}

void Layout::hide(std::string_view panel) {
  Dock* leaf = docks().leafOf(panel);
  if (leaf == docks().leafOf(kScenePanel)) return show(kScenePanel);
  leaf->open = false;
  maximised_.clear();
  docks().leafOf(kScenePanel)->open = true;
}

void Layout::showInPlaceOf(std::string_view panel, std::string_view other) {
  if (Dock* leaf = docks().leafOf(panel); leaf->front == other) leaf->front = panel;
}

void Layout::toggleMaximised(std::string_view panel) {
  maximised_ = maximised_.empty() ? panel : "";
}

void Layout::lendRoomToGame(bool exchanging) {
  if (loan_) return;
  if (exchanging) {
    desktop_.exchange(kScenePanel, kGamePanel);
    phone_.exchange(kScenePanel, kGamePanel);
  }
  loan_ = {exchanging, desktop_.leafOf(kGamePanel)->front, maximised_};
  if (maximised_ == kScenePanel) maximised_ = kGamePanel;
  show(kGamePanel);
}

void Layout::repay(const Loan& loan, Dock& docks) {
  Dock* leaf = docks.leafOf(kGamePanel);
  if (leaf->front == kGamePanel && leaf == docks.leafOf(loan.front)) leaf->front = loan.front;
  if (loan.exchanged) docks.exchange(kScenePanel, kGamePanel);
}

void Layout::takeRoomBack() {
  if (!loan_) return;
  repay(*loan_, desktop_);
  repay(*loan_, phone_);
  maximised_ = loan_->maximised;
  loan_.reset();
}

Json Layout::toJson() const {
  Dock docks = desktop_;
  if (loan_) repay(*loan_, docks);
  return docks.toJson();
}

void Layout::restore(const Json& json) {
  reset();
  desktop_ = Dock::fromJson(json, desktop_);
  desktop_.leafOf(kScenePanel)->open = true;
}

}  // namespace hangar::ui
