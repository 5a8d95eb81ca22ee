#include "window/backdrop_keeper.h"

#include <algorithm>

namespace plumb {

using namespace std::chrono_literals;

std::shared_ptr<const Backdrop> BackdropKeeper::backdrop_for(BackdropView view) {
  constexpr auto kRest = 300ms;
  if (view != view_) {
    view_ = std::move(view);
    backdrop_ = backdrop_of(view_, Detail::Quick);
    rested_at_ = Clock::now() + kRest;
  } else if (better_in() == 0ms) {
    backdrop_ = backdrop_of(view_, Detail::Full);
  }
  return backdrop_;
}

std::optional<std::chrono::milliseconds> BackdropKeeper::better_in() const {
  if (!backdrop_ || backdrop_->is_lasting) return std::nullopt;
  return std::max(std::chrono::ceil<std::chrono::milliseconds>(rested_at_ - Clock::now()), 0ms);
}

}  // namespace plumb
