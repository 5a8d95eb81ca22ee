#include "interact/history.h"

#include <algorithm>
#include <utility>

namespace plumb {

History::Patch History::adopt(std::string text) {
  const std::string old = std::exchange(committed_, std::move(text));
  const auto prefix = std::ranges::mismatch(old, committed_).in1 - old.begin();
  const auto suffix =
      std::mismatch(old.rbegin(), old.rend() - prefix, committed_.rbegin(), committed_.rend() - prefix)
          .first -
      old.rbegin();
  return {static_cast<std::size_t>(prefix), static_cast<std::size_t>(suffix),
          std::string(old.begin() + prefix, old.end() - suffix)};
}

void History::commit(const Scene& scene) {
  std::string text = scene.text();
  if (text == committed_) return;
  past_.push_back(adopt(std::move(text)));
  future_.clear();
}

void History::cancel(Scene& scene) const {
  if (scene.text() != committed_) scene = scene.with_text(committed_);
}

void History::step(Scene& scene, std::deque<Patch>& from, std::deque<Patch>& to) {
  if (from.empty()) return;
  const Patch& patch = from.back();
  to.push_back(adopt(committed_.substr(0, patch.prefix) + patch.middle +
                     committed_.substr(committed_.size() - patch.suffix)));
  from.pop_back();
  scene = scene.with_text(committed_);
}

}  // namespace plumb
