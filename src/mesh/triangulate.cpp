// Ear clipping (Meisters, "Polygons have ears", 1975), seen along the polygon's mean normal.

#include "mesh/triangulate.h"

#include <vector>

#include "system/work.h"

namespace plumb {
namespace {

class Ring {
 public:
  Ring(std::span<const std::uint32_t> corners, const Soup& soup) {
    const Double3 origin = soup.vertices[corners[0]];
    const auto at = [&](std::size_t i) { return soup.vertices[corners[i % corners.size()]] - origin; };
    Double3 normal;
    double size = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
      normal = normal + cross(at(i), at(i + 1));
      size = std::max(size, largest(at(i)));
    }
    const std::size_t axis =
        std::ranges::max({0U, 1U, 2U}, {}, [&](std::size_t i) { return std::abs(normal[i]); });
    const double facing = normal[axis] < 0 ? -1 : 1;
    straight_ = 0x1p-50 * size * (size + largest(origin));
    links_.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
      links_.push_back({at(i)[(axis + 1) % 3], facing * at(i)[(axis + 2) % 3],
                        (i + corners.size() - 1) % corners.size(), (i + 1) % corners.size()});
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
      if (!is_convex(i)) dents_.push_back(i);
    }
  }

  [[nodiscard]] std::size_t before(std::size_t i) const { return links_[i].before; }
  [[nodiscard]] std::size_t after(std::size_t i) const { return links_[i].after; }
  [[nodiscard]] bool is_convex(std::size_t i) const { return turn(before(i), i, after(i)) > straight_; }

  /// A dent may sit on one of the ear's own corners, as where a slit leads to a hole.
  [[nodiscard]] bool is_ear(std::size_t i) const {
    const std::size_t a = before(i);
    const std::size_t c = after(i);
    return is_convex(i) && std::ranges::none_of(dents_, [&](std::size_t dent) {
             return turn(c, a, dent) >= -straight_ && turn(a, i, dent) >= -straight_ &&
                    turn(i, c, dent) >= -straight_ && !coincide(dent, a) && !coincide(dent, i) &&
                    !coincide(dent, c);
           });
  }

  /// Whether it adds nothing to the outline: it repeats a neighbour, or is the tip of a slit.
  [[nodiscard]] bool is_idle(std::size_t i) const {
    return coincide(i, after(i)) || coincide(before(i), after(i));
  }

  void remove(std::size_t i) {
    links_[before(i)].after = after(i);
    links_[after(i)].before = before(i);
    std::erase_if(dents_,
                  [&](std::size_t dent) { return dent == i || dent == before(i) || dent == after(i); });
    for (const std::size_t neighbour : {before(i), after(i)}) {
      if (!is_convex(neighbour)) dents_.push_back(neighbour);
    }
  }

 private:
  struct Link {
    double x;
    double y;
    std::size_t before;
    std::size_t after;
  };

  [[nodiscard]] double turn(std::size_t a, std::size_t b, std::size_t c) const {
    return (links_[b].x - links_[a].x) * (links_[c].y - links_[a].y) -
           (links_[b].y - links_[a].y) * (links_[c].x - links_[a].x);
  }
  [[nodiscard]] bool coincide(std::size_t a, std::size_t b) const {
    return links_[a].x == links_[b].x && links_[a].y == links_[b].y;
  }

  std::vector<Link> links_;
  std::vector<std::size_t> dents_;  ///< The corners that are not convex, which alone can lie in an ear.
  double straight_ = 0;             ///< A smaller turn is only the rounding of the coordinates.
};

}  // namespace

void triangulate(std::span<const std::uint32_t> corners, Soup& soup, Progress& progress) {
  if (corners.size() == 3) {
    soup.triangles.push_back({corners[0], corners[1], corners[2]});
    return;
  }
  Ring ring(corners, soup);
  std::size_t at = 1;
  bool is_tangled = false;  // It has been all the way round and found no ear, so any corner must do.
  for (std::size_t left = corners.size(); left >= 3; --left) {
    for (std::size_t tried = 0; left > 3 && !is_tangled && !ring.is_idle(at) && !ring.is_ear(at);
         at = ring.after(at))
      is_tangled = ++tried > left;
    progress.report(1, 1);
    soup.triangles.push_back({corners[ring.before(at)], corners[at], corners[ring.after(at)]});
    ring.remove(at);
    at = ring.after(at);
  }
}

}  // namespace plumb
