#include "library/hull.h"

#include <algorithm>
#include <cmath>

#include "geometry/convex/convex_hull.h"

namespace plumbline {
namespace {

Hull::Built built_from(const std::vector<glm::dvec3>& points) {
  Hull::Built built;
  const auto is_finite = [](const glm::dvec3& p) {
    return std::isfinite(p.x) && std::isfinite(p.y) && std::isfinite(p.z);
  };
  if (points.empty()) built.flaw = Reason::NoPoints;
  if (points.size() > plumb::geo::kMaxHullPoints) built.flaw = Reason::TooManyCorners;
  if (!std::ranges::all_of(points, is_finite)) built.flaw = Reason::NotFinite;
  if (built.flaw) return built;

  std::vector<plumb::geo::Vec> exact(points.size());
  std::ranges::transform(points, exact.begin(),
                         [](const glm::dvec3& p) { return plumb::geo::from_doubles({p.x, p.y, p.z}); });
  const plumb::UnlimitedDigits unlimited;
  built.core = plumb::geo::convex_hull(std::move(exact));
  const plumb::geo::Vertices vertices = plumb::geo::vertices_of(built.core);
  for (const plumb::geo::Vec& corner : vertices.all()) {
    const auto [x, y, z] = to_double(corner);
    built.corners.emplace_back(x, y, z);
  }
  built.offsets.assign(vertices.rough().begin(), vertices.rough().end());
  for (const plumb::geo::Double3& offset : built.offsets)
    built.middle = built.middle + offset / static_cast<double>(built.offsets.size());
  built.reach = vertices.reach();
  return built;
}

}  // namespace

Hull::Hull() : Hull(std::vector<glm::dvec3>()) {}

Hull::Hull(const std::vector<glm::dvec3>& points)
    : built_(std::make_shared<const Built>(built_from(points))) {}

const std::vector<glm::dvec3>& Hull::corners() const { return built_->corners; }

}  // namespace plumbline
