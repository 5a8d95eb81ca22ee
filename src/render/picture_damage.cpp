#include "render/picture_damage.h"

#include <algorithm>
#include <utility>

#include "render/picture_bounds.h"

namespace plumb {
namespace {

/// Adds all but the items that both lists have in the same order.
template <class Item>
void add_differences(const std::vector<Item>& before, const std::vector<Item>& now, PictureBounds& changed) {
  const auto [old_first, first] = std::ranges::mismatch(before, now);
  const auto [old_last, last] = std::mismatch(before.rbegin(), std::make_reverse_iterator(old_first),
                                              now.rbegin(), std::make_reverse_iterator(first));
  const std::span<const Item> old_middle(old_first, old_last.base());
  const std::span<const Item> middle(first, last.base());
  for (std::size_t i = 0; i < std::max(old_middle.size(), middle.size()); ++i) {
    if (old_middle.size() == middle.size() && old_middle[i] == middle[i]) continue;
    if (i < old_middle.size()) changed.add(old_middle[i]);
    if (i < middle.size()) changed.add(middle[i]);
  }
}

}  // namespace

PixelRect PictureDamage::update(const Picture& picture) {
  constexpr std::size_t kMaxCompared = 30'000;  // More would take longer to copy than is likely to be saved.
  const bool is_large =
      picture.opaque.size() + picture.ground.size() > kMaxCompared || !picture.balls.empty();
  const bool is_like = !is_large && picture.size == last_.size && picture.scale == last_.scale &&
                       picture.canvas == last_.canvas && picture.backdrop == last_backdrop_.lock() &&
                       had_backdrop_ == (picture.backdrop != nullptr);
  PictureBounds changed;
  if (is_like) {
    for (const auto facets : {&Picture::opaque, &Picture::translucent, &Picture::arrowheads})
      add_differences(last_.*facets, picture.*facets, changed);
    for (const auto strokes : {&Picture::ground, &Picture::lines, &Picture::overlay})
      add_differences(last_.*strokes, picture.*strokes, changed);
  }
  if (is_large)
    last_ = {};
  else
    last_ = picture;
  last_backdrop_ = std::exchange(last_.backdrop, nullptr);
  had_backdrop_ = picture.backdrop != nullptr;
  const glm::ivec2 size(picture.size);
  return is_like ? changed.within(size) : PixelRect{0, 0, size.x, size.y};
}

}  // namespace plumb
