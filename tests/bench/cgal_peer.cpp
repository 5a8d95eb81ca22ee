#include "bench/peers.h"

#ifdef HAS_CGAL
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/squared_distance_3.h>

#include <cmath>
#endif

namespace plumb::bench {

#ifdef HAS_CGAL
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

Kernel::Point_3 converted(const glm::dvec3& p) { return {p.x, p.y, p.z}; }
Kernel::Segment_3 converted(const plumbline::Segment& s) { return {converted(s.a), converted(s.b)}; }
Kernel::Triangle_3 converted(const plumbline::Triangle& t) {
  return {converted(t.a), converted(t.b), converted(t.c)};
}

template <class A, class B>
Run prepared(const std::vector<std::pair<A, B>>& pairs) {
  std::vector<std::pair<decltype(converted(A{})), decltype(converted(B{}))>> own;
  own.reserve(pairs.size());
  for (const auto& [a, b] : pairs) own.emplace_back(converted(a), converted(b));
  return [own = std::move(own)](std::vector<double>& distances) {
    for (std::size_t i = 0; i < own.size(); ++i)
      distances[i] = std::sqrt(CGAL::squared_distance(own[i].first, own[i].second));
  };
}

}  // namespace

Batch<glm::dvec3, plumbline::Triangle> cgal_point_triangle() {
  return prepared<glm::dvec3, plumbline::Triangle>;
}
Batch<plumbline::Segment, plumbline::Segment> cgal_segment_segment() {
  return prepared<plumbline::Segment, plumbline::Segment>;
}
#else
Batch<glm::dvec3, plumbline::Triangle> cgal_point_triangle() { return {}; }
Batch<plumbline::Segment, plumbline::Segment> cgal_segment_segment() { return {}; }
#endif

}  // namespace plumb::bench
