#pragma once

#include <chrono>
#include <optional>

#include "figure/backdrop.h"

namespace plumb {

/// Gives a quick backdrop while the view changes, and once it has rested, a full one that is then kept.
class BackdropKeeper {
 public:
  std::shared_ptr<const Backdrop> backdrop_for(BackdropView view);
  /// How long until a frame would get a better one. Empty if it has the best.
  [[nodiscard]] std::optional<std::chrono::milliseconds> better_in() const;

 private:
  using Clock = std::chrono::steady_clock;

  BackdropView view_;
  std::shared_ptr<const Backdrop> backdrop_;
  Clock::time_point rested_at_;
};

}  // namespace plumb
