#pragma once

#include <chrono>
#include <map>

#include "platform/events.h"
#include "session/workspace.h"

namespace plumb {

/// The keys of walk mode. A tap moves by a fixed amount, and a held key goes on at a steady speed.
class WalkKeys {
 public:
  /// True if it is one of them, and the workspace is walking.
  bool take(const KeyPress& press, Workspace& workspace);
  /// Call once a frame.
  void advance(const Events& events, Workspace& workspace);
  [[nodiscard]] bool is_held() const { return !held_.empty(); }

 private:
  /// For each held key, the time up to which it has been acted on.
  std::map<SDL_Keycode, std::chrono::steady_clock::time_point> held_;
};

}  // namespace plumb
