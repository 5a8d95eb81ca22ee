#include "geometry/queries/heading.h"
#include "geometry/queries/vectors.h"
#include "library/bridge.h"
#include "number/elementary.h"

namespace plumbline {
namespace {

template <class Value, class Query>
Result<Value> of_flats(const Flat& a, const Flat& b, Query query) {
  return answer<Value>([&](Bridge& bridge) {
    const geo::Flat<Number> first = bridge.flat_in(a);
    return query(bridge, first, bridge.flat_in(b));
  });
}

Result<glm::dvec3> without_normal_part(const glm::dvec3& v, const glm::dvec3& normal, int times) {
  return answer<glm::dvec3>([&](Bridge& bridge) {
    return bridge.out(geo::without_part_along(bridge.in(v), bridge.in(normal), times));
  });
}

}  // namespace

Result<Relation> relation(const Flat& a, const Flat& b) {
  return of_flats<Relation>(
      a, b, [](Bridge&, const auto& first, const auto& second) { return geo::relation(first, second); });
}

Result<bool> parallel(const glm::dvec3& u, const glm::dvec3& v) {
  return answer<bool>(
      [&](Bridge& bridge) { return geo::parallel<Number>({{}, bridge.in(u)}, {{}, bridge.in(v)}); });
}

Result<bool> parallel(const Flat& a, const Flat& b) {
  return of_flats<bool>(
      a, b, [](Bridge&, const auto& first, const auto& second) { return geo::parallel(first, second); });
}

Result<bool> perpendicular(const glm::dvec3& u, const glm::dvec3& v) {
  return answer<bool>(
      [&](Bridge& bridge) { return geo::perpendicular<Number>({{}, bridge.in(u)}, {{}, bridge.in(v)}); });
}

Result<bool> perpendicular(const Flat& a, const Flat& b) {
  return of_flats<bool>(
      a, b, [](Bridge&, const auto& first, const auto& second) { return geo::perpendicular(first, second); });
}

Result<double> angle(const glm::dvec3& u, const glm::dvec3& v) {
  return answer<double>(
      [&](Bridge& bridge) { return bridge.out(geo::angle(bridge.direction_in(u), bridge.direction_in(v))); });
}

Result<double> angle(const Flat& a, const Flat& b) {
  return of_flats<double>(a, b, [](Bridge& bridge, const auto& first, const auto& second) {
    return bridge.out(geo::acute_angle(first, second));
  });
}

Result<glm::dvec3> project(const glm::dvec3& v, const glm::dvec3& u) {
  return answer<glm::dvec3>(
      [&](Bridge& bridge) { return bridge.out(geo::project(bridge.in(v), bridge.in(u))); });
}

Result<glm::dvec3> reflect(const glm::dvec3& v, const glm::dvec3& normal) {
  return without_normal_part(v, normal, 2);
}

Result<glm::dvec3> slide(const glm::dvec3& v, const glm::dvec3& normal) {
  return without_normal_part(v, normal, 1);
}

Result<Basis> basis(double pitch, double yaw, double roll, Up up) {
  return answer<Basis>([&](Bridge& bridge) {
    const geo::Basis<Number> found = geo::basis(bridge.in(pitch), bridge.in(yaw), bridge.in(roll), up);
    return Basis{bridge.out(found.forward), bridge.out(found.right), bridge.out(found.up)};
  });
}

Result<double> yaw(const glm::dvec3& direction, Up up) {
  return answer<double>([&](Bridge& bridge) { return bridge.out(geo::yaw(bridge.in(direction), up)); });
}

Result<double> pitch(const glm::dvec3& direction, Up up) {
  return answer<double>(
      [&](Bridge& bridge) { return bridge.out(geo::pitch(bridge.direction_in(direction), up)); });
}

}  // namespace plumbline
