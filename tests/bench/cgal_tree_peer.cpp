#include "bench/mesh_peers.h"

#ifdef HAS_CGAL
#include <CGAL/AABB_traits.h>
#include <CGAL/AABB_tree.h>
#include <CGAL/AABB_triangle_primitive.h>
#include <CGAL/Simple_cartesian.h>

#include <memory>
#endif

namespace plumb::bench {

#ifdef HAS_CGAL
ApproachAll cgal_closest_points(const Soup& soup) {
  using Kernel = CGAL::Simple_cartesian<double>;  // Its quickest, and the one that its manual uses.
  using Triangles = std::vector<Kernel::Triangle_3>;
  struct Held {
    Triangles triangles;
    CGAL::AABB_tree<CGAL::AABB_traits<Kernel, CGAL::AABB_triangle_primitive<Kernel, Triangles::iterator>>>
        tree;
  };
  const auto point = [](const Double3& p) { return Kernel::Point_3(p.x, p.y, p.z); };
  const auto held = std::make_shared<Held>();
  for (const auto& [a, b, c] : soup.triangles)
    held->triangles.emplace_back(point(soup.vertices[a]), point(soup.vertices[b]), point(soup.vertices[c]));
  held->tree.insert(held->triangles.begin(), held->triangles.end());
  held->tree.build();
  held->tree.accelerate_distance_queries();
  return [held, point](const std::vector<Double3>& points, std::vector<double>& found) {
    for (std::size_t i = 0; i < points.size(); ++i)
      found[i] =
          std::sqrt(CGAL::squared_distance(held->tree.closest_point(point(points[i])), point(points[i])));
  };
}
#else
ApproachAll cgal_closest_points(const Soup& /*soup*/) { return {}; }
#endif

}  // namespace plumb::bench
