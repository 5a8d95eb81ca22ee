#pragma once

#include <plumbline/quaternion.h>
#include <plumbline/result.h>

#include <glm/vec3.hpp>
#include <memory>
#include <type_traits>
#include <variant>
#include <vector>

// Plumbline's geometry on doubles. Each double is taken as the exact number that it is, and no tolerance
// decides a yes or no, except where something round needs iterating. No answer is NaN or infinite. Every
// function may be called from any thread. docs/library.md states the accuracy.

namespace plumbline {

struct Line {
  glm::dvec3 origin;
  glm::dvec3 direction;
};

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;
};

/// The ends may coincide.
struct Segment {
  glm::dvec3 a;
  glm::dvec3 b;
};

/// The normal may have any length but zero.
struct Plane {
  glm::dvec3 point;
  glm::dvec3 normal;
};

/// It may collapse to a segment or a point.
struct Triangle {
  glm::dvec3 a;
  glm::dvec3 b;
  glm::dvec3 c;
};

struct Sphere {
  glm::dvec3 centre;
  double radius;
};

struct Capsule {
  glm::dvec3 a;
  glm::dvec3 b;
  double radius;
};

/// With flat caps at a and b, which must differ.
struct Cylinder {
  glm::dvec3 a;
  glm::dvec3 b;
  double radius;
};

/// Endless.
struct Tube {
  Line axis;
  double radius;
};

/// Axis-aligned, with any two opposite corners.
struct Box {
  glm::dvec3 a;
  glm::dvec3 b;
};

struct OrientedBox {
  glm::dvec3 centre;
  glm::dvec3 half;  ///< Its half extents, before it is turned.
  Quaternion rotation;
};

/// The convex hull of up to 100,000 points, which may be flat. It is built once. Copies share that work, and
/// each has a pose of its own.
class Hull {
 public:
  /// Of no points, so that every query on it is undefined.
  Hull();
  explicit Hull(const std::vector<glm::dvec3>& points);

  /// Before the pose, and without the points that are inside.
  [[nodiscard]] const std::vector<glm::dvec3>& corners() const;

  struct Built;  ///< Not public.
  [[nodiscard]] const Built& built() const { return *built_; }

  Quaternion rotation;  ///< About the origin, before the translation.
  glm::dvec3 translation{0, 0, 0};

 private:
  std::shared_ptr<const Built> built_;
};

/// The apex must differ from the centre of the base.
struct Cone {
  glm::dvec3 base;
  glm::dvec3 apex;
  double radius;
};

/// With its inside. It may be concave, but must lie exactly in one plane, and not cross itself.
struct Polygon {
  std::vector<glm::dvec3> corners;
};

/// The curve alone.
struct Circle {
  glm::dvec3 centre;
  double radius;
  glm::dvec3 normal;
};

struct Disc {
  glm::dvec3 centre;
  double radius;
  glm::dvec3 normal;
};

/// Those from Sphere to Cone are solid. Later versions may add more at the end.
using Shape = std::variant<glm::dvec3, Line, Ray, Segment, Plane, Triangle, Sphere, Capsule, Cylinder, Tube,
                           Box, OrientedBox, Hull, Cone, Polygon, Circle, Disc>;
using Solid = std::variant<Sphere, Capsule, Cylinder, Tube, Box, OrientedBox, Hull, Cone>;
using Span = std::variant<Line, Ray, Segment>;
using Flat = std::variant<Line, Plane>;

struct Closest {
  double distance;
  double lower;  ///< The true distance is from `lower` to `upper`.
  double upper;
  glm::dvec3 on_a;  ///< Where the shapes overlap, both are one point that they share.
  glm::dvec3 on_b;
  Feature feature_a;  ///< These two mean nothing inside an overlap.
  Feature feature_b;
};

/// on_a = on_b + signed_distance * normal.
struct Contact {
  double signed_distance;  ///< Minus the depth when they overlap.
  glm::dvec3 normal;       ///< The unit direction in which a moves away from b, or out of it.
  glm::dvec3 on_a;
  glm::dvec3 on_b;
};

/// A Contact without its points.
struct Separation {
  double signed_distance;
  glm::dvec3 normal;
};

struct Hit {
  double t;  ///< In multiples of the direction, or of b − a for a segment.
  glm::dvec3 point;
  Feature feature;
};

struct Impact {
  double t;           ///< The fraction of the motion, from 0 to 1.
  glm::dvec3 point;   ///< On the shape that was hit.
  glm::dvec3 normal;  ///< That shape's unit normal there, towards the mover.
};

struct Basis {
  glm::dvec3 forward;
  glm::dvec3 right;
  glm::dvec3 up;
};

/// 0 when they touch or overlap. The overloads save building a Shape.
Result<double> distance(const Shape& a, const Shape& b);
Result<double> distance(const glm::dvec3& point, const Triangle& triangle);
Result<double> distance(const Segment& a, const Segment& b);
Result<Closest> closest(const Shape& a, const Shape& b);
/// The boundary counts. With a point, this is containment.
Result<bool> overlaps(const Shape& a, const Shape& b);
/// The shortest move of a that makes them just touch. Undefined where none can, as for a line through a
/// plane.
Result<Contact> contact(const Shape& a, const Shape& b);
/// The same with no points, which is much quicker for oriented boxes and hulls.
Result<Separation> separation(const Shape& a, const Shape& b);
/// Positive on the normal's side.
Result<double> signed_distance(const glm::dvec3& point, const Plane& plane);

/// The least t at which the span is on the shape, or on a solid's surface: from inside, the exit.
Result<Hit> intersect(const Span& span, const Shape& shape);
/// With a unit direction.
Result<Line> intersect(const Plane& a, const Plane& b);
/// The first touch of the mover on its way along `motion`; t is 0 if they start in contact.
Result<Impact> sweep(const Solid& mover, const glm::dvec3& motion, const Shape& shape);

/// Seen along the triangle's normal, as are the weights of a, b and c.
Result<Place> locate(const glm::dvec3& point, const Triangle& triangle);
Result<glm::dvec3> barycentric(const glm::dvec3& point, const Triangle& triangle);
/// The up coordinate of the ground straight under or over the point. A triangle's edges and corners count.
Result<double> height(const glm::dvec3& point, const std::variant<Plane, Triangle>& ground, Up up = Up::Z);

Result<Relation> relation(const Flat& a, const Flat& b);
/// A zero vector is parallel and perpendicular to everything.
Result<bool> parallel(const glm::dvec3& u, const glm::dvec3& v);
Result<bool> parallel(const Flat& a, const Flat& b);
Result<bool> perpendicular(const glm::dvec3& u, const glm::dvec3& v);
Result<bool> perpendicular(const Flat& a, const Flat& b);
/// In radians: up to π between vectors, and the acute one between lines and planes.
Result<double> angle(const glm::dvec3& u, const glm::dvec3& v);
Result<double> angle(const Flat& a, const Flat& b);

/// The part of v along u. None of these needs a unit vector.
Result<glm::dvec3> project(const glm::dvec3& v, const glm::dvec3& u);
Result<glm::dvec3> reflect(const glm::dvec3& v, const glm::dvec3& normal);
Result<glm::dvec3> slide(const glm::dvec3& v, const glm::dvec3& normal);

/// Quake's angles, in radians: positive pitch looks down, yaw turns left, and roll lowers the right side.
Result<Basis> basis(double pitch, double yaw, double roll, Up up = Up::Z);
Result<double> yaw(const glm::dvec3& direction, Up up = Up::Z);
Result<double> pitch(const glm::dvec3& direction, Up up = Up::Z);

}  // namespace plumbline
