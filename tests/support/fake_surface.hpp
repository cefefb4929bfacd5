#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "render/surface.hpp"

namespace hangar {

/// A canvas that shows nothing. A test sets its size and reads what was asked of it.
class FakeSurface final : public Surface {
 public:
  explicit FakeSurface(Size size = {640, 480}, float pixelRatio = 1)
      : pixels(size), ratio(pixelRatio) {}
  ~FakeSurface() override {
    if (onDestroy) onDestroy();
  }

  std::string name;
  Size pixels;
  float ratio;
  Vec2 position{0};

  int swaps = 0;
  int focusRequests = 0;
  std::string cursor = "default";
  bool pointerLocked = false;
  std::optional<PixelRect> caret;
  std::function<void()> onSwap;
  std::function<void()> onDestroy;

  Size size() const override { return pixels; }
  float pixelRatio() const override { return ratio; }
  Vec2 pagePosition() const override { return position; }
  void swap() override {
    ++swaps;
    if (onSwap) onSwap();
  }
  void setCursor(std::string_view wanted) override { cursor = wanted; }
  void setPointerLock(bool locked) override { pointerLocked = locked; }
  void setTextCaret(std::optional<PixelRect> wanted) override { caret = wanted; }
  void focus() override { ++focusRequests; }
  bool poppedOut() const override { return poppedOut_; }
  void setPoppedOut(bool poppedOut) override { poppedOut_ = poppedOut; }
  bool hidden() const override { return hidden_; }
  void setHidden(bool hidden) override { hidden_ = hidden; }

 private:
  bool hidden_ = false;
  bool poppedOut_ = false;
};

/// Opens fake surfaces and keeps track of those still open. It must outlive them.
class FakeSurfaces {
 public:
  /// Of those opened from now on.
  Size size{640, 480};
  float pixelRatio = 1;
  /// Names that cannot be opened.
  std::set<std::string, std::less<>> refused;
  /// How many were ever opened.
  int opened = 0;

  /// Null for a refused name.
  std::unique_ptr<FakeSurface> open(std::string_view name) {
    if (refused.contains(name)) return nullptr;
    auto surface = std::make_unique<FakeSurface>(size, pixelRatio);
    surface->name = name;
    surface->onDestroy = [this, gone = surface.get()] { std::erase(open_, gone); };
    open_.push_back(surface.get());
    ++opened;
    return surface;
  }

  /// Null unless one of that name is open.
  FakeSurface* find(std::string_view name) const {
    const auto found = std::ranges::find(open_, name, &FakeSurface::name);
    return found == open_.end() ? nullptr : *found;
  }

  /// Of those open, oldest first.
  std::vector<std::string> names() const {
    std::vector<std::string> all;
    all.reserve(open_.size());
    for (const FakeSurface* surface : open_) all.push_back(surface->name);
    return all;
  }

 private:
  std::vector<FakeSurface*> open_;
};

}  // namespace hangar
