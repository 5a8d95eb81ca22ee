#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "precision/rules/rule.h"
#include "working/textbook/transforms.h"

// Rotations and matrices, as a program with GLM has them. It takes a quaternion for a unit one as it comes.

namespace plumb::precision {
namespace {

template <class T>
using Mat4 = glm::mat<4, 4, T>;
template <class T>
using Mat3 = glm::mat<3, 3, T>;

template <class T>
V<T> image_of(const Held<T>& transform, V<T> p, bool is_point) {
  if (transform.type == Type::Rotation) return textbook::rotate_by_quaternion(transform.x, transform.c, p);
  const glm::vec<4, T> image = transform.matrix() * glm::vec<4, T>(p, is_point ? 1 : 0);
  return is_point ? V<T>(image) / image.w : V<T>(image);
}

template <class T>
Computed<T> transformed(const Held<T>& transform, const Held<T>& shape) {
  if (has_coordinates(shape.type)) return image_of(transform, shape.a, shape.type == Type::Point);
  if (!is_polyhedron(shape.type)) return std::nullopt;
  Held<T> image;
  image.corners = corners_of(shape);
  for (V<T>& corner : image.corners) corner = image_of(transform, corner, true);
  return image;
}

template <class T>
Computed<T> transform_product(const Given<T>& in) {
  if (!is_transform(in[0].type) || is_scalar(in[1].type)) return std::nullopt;
  if (!is_transform(in[1].type)) return transformed(in[0], in[1]);
  if (in[0].type == Type::Rotation && in[1].type == Type::Rotation)
    return in[0].quaternion() * in[1].quaternion();
  return in[0].matrix() * in[1].matrix();
}

template <class T>
Computed<T> turn(const Given<T>& in) {
  if (in.count == 1) {
    const Mat3<T> m(in[0].matrix());
    const T sense = glm::determinant(m) < 0 ? -1 : 1;
    return glm::quat_cast(Mat3<T>(sense * glm::normalize(m[0]), glm::normalize(m[1]), glm::normalize(m[2])));
  }
  const V<T> u = glm::normalize(in[0].a);
  if (is_scalar(in[1].type)) return glm::angleAxis(in[1].x, u);
  const V<T> v = glm::normalize(in[1].a);
  const V<T> axis = glm::cross(u, v);
  const T w = 1 + glm::dot(u, v);
  return glm::qua<T>(w, axis) / std::sqrt(w * w + glm::dot(axis, axis));
}

/// Printed digits leave a quaternion nearly a unit one, and a program uses that as it is.
template <class T>
Held<T> quaternion(T w, V<T> u) {
  const T size = std::sqrt(w * w + glm::dot(u, u));
  return glm::qua<T>(w, u) / (std::abs(size - 1) < T(1e-3) ? 1 : size);
}

template <class T>
Computed<T> from_euler(const Given<T>& in) {
  const geo::EulerOrder order = geo::euler_order(in[0].word).value_or(geo::EulerOrder{});
  glm::qua<T> whole(1, V<T>(0));
  for (std::size_t i = 0; i < 3; ++i) {
    V<T> axis(0);
    axis[static_cast<int>(order.axes[i])] = 1;
    const glm::qua<T> next = glm::angleAxis(in[i + 1].x, axis);
    whole = order.is_intrinsic ? whole * next : next * whole;
  }
  return whole;
}

template <class T>
Computed<T> angle_of_turn(const Given<T>& in) {
  if (in[0].type != Type::Rotation) return std::nullopt;
  return 2 * std::acos(std::abs(in.count == 1 ? in[0].x : glm::dot(in[0].quaternion(), in[1].quaternion())));
}

template <class T>
V<T> factors(const Held<T>& scale) {
  return is_scalar(scale.type) ? V<T>(scale.x) : scale.a;
}

template <class T>
Computed<T> scaling(const Given<T>& in) {
  if (in[0].type != Type::Matrix) return glm::scale(Mat4<T>(1), factors(in[0]));
  const Mat3<T> m(in[0].matrix());
  return V<T>(std::copysign(glm::length(m[0]), glm::determinant(m)), glm::length(m[1]), glm::length(m[2]));
}

template <class T>
Computed<T> from_columns(const Given<T>& in) {
  Mat4<T> m(1);
  for (std::size_t i = 0; i < in.count; ++i) m[static_cast<int>(i)] = {in[i].a, i == 3 ? 1 : 0};
  return m;
}

template <class T>
Computed<T> seen_by(const Given<T>& in) {
  Held<T> cube = V<T>(-1, -1, in.count > 1 ? in[1].x : -1);
  cube.b = V<T>(1);
  cube.type = Type::Box;
  Held<T> back = glm::inverse(in[0].matrix());
  back.type = Type::Matrix;
  return transformed(back, cube);
}

}  // namespace

template <class T>
Rules<T> transform_rules() {
  using In = const Given<T>&;
  using Out = Computed<T>;
  return {
      {{"*"}, transform_product},
      {{"rotation"}, turn},
      {{"quat_xyzw"},
       [](In in) {
         return in.count == 4 ? Out(quaternion(in[3].x, V<T>(in[0].x, in[1].x, in[2].x))) : Out();
       }},
      {{"quat_wxyz"},
       [](In in) {
         return in.count == 4 ? Out(quaternion(in[0].x, V<T>(in[1].x, in[2].x, in[3].x))) : Out();
       }},
      {{"quat"}, [](In in) -> Out { return quaternion(in[0].x, in[1].a); }},
      {{"euler"}, from_euler},
      {{"angle"}, angle_of_turn},
      {{"axis"},
       [](In in) -> Out { return in[0].c / std::copysign(std::sqrt(1 - in[0].x * in[0].x), in[0].x); }},
      {{"slerp"}, [](In in) -> Out { return glm::slerp(in[0].quaternion(), in[1].quaternion(), in[2].x); }},
      {{"inverse"},
       [](In in) {
         return in[0].type == Type::Rotation ? Out(glm::conjugate(in[0].quaternion()))
                                             : Out(glm::inverse(in[0].matrix()));
       }},
      {{"rotate"},
       [](In in) {
         if (!has_coordinates(in[0].type)) return Out();
         const V<T> pivot = is_span(in[2].type) && in[0].type == Type::Point ? in[2].a : V<T>(0);
         return Out(pivot + glm::angleAxis(in[1].x, glm::normalize(in[2].direction())) * (in[0].a - pivot));
       }},
      {{"matrix"}, [](In in) -> Out { return in[0].matrix(); }},
      {{"columns"}, from_columns},
      {{"det"}, [](In in) -> Out { return glm::determinant(in[0].matrix()); }},
      {{"transpose"}, [](In in) -> Out { return glm::transpose(in[0].matrix()); }},
      {{"translation"},
       [](In in) {
         return in[0].type == Type::Matrix ? Out(V<T>(in[0].matrix()[3]))
                                           : Out(glm::translate(Mat4<T>(1), in[0].a));
       }},
      {{"scaling"}, scaling},
      {{"transform"},
       [](In in) -> Out {
         return glm::scale(glm::translate(Mat4<T>(1), in[0].a) * in[1].matrix(),
                           in.count > 2 ? factors(in[2]) : V<T>(1));
       }},
      {{"look_at"}, [](In in) -> Out { return glm::lookAt(in[0].a, in[1].a, in[2].a); }},
      // GLM asserts that the aspect is not about zero.
      {{"perspective"},
       [](In in) -> Out {
         Mat4<T> m = glm::perspective(in[0].x, T(1), in[2].x, in[3].x);
         m[0][0] /= in[1].x;
         return m;
       }},
      {{"ortho"},
       [](In in) -> Out { return glm::ortho(in[0].x, in[1].x, in[2].x, in[3].x, in[4].x, in[5].x); }},
      {{"frustum"}, seen_by},
  };
}

template Rules<float> transform_rules();
template Rules<double> transform_rules();

}  // namespace plumb::precision
