#include "bench/peers.h"

#ifdef HAS_FCL
#include <fcl/geometry/shape/cylinder.h>
#include <fcl/narrowphase/distance.h>

#include <cmath>
#endif

namespace plumb::bench {

#ifdef HAS_FCL
namespace {

struct Placed {
  fcl::Cylinderd shape;
  fcl::Transform3d place;
};

Placed converted(const plumbline::Cylinder& cylinder) {
  const fcl::Vector3d a(cylinder.a.x, cylinder.a.y, cylinder.a.z);
  const fcl::Vector3d b(cylinder.b.x, cylinder.b.y, cylinder.b.z);
  return {
      fcl::Cylinderd(cylinder.radius, (b - a).norm()),
      Eigen::Translation3d((a + b) / 2) * fcl::Quaterniond::FromTwoVectors(fcl::Vector3d::UnitZ(), b - a)};
}

double distance(const Placed& a, const Placed& b) {
  fcl::DistanceRequestd request;
  // The faster and more accurate of its two solvers, at the loosest power of ten that gets the random cases
  // right.
  request.gjk_solver_type = fcl::GST_INDEP;
  request.distance_tolerance = 1e-10;
  fcl::DistanceResultd result;
  try {
    return std::max(fcl::distance(&a.shape, a.place, &b.shape, b.place, request, result), 0.0);
  } catch (const std::exception&) {
    return NAN;
  }
}

Run prepared(const std::vector<std::pair<plumbline::Cylinder, plumbline::Cylinder>>& pairs) {
  std::vector<std::pair<Placed, Placed>> own;
  own.reserve(pairs.size());
  for (const auto& [a, b] : pairs) own.emplace_back(converted(a), converted(b));
  return [own = std::move(own)](std::vector<double>& distances) {
    for (std::size_t i = 0; i < own.size(); ++i) distances[i] = distance(own[i].first, own[i].second);
  };
}

}  // namespace

Batch<plumbline::Cylinder, plumbline::Cylinder> fcl_cylinder_cylinder() { return prepared; }
#else
Batch<plumbline::Cylinder, plumbline::Cylinder> fcl_cylinder_cylinder() { return {}; }
#endif

}  // namespace plumb::bench
