// Each call of the public headers, as users write it. A test compiles this as C++17. Never change a line that
// a release has compiled: add another.

#include <plumbline/transforms.h>

#include <glm/glm.hpp>

using namespace plumbline;

double shapes(const Shape& any) {
  const Triangle floor{{-5, -5, 0}, {5, -5, 0}, {0, 5, 0}};
  const Capsule player{{0, 0, 2}, {0, 0, 3}, 0.5};
  const Plane level{{0, 0, 0}, {0, 0, 1}};
  const Line line{{0, 0, 0}, {1, 0, 0}};
  const Solid either = player;
  return distance(player, floor).value() + distance({0, 0, 1}, floor).value() +
         distance(glm::dvec3(0, 0, 1), {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}).value() +
         distance(Segment{{0, 0, 0}, {1, 0, 0}}, {{0, 1, 0}, {1, 1, 0}}).value() +
         plumbline::distance(glm::dvec3(0), glm::dvec3(1)).value() +
         closest(any, Box{{0, 0, 0}, {1, 1, 1}}).value().lower + overlaps(any, Tube{line, 1}).value() +
         contact(any, Cylinder{{0, 0, 0}, {0, 0, 1}, 1}).value().signed_distance +
         signed_distance({0, 0, 1}, {{0, 0, 0}, {0, 0, 1}}).value() +
         intersect(Ray{{0, 0, 1}, {0, 0, -1}}, floor).value().t +
         intersect(level, {{0, 0, 0}, {1, 0, 0}}).value().origin.x +
         sweep(player, {0, 0, -4}, floor).value().t + sweep(either, {0, 0, -4}, any).value().t +
         sweep({Sphere{{0, 0, 2}, 1}}, {0, 0, -4}, {floor}).value().t +
         static_cast<int>(locate({0, 0, 0}, floor).value()) + barycentric({0, 0, 0}, floor).value().x +
         height({9, 9, 1}, floor).value() + height({9, 9, 1}, level, Up::Y).value() +
         static_cast<int>(relation(line, level).value());
}

double vectors() {
  return angle({1, 0, 0}, {0, 1, 0}).value() +
         angle(Line{{0, 0, 0}, {1, 0, 0}}, Plane{{0, 0, 0}, {0, 0, 1}}).value() +
         parallel({1, 0, 0}, {0, 1, 0}).value() + perpendicular({1, 0, 0}, {0, 1, 0}).value() +
         project({1, 2, 3}, {0, 0, 1}).value().x + reflect({1, 2, 3}, {0, 0, 1}).value().x +
         slide({1, 2, 3}, {0, 0, 1}).value().x + basis(0, 1, 0).value().up.z + yaw({1, 1, 0}).value() +
         pitch({1, 1, 0}, Up::Y).value();
}

double solids(const Solid& any) {
  const OrientedBox crate{{0, 0, 0}, {1, 2, 3}, Quaternion::xyzw(0, 0, 1, 1)};
  Hull rock({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
  rock.translation = {5, 0, 0};
  return separation(crate, rock).value().signed_distance + sweep(crate, {9, 0, 0}, rock).value().t +
         sweep(Cone{{0, 0, 0}, {0, 0, 1}, 1}, {9, 0, 0}, Disc{{0, 0, 0}, 1, {0, 0, 1}}).value().t +
         sweep(any, {9, 0, 0}, Circle{{0, 0, 0}, 1, {0, 0, 1}}).value().t +
         sweep(rock, {9, 0, 0}, Polygon{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}}).value().t;
}

double transforms() {
  const Quaternion q = rotation({0, 0, 1}, 0.5).value();
  const glm::dmat4 m = transform({1, 2, 3}, q).value();
  const glm::dmat4 camera =
      perspective(1, 1.5, 0.1, 100).value() * look_at({0, 0, 5}, {0, 0, 0}, {0, 1, 0}).value();
  return rotation({1, 0, 0}, {0, 1, 0}).value().w + euler("ZYX", 1, 2, 3).value().w +
         euler_angles(q, "xyz").value().angles[0] + angle(q).value() + angle(q, q).value() +
         axis(q).value().z + slerp({}, q, 0.5).value().w + inverse(q).value().w + product(q, q).value().w +
         rotate(q, {1, 0, 0}).value().x + decompose(m).value().scale.x + inverted(m).value()[0][0] +
         det(m).value() + image_of_point(m, {0, 0, 0}).value().x +
         distance(image(m, Box{{0, 0, 0}, {1, 1, 1}}).value(), frustum(camera).value()).value();
}
