#include "bench/peers.h"

#ifdef HAS_FCL
#include <fcl/geometry/shape/box.h>
#include <fcl/geometry/shape/convex.h>
#include <fcl/geometry/shape/cylinder.h>
#include <fcl/narrowphase/detail/gjk_solver_indep.h>
#include <fcl/narrowphase/detail/gjk_solver_libccd.h>
#include <fcl/narrowphase/distance.h>

#include <cmath>
#include <map>
#include <memory>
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

template <class Solid>
struct Posed {
  std::shared_ptr<const Solid> shape;
  fcl::Transform3d place;
};

fcl::Transform3d place_of(const glm::dvec3& at, const plumbline::Quaternion& q) {
  return Eigen::Translation3d(at.x, at.y, at.z) * fcl::Quaterniond(q.w, q.x, q.y, q.z).normalized();
}

/// Copies of a hull share one shape, as ours do.
using Convexes = std::map<const void*, std::shared_ptr<const fcl::Convexd>>;

Posed<fcl::Boxd> posed(const plumbline::OrientedBox& box, Convexes& /*made*/) {
  return {std::make_shared<fcl::Boxd>(2 * box.half.x, 2 * box.half.y, 2 * box.half.z),
          place_of(box.centre, box.rotation)};
}

/// It needs no faces, since it walks along edges only when there are more than 32 corners.
Posed<fcl::Convexd> posed(const plumbline::Hull& hull, Convexes& made) {
  std::shared_ptr<const fcl::Convexd>& shape = made[&hull.corners()];
  if (!shape) {
    auto corners = std::make_shared<std::vector<fcl::Vector3d>>();
    for (const glm::dvec3& p : hull.corners()) corners->emplace_back(p.x, p.y, p.z);
    shape = std::make_shared<fcl::Convexd>(corners, 0, std::make_shared<std::vector<int>>());
  }
  return {shape, place_of(hull.translation, hull.rotation)};
}

/// Its own solver, called with no dispatch. For the depth of two boxes, that runs its box-box detector.
template <class Kind>
Run prepared_solids(const SolidPairs& pairs, Measure measure) {
  Convexes made;
  using One = decltype(posed(Kind(), made));
  std::vector<std::pair<One, One>> own;
  for (const auto& [a, b] : pairs)
    own.emplace_back(posed(std::get<Kind>(a), made), posed(std::get<Kind>(b), made));
  return [own = std::move(own), measure](std::vector<double>& found) {
    fcl::detail::GJKSolver_indep<double> solver;
    fcl::detail::GJKSolver_libccd<double> careful;
    solver.gjk_tolerance = solver.epa_tolerance = careful.distance_tolerance = 1e-10;
    std::vector<fcl::ContactPointd> contacts;
    for (std::size_t i = 0; i < own.size(); ++i) {
      const auto& [a, b] = own[i];
      found[i] = 0;
      if (measure == Measure::Distance) {
        solver.shapeDistance(*a.shape, a.place, *b.shape, b.place, &found[i], nullptr, nullptr);
        found[i] = std::max(found[i], 0.0);
        continue;
      }
      if (measure == Measure::CarefulDepth) {
        try {
          careful.shapeSignedDistance(*a.shape, a.place, *b.shape, b.place, &found[i], nullptr, nullptr);
          found[i] = std::max(-found[i], 0.0);
        } catch (const std::exception&) {
          found[i] = NAN;
        }
        continue;
      }
      contacts.clear();
      solver.shapeIntersect(*a.shape, a.place, *b.shape, b.place, &contacts);
      for (const fcl::ContactPointd& contact : contacts)
        found[i] = std::max(found[i], std::abs(contact.penetration_depth));
    }
  };
}

}  // namespace

SolidBatch fcl_solids(Measure measure) {
  return [measure](const SolidPairs& pairs) {
    return std::holds_alternative<plumbline::Hull>(pairs[0].first)
               ? prepared_solids<plumbline::Hull>(pairs, measure)
               : prepared_solids<plumbline::OrientedBox>(pairs, measure);
  };
}

Batch<plumbline::Cylinder, plumbline::Cylinder> fcl_cylinder_cylinder() { return prepared; }
#else
SolidBatch fcl_solids(Measure /*measure*/) { return {}; }
Batch<plumbline::Cylinder, plumbline::Cylinder> fcl_cylinder_cylinder() { return {}; }
#endif

}  // namespace plumb::bench
